//! Scramble: put the letters back in order. Any word that uses them all wins.

use rand_chacha::ChaCha8Rng;
use sameseed_base::{icon::Icon, text::counted};

use super::{
    Game, Kind, Mark, Notes, OwnKind, Puzzle, Refusal, Review, ReviewedMove, Setting, Stages, Unit, Word,
    board::BoardView,
    game::{Answer, Coach},
    keyboard::{Draft, Entry, Key, KeyState, Keyboard, Press},
    vocabulary::Vocabulary,
    word::Letter,
};
use crate::words::Pool;

pub static SCRAMBLE: Kind = Kind {
    name: "scramble",
    title: "Scramble",
    summary: "Put the letters back in order.",
    icon: Icon {
        tint: "M26 18l19 4-4 19-19-4Z",
        ink: "M3 12l19-4 4 19-19 4Zm23 6 19 4-4 19-19-4ZM12 25l2-11 6 9m-7-2 5-1m14 4-2 10h5c3-1 2-5-4-5 7 1 7-4 1-5",
    },
    rules: &["Put the letters back in order. Any word that uses them all wins."],
    unit: Unit::Guesses,
    limit: |_| Some(5),
    settings: &[Setting::LEVEL],
    own: Some(OwnKind::Words),
    needs_words: true,
    stages: Stages::One(|puzzle| Box::new(Scramble::new(puzzle))),
};

/// On a narrow screen more tiles than this take two lines, which would look like two words.
const MAX_TILES_IN_A_LINE: usize = 10;

pub(crate) struct Scramble {
    vocabulary: Vocabulary,
    /// The generator's state after drawing the secret. Each shuffle jumps to its own offset from here.
    rng: ChaCha8Rng,
    tried: Vec<Word>,
    revealed: usize,
}

impl Scramble {
    fn new(puzzle: &Puzzle) -> Self {
        let mut rng = puzzle.stream(2);
        let vocabulary = Vocabulary::of(puzzle, Pool::Level(puzzle.settings.level), &mut rng);
        Self { vocabulary, rng, tried: Vec::new(), revealed: 0 }
    }

    /// The order of the tiles after `shuffles` reshuffles.
    fn tiles(&self, shuffles: u32) -> Vec<Letter> {
        let mut rng = self.rng.clone();
        rng.set_word_pos(rng.get_word_pos() + (u128::from(shuffles) << 32));
        self.vocabulary.scramble(&mut rng)
    }

    /// The tiles as keys. Tapping a tile adds it to the draft, and tapping it again removes it.
    fn rack(&self, shuffles: u32, draft: &Draft) -> Vec<Key> {
        let tiles = self.tiles(shuffles);
        let laid = self.laid_tiles(&tiles, draft);
        let key = |(index, tile): (usize, &Letter)| {
            let mut after: Vec<usize> = laid.iter().copied().filter(|&other| other != index).collect();
            let is_used = after.len() < laid.len();
            after.extend((!is_used).then_some(index));
            let text = after.iter().map(|&index| tiles[index].shown.as_str()).collect();
            let state = if is_used { KeyState::Used } else { KeyState::Marked(Mark::Unknown) };
            Key {
                face: tile.shown.clone(),
                state,
                press: Press::Write(Draft { text, tiles: after, ..Draft::default() }),
            }
        };
        tiles.iter().enumerate().map(key).collect()
    }

    /// The indexes of the tiles that spell the draft. A letter with no tile left is skipped.
    fn laid_tiles(&self, tiles: &[Letter], draft: &Draft) -> Vec<usize> {
        let start: String = draft.text.chars().take(8 * tiles.len()).collect();
        let mut laid = Vec::new();
        for letter in self.vocabulary.alphabet.letters(&start) {
            let mut indexes = draft.tiles.iter().copied().chain(0..tiles.len());
            laid.extend(indexes.find(|index| {
                !laid.contains(index) && tiles.get(*index).is_some_and(|tile| tile.key == letter.key)
            }));
        }
        laid
    }
}

impl Game for Scramble {
    fn invitation(&self) -> String {
        "Tap the tiles, or type the word.".into()
    }

    fn board(&self, _: &Notes) -> BoardView {
        let (named, misses): (Vec<&Word>, Vec<_>) =
            self.tried.iter().partition(|word| self.vocabulary.accepts_as_anagram(word));
        let is_found = !named.is_empty();
        let answer = named
            .into_iter()
            .find(|&word| *word != self.vocabulary.secret)
            .unwrap_or(&self.vocabulary.secret);
        BoardView::Anagram {
            places: self.vocabulary.places(answer, |_, _| is_found),
            misses: misses.iter().map(ToString::to_string).collect(),
        }
    }

    fn caption(&self) -> Option<String> {
        let mut caption = String::from(self.vocabulary.winning_words());
        let words = self.vocabulary.secret.text.split(' ').count();
        if words > 1 {
            caption += &format!(" It is {words} words.");
        } else if self.vocabulary.secret.keys.len() > MAX_TILES_IN_A_LINE {
            caption += " It is one word.";
        }
        if self.revealed > 0 {
            caption += &format!("\nIt starts with {}.", self.vocabulary.start(self.revealed));
        }
        Some(caption)
    }

    fn keyboard(&self, notes: &Notes, draft: &Draft) -> Keyboard {
        let mark = |key| if self.vocabulary.secret.count(key) > 0 { Mark::In } else { Mark::Out };
        let key = |letter: &Letter| Key::letter(letter, mark(letter.key), draft);
        let keys = Keyboard::letters(Entry::Text, "The word", &self.vocabulary.alphabet, draft, key);
        Keyboard { rack: self.rack(notes.shuffles, draft), ..keys }
    }

    fn check_new_guess(&self, text: &str) -> Result<(), Refusal> {
        self.vocabulary.alphabet.check_keys(text)
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let (guess, secret) = (self.vocabulary.read(text)?, &self.vocabulary.secret);
        guess.check_as_guess(secret, &self.tried)?;
        if let Some(key) = guess.surplus_over(secret) {
            return Err(Refusal::NoSuchTile(self.vocabulary.alphabet.face(key)));
        }
        let wins = self.vocabulary.is_word(&guess.keys);
        let mut answer = Answer::to_word(&guess, wins);
        if wins && guess != *secret {
            answer.feedback += " Any word of these letters wins.";
        } else if !wins && self.vocabulary.is_own() {
            answer.feedback = format!("No, {guess} is not the chosen word.");
        }
        self.tried.push(guess);
        Ok(answer)
    }

    fn disclosure(&self) -> String {
        self.vocabulary.disclosure()
    }

    fn deepen_hint(&mut self) -> bool {
        let deepens = !self.vocabulary.reveals_all(self.revealed);
        self.revealed += usize::from(deepens);
        deepens
    }
}

impl Coach for Scramble {
    fn hint(&self) -> String {
        self.vocabulary.reveal(self.revealed)
    }

    fn review(&self) -> Review {
        let (secret, answers) = (&self.vocabulary.secret, self.vocabulary.anagrams().len());
        let reviewed = |guess: &Word| {
            ReviewedMove::new(
                guess,
                answers,
                (!self.vocabulary.is_word(&guess.keys)).then(|| secret.to_string()),
            )
        };
        // Other anagrams are counted but not named, because some dictionary words are unsuitable for a class.
        let summary = match answers - 1 {
            0 if self.vocabulary.is_own() => format!("{secret} was the chosen word."),
            0 => format!("{secret} is the only word of these letters in the dictionary."),
            others => {
                format!("These letters spell {secret} and {}.", counted(others, "other word", "other words"))
            }
        };
        Review::new(summary, self.tried.iter().map(reviewed).collect())
    }
}

//! Scramble: put the letters back in order. Any word that uses them all wins.

use rand_chacha::ChaCha8Rng;

use super::{
    Game, Kind, Notes, OwnKind, Puzzle, Refusal, Review, ReviewedMove, Setting, Stages, Unit, Word,
    board::{BoardView, KeyPurpose, Keys, Place},
    capital,
    game::Answer,
    vocabulary::Vocabulary,
};
use crate::engine::{codebreaker::Solver, icon::Icon, text::counted, words::Pool};

pub static SCRAMBLE: Kind = Kind {
    name: "scramble",
    title: "Scramble",
    summary: "Put the letters back in order.",
    icon: Icon {
        tint: "M26 18l19 4-4 19-19-4Z",
        ink: "M3 12l19-4 4 19-19 4Zm23 6 19 4-4 19-19-4ZM12 25l2-11 6 9m-7-2 5-1m14 4-2 10h5c3-1 2-5-4-5 7 1 7-4 1-5",
    },
    rules: "Put the letters back in order. Any word that uses them all wins.",
    unit: Unit::Guesses,
    limit: |_| Some(5),
    settings: &[Setting::LEVEL],
    own: Some(OwnKind::Words),
    stages: Stages::One(|puzzle| Box::new(Scramble::new(puzzle))),
};

struct Scramble {
    vocabulary: Vocabulary,
    /// As the secret's draw left it. Each shuffle has its own stretch of the stream from there.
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

    /// The letters after so many reshuffles.
    fn tiles(&self, shuffles: u32) -> Word {
        let mut rng = self.rng.clone();
        rng.set_word_pos(rng.get_word_pos() + (u128::from(shuffles) << 32));
        self.vocabulary.scramble(&mut rng)
    }

    fn places(&self) -> Vec<Place> {
        let named = self.tried.last().filter(|word| self.vocabulary.accepts_as_anagram(word));
        let word = named.filter(|&word| *word != self.vocabulary.secret).unwrap_or(&self.vocabulary.secret);
        let mut letters = 0;
        let place = |&character: &char| {
            letters += usize::from(character.is_alphabetic());
            Place {
                character,
                is_seen: named.is_some() || !character.is_alphabetic() || letters <= self.revealed,
            }
        };
        word.shown().iter().map(place).collect()
    }

    fn misses(&self) -> impl Iterator<Item = &Word> {
        self.tried.iter().filter(|word| !self.vocabulary.accepts_as_anagram(word))
    }

    fn has_revealed_all(&self) -> bool {
        self.revealed + 1 >= self.vocabulary.secret.keys().len()
    }
}

impl Game for Scramble {
    fn invitation(&self) -> &'static str {
        "Tap the tiles, or type the word."
    }

    fn board(&self) -> BoardView {
        BoardView::Anagram { places: self.places(), misses: self.misses().map(Word::to_string).collect() }
    }

    fn keys(&self, notes: &Notes) -> Keys {
        Keys::unmarked(KeyPurpose::Tiles, self.tiles(notes.shuffles).letters())
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = Word::new(text)?;
        guess.check_as_guess(&self.vocabulary.secret, &self.tried)?;
        if let Some(key) = guess.surplus_over(&self.vocabulary.secret) {
            return Err(Refusal::NoSuchTile(capital(key)));
        }
        let mut answer = Answer::to_word(&guess, self.vocabulary.is_word(&guess));
        if guess != self.vocabulary.secret && self.vocabulary.is_word(&guess) {
            answer.feedback += " Any word of these letters wins.";
        }
        self.tried.push(guess);
        Ok(answer)
    }

    fn disclosure(&self) -> String {
        self.vocabulary.disclosure()
    }

    fn deepen_hint(&mut self) -> bool {
        let deepens = !self.has_revealed_all();
        self.revealed += usize::from(deepens);
        deepens
    }

    fn hint(&self, _: &Solver) -> String {
        let secret = &self.vocabulary.secret;
        if self.has_revealed_all() {
            return format!("Try {secret}. This hint reveals the whole word.");
        }
        let start: String = secret.letters()[..self.revealed].iter().collect();
        format!("This hint reveals a letter: the word starts with {start}.")
    }

    fn review(&self, _: &Solver) -> Review {
        let answers: Vec<String> = self.vocabulary.anagrams().iter().map(Word::to_string).collect();
        let step = |guess: &Word| ReviewedMove {
            played: guess.to_string(),
            possible: answers.len(),
            better: (!self.vocabulary.is_word(guess)).then(|| answers[0].clone()),
            cost: None,
        };
        // The others are only counted: the dictionary has words that a class should not be handed.
        let summary = match answers.len() - 1 {
            0 => format!("{} is the only word of these letters.", answers[0]),
            others => format!(
                "These letters spell {} and {}.",
                answers[0],
                counted(others, "other word", "other words")
            ),
        };
        Review { summary, moves: self.tried.iter().map(step).collect() }
    }
}

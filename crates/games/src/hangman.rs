//! Hangman, and Scrambled Hangman, in which found letters show in scrambled order and only the word wins.

use sameseed_base::{icon::Icon, text::counted};

use super::{
    Game, Kind, Mark, Mode, Notes, OwnKind, Puzzle, Refusal, Review, ReviewedMove, Setting, Stages, Unit,
    Word,
    board::{BoardView, Place},
    evil::{Adversary, with_dodges},
    game::{Answer, Coach, Effect},
    keyboard::{Draft, Entry, Key, Keyboard, Press},
    reversed::ReversedHangman,
    vocabulary::Vocabulary,
    word::Letter,
};
use crate::words::Pool;

pub static HANGMAN: Kind = Kind {
    name: "hangman",
    title: "Hangman",
    summary: "Find the word before the drawing is done.",
    icon: Icon {
        tint: "M26 19a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
        ink: "M6 43h16m-9 0V6h18v8m-5 5a5 5 0 1 0 10 0 5 5 0 1 0-10 0m5 5v9l-5 7m5-7 5 7M25 29h12",
    },
    rules: &[
        "Find the word a letter at a time, or type all of it. A wrong letter or word is one miss.",
        "Find the word, if you can: it is not chosen yet, and each true answer leaves as many words as it can.",
        "Think of a word. The coach guesses letters, and you show where they are, as in -a--a.",
    ],
    unit: Unit::Misses,
    limit: |settings| Some(if settings.mode == Mode::Evil { EVIL_MISSES } else { settings.misses.into() }),
    settings: &[Setting::MODE, Setting::LEVEL, Setting::MISSES],
    own: Some(OwnKind::Words),
    needs_words: true,
    stages: Stages::One(Hangman::deal),
};

pub static SCRAMBLED_HANGMAN: Kind = Kind {
    name: "scrambled-hangman",
    title: "Scrambled Hangman",
    summary: "The letters turn up in the wrong places.",
    icon: Icon {
        tint: "M18 24h12v15H18Z",
        ink: "M4 41h10m4 0h12m4 0h10M20 36l4-9 4 9m-7-2h6M9 22C12 6 36 6 39 22m-5-4 5 4 3-6M6 16l3 6 5-4",
    },
    rules: &["Hangman, but found letters show in scrambled order. Only naming the word wins."],
    unit: Unit::Misses,
    limit: |settings| Some(settings.misses.into()),
    settings: &[Setting::LEVEL, Setting::MISSES],
    own: Some(OwnKind::Words),
    needs_words: true,
    stages: Stages::One(|puzzle| Box::new(Hangman::scrambled(puzzle))),
};

/// The English letters, from the most common to the least.
pub(super) const BY_FREQUENCY: &str = "eariotnslcudpmhgbfywkvxzjq";
/// The limit on misses in evil mode. Following the hints needs at most 8, on the hard words.
const EVIL_MISSES: usize = 10;

pub(crate) struct Hangman {
    vocabulary: Vocabulary,
    scramble: Option<Vec<Letter>>,
    /// Every guess so far. A guessed letter is stored as a one-letter word.
    tried: Vec<Word>,
    adversary: Option<Adversary<Word>>,
    /// How many of the secret's first letters hints have revealed. Hints do that only when no letter is left
    /// to guess.
    revealed: usize,
}

impl Hangman {
    fn deal(puzzle: &Puzzle) -> Box<dyn Game> {
        if puzzle.settings.mode == Mode::Reversed {
            return Box::new(ReversedHangman::new(puzzle));
        }
        // In an evil game, the drawn word gives only the length.
        let vocabulary = Vocabulary::of(puzzle, Pool::Level(puzzle.settings.level), &mut puzzle.stream(1));
        let adversary = Adversary::of(puzzle, || vocabulary.known_words());
        Box::new(Self { vocabulary, scramble: None, tried: Vec::new(), adversary, revealed: 0 })
    }

    fn scrambled(puzzle: &Puzzle) -> Self {
        let mut rng = puzzle.stream(4);
        let vocabulary = Vocabulary::of(puzzle, Pool::Level(puzzle.settings.level), &mut rng);
        Self {
            scramble: Some(vocabulary.scramble(&mut rng)),
            vocabulary,
            tried: Vec::new(),
            adversary: None,
            revealed: 0,
        }
    }

    fn places(&self) -> Vec<Place> {
        let place = |Letter { shown, key }: &Letter| Place::Letter {
            shown: shown.clone(),
            is_seen: has_letter(&self.tried, *key),
        };
        match (self.tried.iter().find(|word| self.is_named_by(word)), &self.scramble) {
            (Some(named), _) if *named != self.vocabulary.secret => {
                self.vocabulary.places(named, |_, _| true)
            }
            (Some(_), _) => self.vocabulary.places(&self.vocabulary.secret, |_, _| true),
            (None, Some(scramble)) => scramble.iter().map(place).collect(),
            (None, None) => {
                self.vocabulary.places(&self.vocabulary.secret, |_, key| has_letter(&self.tried, key))
            }
        }
    }

    fn mark(&self, key: char) -> Mark {
        match (has_letter(&self.tried, key), self.vocabulary.secret.count(key)) {
            (false, _) => Mark::Unknown,
            (true, 0) => Mark::Out,
            (true, _) => Mark::In,
        }
    }

    fn misses(&self) -> impl Iterator<Item = &Word> {
        self.tried.iter().filter(|word| match *word.keys {
            [key] => self.mark(key) == Mark::Out,
            _ => !self.is_named_by(word),
        })
    }

    /// Whether guessing `word` wins. Anagrams look the same when scrambled, so in Scrambled Hangman any of
    /// them wins.
    fn is_named_by(&self, word: &Word) -> bool {
        *word == self.vocabulary.secret
            || (self.scramble.is_some() && self.vocabulary.accepts_as_anagram(word))
    }

    /// The first letter of the secret that has not been found.
    fn missing_letter(&self) -> Option<char> {
        self.vocabulary.secret.keys.iter().copied().find(|&key| !has_letter(&self.tried, key))
    }

    fn answer_letter(&self, key: char) -> Answer {
        let letter = self.vocabulary.alphabet.face(key);
        let needs_naming = self.scramble.is_some() && self.vocabulary.secret.keys.len() > 1;
        let (effect, feedback) = match (self.vocabulary.secret.count(key), self.missing_letter()) {
            (0, _) => (Effect::Miss, format!("No {letter} in the word.")),
            (_, None) if needs_naming => {
                (Effect::Hit, format!("Yes, {letter}. That is every letter: now name the word."))
            }
            (_, None) => (Effect::Solved, "You got it!".into()),
            (count, _) => {
                (Effect::Hit, format!("Yes, {letter} is in {}.", counted(count, "place", "places")))
            }
        };
        Answer { effect, feedback }
    }

    /// Whether `candidate` would have shown the player what `guess` showed.
    fn fits(&self, candidate: &Word, guess: &Word) -> bool {
        let secret = &self.vocabulary.secret;
        match *guess.keys {
            [key] if self.scramble.is_some() => candidate.count(key) == secret.count(key),
            [key] => places_of(&candidate.keys, key) == places_of(&secret.keys, key),
            _ => candidate != guess,
        }
    }

    /// The untried letter that is in the most `possible` words, and how many contain it. Ties go to the
    /// letter that is more common in English.
    fn likeliest_letter(&self, possible: &[Word], tried: &[Word]) -> Option<(char, usize)> {
        let keys = self.vocabulary.alphabet.keys().chain(BY_FREQUENCY.chars().rev());
        let untried = keys.filter(|&key| !has_letter(tried, key));
        untried
            .map(|key| (key, holders(possible, key)))
            .filter(|&(_, holders)| holders > 0)
            .max_by_key(|&(_, holders)| holders)
    }

    /// Whether a hint has to reveal letters. A single custom secret may not be in the dictionary, so once all
    /// its letters are found there may be no word to suggest.
    fn must_reveal(&self) -> bool {
        !self.vocabulary.knows_secret() && self.missing_letter().is_none()
    }
}

impl Game for Hangman {
    fn invitation(&self) -> String {
        "Choose a letter.".into()
    }

    fn board(&self, _: &Notes) -> BoardView {
        BoardView::Gallows { places: self.places(), misses: self.misses().map(Word::to_string).collect() }
    }

    fn caption(&self) -> Option<String> {
        self.scramble.as_ref().map(|_| match self.missing_letter() {
            Some(_) => "Found letters show in scrambled order.".into(),
            None => self.vocabulary.winning_words().into(),
        })
    }

    fn keyboard(&self, _: &Notes, draft: &Draft) -> Keyboard {
        let alphabet = &self.vocabulary.alphabet;
        let key = |letter: &Letter| Key::letter(letter, self.mark(letter.key), draft);
        if draft.is_shifted || !draft.text.is_empty() || self.missing_letter().is_none() {
            return Keyboard::letters(Entry::Text, "Type the word", alphabet, draft, key);
        }
        let guessing =
            |letter: &Letter| Key { press: Press::Play(letter.shown.to_lowercase()), ..key(letter) };
        Keyboard::letters(Entry::Letters, "Know it? Press Enter", alphabet, draft, guessing)
    }

    fn could_start_word(&self, typed: &str) -> bool {
        self.vocabulary.could_start_word(typed)
    }

    fn check_new_guess(&self, text: &str) -> Result<(), Refusal> {
        self.vocabulary.alphabet.check_keys(text)
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = self.vocabulary.read(text)?;
        match *guess.keys {
            [key] if self.tried.contains(&guess) => {
                return Err(Refusal::Repeated(self.vocabulary.alphabet.face(key)));
            }
            [_] => {}
            _ => guess.check_as_guess(&self.vocabulary.secret, &self.tried)?,
        }
        if let Some(adversary) = &mut self.adversary {
            self.vocabulary.secret = adversary.dodge(&|secret| match *guess.keys {
                [key] if secret.keys.iter().all(|&own| own == key || has_letter(&self.tried, own)) => None,
                [key] => Some(places_of(&secret.keys, key)),
                _ => (*secret != guess).then_some(0),
            });
        }
        self.tried.push(guess.clone());
        Ok(match *guess.keys {
            [key] => self.answer_letter(key),
            _ => Answer::to_word(&guess, self.is_named_by(&guess)),
        })
    }

    fn disclosure(&self) -> String {
        self.vocabulary.disclosure()
    }

    fn deepen_hint(&mut self) -> bool {
        let deepens = self.must_reveal() && !self.vocabulary.reveals_all(self.revealed);
        self.revealed += usize::from(deepens);
        deepens
    }
}

impl Coach for Hangman {
    fn hint(&self) -> String {
        let mut possible = self.vocabulary.known_words();
        possible.retain(|word| self.tried.iter().all(|guess| self.fits(word, guess)));
        let (source, face) = (self.vocabulary.source(), |key| self.vocabulary.alphabet.face(key));
        let fitting =
            counted(possible.len(), &format!("{source} word that fits"), &format!("{source} words that fit"));
        match (self.likeliest_letter(&possible, &self.tried), possible.as_slice(), self.missing_letter()) {
            (_, [only], _) if self.vocabulary.knows_secret() => {
                format!("Try {only}. It is the only listed word that fits.")
            }
            (Some((key, holders)), ..) => format!("Try {}. It is in {holders} of the {fitting}.", face(key)),
            (_, [first, ..], None) if !self.must_reveal() => {
                format!("Try {first}. It has exactly the letters that you found.")
            }
            (.., None) => self.vocabulary.reveal(self.revealed),
            (.., Some(key)) => format!("Try {}. This hint reveals a letter of the word.", face(key)),
        }
    }

    fn review(&self) -> Review {
        let mut possible = self.vocabulary.all_words();
        let mut moves = Vec::new();
        for (turn, guess) in self.tried.iter().enumerate() {
            let safe_for = match *guess.keys {
                [key] => holders(&possible, key),
                _ => usize::from(possible.contains(guess)),
            };
            let (best, best_safe_for) = match self.likeliest_letter(&possible, &self.tried[..turn]) {
                Some((key, holders)) if possible.len() > 1 => (self.vocabulary.alphabet.face(key), holders),
                _ => (possible.first().unwrap_or(guess).to_string(), 1),
            };
            moves.push(ReviewedMove::new(guess, possible.len(), (safe_for < best_safe_for).then_some(best)));
            possible.retain(|word| self.fits(word, guess));
        }
        let summary = "The best move is the one least likely to miss, among the listed words that fit.";
        with_dodges(Review::new(summary.into(), moves), self.adversary.as_ref())
    }
}

fn has_letter(tried: &[Word], key: char) -> bool {
    tried.iter().any(|word| word.keys == [key])
}

fn holders(words: &[Word], key: char) -> usize {
    words.iter().filter(|word| word.keys.contains(&key)).count()
}

/// A bit mask of the positions in `keys` that hold `key`.
fn places_of(keys: &[char], key: char) -> u64 {
    keys.iter().fold(0, |places, &own| places << 1 | u64::from(own == key))
}

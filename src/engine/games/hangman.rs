//! Hangman, and Scrambled Hangman, in which found letters show in scrambled order and only the word wins.

use super::{
    Game, Kind, Mark, Notes, OwnKind, Puzzle, Refusal, Review, ReviewedMove, Setting, Stages, Unit, Word,
    board::{BoardView, KeyPurpose, Keys, Place},
    capital,
    game::{Answer, Effect},
    vocabulary::Vocabulary,
};
use crate::engine::{codebreaker::Solver, icon::Icon, text::counted, words::Pool};

pub static HANGMAN: Kind = Kind {
    name: "hangman",
    title: "Hangman",
    summary: "Find the word before the drawing is done.",
    icon: Icon {
        tint: "M26 19a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
        ink: "M6 43h16m-9 0V6h18v8m-5 5a5 5 0 1 0 10 0 5 5 0 1 0-10 0m5 5v9l-5 7m5-7 5 7M25 29h12",
    },
    rules: "Find the word a letter at a time, or type all of it. A wrong letter or word is one miss.",
    unit: Unit::Misses,
    limit: |settings| Some(settings.misses.into()),
    settings: &[Setting::LEVEL, Setting::MISSES],
    own: Some(OwnKind::Words),
    stages: Stages::One(|puzzle| Box::new(Hangman::plain(puzzle))),
};

pub static SCRAMBLED_HANGMAN: Kind = Kind {
    name: "scrambled-hangman",
    title: "Scrambled Hangman",
    summary: "The letters turn up in the wrong places.",
    icon: Icon {
        tint: "M18 24h12v15H18Z",
        ink: "M4 41h10m4 0h12m4 0h10M20 36l4-9 4 9m-7-2h6M9 22C12 6 36 6 39 22m-5-4 5 4 3-6M6 16l3 6 5-4",
    },
    rules: "Hangman, but found letters show in scrambled order. Only naming the word wins.",
    unit: Unit::Misses,
    limit: |settings| Some(settings.misses.into()),
    settings: &[Setting::LEVEL, Setting::MISSES],
    own: Some(OwnKind::Words),
    stages: Stages::One(|puzzle| Box::new(Hangman::scrambled(puzzle))),
};

const BY_FREQUENCY: &str = "eariotnslcudpmhgbfywkvxzjq";

struct Hangman {
    vocabulary: Vocabulary,
    scramble: Option<Word>,
    /// A letter is a word of one letter.
    tried: Vec<Word>,
}

impl Hangman {
    fn plain(puzzle: &Puzzle) -> Self {
        let vocabulary = Vocabulary::of(puzzle, Pool::Level(puzzle.settings.level), &mut puzzle.stream(1));
        Self { vocabulary, scramble: None, tried: Vec::new() }
    }

    fn scrambled(puzzle: &Puzzle) -> Self {
        let mut rng = puzzle.stream(4);
        let vocabulary = Vocabulary::of(puzzle, Pool::Level(puzzle.settings.level), &mut rng);
        Self { scramble: Some(vocabulary.scramble(&mut rng)), vocabulary, tried: Vec::new() }
    }

    fn places(&self) -> Vec<Place> {
        let named = self.tried.iter().find(|word| self.is_named_by(word));
        let word = named.or(self.scramble.as_ref()).unwrap_or(&self.vocabulary.secret);
        let is_seen = move |c| named.is_some() || Word::key(c).is_none_or(|key| has_letter(&self.tried, key));
        word.shown().iter().map(|&character| Place { character, is_seen: is_seen(character) }).collect()
    }

    fn mark(&self, key: char) -> Mark {
        match (has_letter(&self.tried, key), self.vocabulary.secret.count(key)) {
            (false, _) => Mark::Unknown,
            (true, 0) => Mark::Out,
            (true, _) => Mark::In,
        }
    }

    fn misses(&self) -> impl Iterator<Item = &Word> {
        self.tried.iter().filter(|word| match *word.keys() {
            [key] => self.mark(key) == Mark::Out,
            _ => !self.is_named_by(word),
        })
    }

    /// Scrambled letters cannot tell anagrams apart, so there any of them wins.
    fn is_named_by(&self, word: &Word) -> bool {
        *word == self.vocabulary.secret
            || (self.scramble.is_some() && self.vocabulary.accepts_as_anagram(word))
    }

    fn has_every_letter(&self) -> bool {
        self.vocabulary.secret.keys().iter().all(|&key| has_letter(&self.tried, key))
    }

    fn answer_letter(&self, key: char) -> Answer {
        let letter = capital(key);
        let (effect, feedback) = match self.vocabulary.secret.count(key) {
            0 => (Effect::Miss, format!("No {letter} in the word.")),
            _ if self.has_every_letter() && self.scramble.is_none() => (Effect::Solved, "You got it!".into()),
            _ if self.has_every_letter() => {
                (Effect::Hit, format!("Yes, {letter}. That is every letter: now name the word."))
            }
            count => (Effect::Hit, format!("Yes, {letter} is in {}.", counted(count, "place", "places"))),
        };
        Answer { effect, feedback }
    }

    /// Whether `candidate` would have shown the player what `guess` showed.
    fn fits(&self, candidate: &Word, guess: &Word) -> bool {
        let secret = &self.vocabulary.secret;
        match *guess.keys() {
            [key] if self.scramble.is_some() => candidate.count(key) == secret.count(key),
            [key] => candidate.keys().iter().zip(secret.keys()).all(|(&a, &b)| (a == key) == (b == key)),
            _ => candidate != guess,
        }
    }
}

impl Game for Hangman {
    fn invitation(&self) -> &'static str {
        "Choose a letter."
    }

    fn board(&self) -> BoardView {
        BoardView::Gallows { places: self.places(), misses: self.misses().map(Word::to_string).collect() }
    }

    fn keys(&self, _: &Notes) -> Keys {
        Keys::alphabet(KeyPurpose::Letters, |key| self.mark(key))
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = Word::new(text)?;
        if let [key] = *guess.keys() {
            if self.tried.contains(&guess) {
                return Err(Refusal::Repeated(capital(key).into()));
            }
            self.tried.push(guess);
            return Ok(self.answer_letter(key));
        }
        guess.check_as_guess(&self.vocabulary.secret, &self.tried)?;
        let answer = Answer::to_word(&guess, self.is_named_by(&guess));
        self.tried.push(guess);
        Ok(answer)
    }

    fn disclosure(&self) -> String {
        self.vocabulary.disclosure()
    }

    fn hint(&self, _: &Solver) -> String {
        let mut possible = self.vocabulary.known_words();
        possible.retain(|word| self.tried.iter().all(|guess| self.fits(word, guess)));
        let source = self.vocabulary.source();
        let fitting =
            counted(possible.len(), &format!("{source} word that fits"), &format!("{source} words that fit"));
        match (likeliest_letter(&possible, &self.tried), possible.as_slice()) {
            (_, [only]) if self.vocabulary.knows_secret() => {
                format!("Try {only}. It is the only listed word that fits.")
            }
            (Some((key, holders)), _) if holders > 0 => {
                format!("Try {}. It is in {holders} of the {fitting}.", capital(key))
            }
            (_, [first, ..]) => format!("Try {first}. It has exactly the letters that you found."),
            (Some((key, _)), []) if !self.has_every_letter() => {
                format!(
                    "Try {}. No {source} word fits, and it is the commonest letter left in English.",
                    capital(key)
                )
            }
            _ => format!(
                "This hint reveals a letter: the word starts with {}.",
                self.vocabulary.secret.letters()[0]
            ),
        }
    }

    fn review(&self, _: &Solver) -> Review {
        let mut possible = self.vocabulary.all_words();
        let mut moves = Vec::new();
        for (turn, guess) in self.tried.iter().enumerate() {
            let safe_for = match *guess.keys() {
                [key] => holders(&possible, key),
                _ => usize::from(possible.contains(guess)),
            };
            let (best, best_safe_for) = match likeliest_letter(&possible, &self.tried[..turn]) {
                Some((key, holders)) if holders > 0 && possible.len() > 1 => (capital(key).into(), holders),
                _ => (possible.first().unwrap_or(guess).to_string(), 1),
            };
            let better = (safe_for < best_safe_for).then_some(best);
            moves.push(ReviewedMove {
                played: guess.to_string(),
                possible: possible.len(),
                better,
                cost: None,
            });
            possible.retain(|word| self.fits(word, guess));
        }
        Review {
            summary: "The best move is the one least likely to miss, among the listed words that fit.".into(),
            moves,
        }
    }
}

fn has_letter(tried: &[Word], key: char) -> bool {
    tried.iter().any(|word| word.keys() == [key])
}

fn holders(words: &[Word], key: char) -> usize {
    words.iter().filter(|word| word.keys().contains(&key)).count()
}

/// The untried letter that most of the words have, and how many do. Ties go to the commoner letter.
fn likeliest_letter(possible: &[Word], tried: &[Word]) -> Option<(char, usize)> {
    let untried = BY_FREQUENCY.chars().rev().filter(|&key| !has_letter(tried, key));
    untried.map(|key| (key, holders(possible, key))).max_by_key(|&(_, holders)| holders)
}

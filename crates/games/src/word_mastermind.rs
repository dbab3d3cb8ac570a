//! Word Mastermind: Mastermind's two counts, for five-letter words.

use sameseed_base::icon::Icon;
use sameseed_solver::Score;

use super::{
    Game, Kind, Mark, Notes, OwnKind, Puzzle, Refusal, Review, ReviewedMove, Stages, Unit, Word,
    board::{BoardView, GuessRow},
    game::{Answer, Coach},
    keyboard::{Draft, Entry, Key, KeyState, Keyboard, Press},
    spelling::Spelling,
    vocabulary::Vocabulary,
    word::Letter,
};
use crate::words::Pool;

pub static WORD_MASTERMIND: Kind = Kind {
    name: "word-mastermind",
    title: "Word Mastermind",
    summary: "Five letters, and only two counts to go on.",
    icon: Icon {
        tint: "M5 7h38v20H5Z",
        ink: "M5 7h38v20H5Zm6 6 3 9 3-7 3 7 3-9m5 4.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 37a4 4 0 1 0 8 0 4 4 0 1 0-8 0\
             m16 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4 0h.1",
    },
    rules: &[
        "Find the five-letter word. Each guess is told how many letters are correct, and how many of those are in \
             the right spot.",
    ],
    unit: Unit::Guesses,
    limit: |_| Some(12),
    settings: &[],
    own: Some(OwnKind::FiveLetterWords),
    needs_words: true,
    stages: Stages::One(|puzzle| Box::new(WordMastermind::new(puzzle))),
};

pub(super) const LETTERS: usize = 5;

/// A word as the indexes of its letters in the alphabet, which is quick to score.
type Symbols = [u8; LETTERS];

pub(crate) struct WordMastermind {
    vocabulary: Vocabulary,
    tried: Vec<Word>,
    /// How many of the secret's first letters hints have revealed.
    revealed: usize,
}

impl WordMastermind {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            vocabulary: Vocabulary::of(puzzle, Pool::FiveLetters, &mut puzzle.stream(5)),
            tried: Vec::new(),
            revealed: 0,
        }
    }

    fn symbols(&self, word: &Word) -> Symbols {
        let place = |key| {
            self.vocabulary.alphabet.keys().position(|own| own == key).map_or(u8::MAX, |place| place as u8)
        };
        std::array::from_fn(|index| place(word.keys[index]))
    }

    fn score(&self, guess: &Word) -> Score {
        Score::of(&self.symbols(&self.vocabulary.secret), &self.symbols(guess))
    }

    /// The `words` that fit the scores of the first `turns` guesses.
    fn fitting<'a>(&self, words: &'a [Word], turns: usize) -> Vec<&'a Word> {
        let rows: Vec<_> =
            self.tried[..turns].iter().map(|guess| (self.symbols(guess), self.score(guess))).collect();
        words
            .iter()
            .filter(|word| rows.iter().all(|(guess, told)| Score::of(&self.symbols(word), guess) == *told))
            .collect()
    }

    /// Marks the letters that the counts of correct letters prove to be in or out. Other letters keep the
    /// player's marks.
    fn marks(&self, notes: &Notes) -> Notes {
        let mut known = Notes::default();
        for _ in &self.tried {
            for guess in &self.tried {
                let correct = usize::from(self.score(guess).correct);
                let not_out = guess.keys.iter().filter(|&&key| known.mark(key) != Mark::Out).count();
                let surely_in = known.ruled_in.chars().filter(|key| guess.keys.contains(key)).count();
                for &key in &guess.keys {
                    match known.mark(key) {
                        Mark::Unknown if surely_in == correct => known.ruled_out.push(key),
                        Mark::Unknown if not_out == correct => known.ruled_in.push(key),
                        _ => {}
                    }
                }
            }
        }
        let is_open = |key: &char| known.mark(*key) == Mark::Unknown;
        let [ruled_in, ruled_out] = [&notes.ruled_in, &notes.ruled_out]
            .map(|noted| noted.chars().filter(is_open).collect::<String>());
        Notes { ruled_in: known.ruled_in + &ruled_in, ruled_out: known.ruled_out + &ruled_out, ..known }
    }

    /// Whether a hint has to reveal letters. A single custom secret may not be in the built-in lists, so
    /// there may be no word that fits.
    fn must_reveal(&self) -> bool {
        !self.vocabulary.knows_secret()
            && self.fitting(&self.vocabulary.known_words(), self.tried.len()).is_empty()
    }

    fn best_guess<'a>(&self, words: &'a [Word], possible: &[Symbols]) -> &'a Word {
        words.iter().min_by_key(|guess| words_left(&self.symbols(guess), possible)).expect("some word fits")
    }
}

impl Game for WordMastermind {
    fn invitation(&self) -> String {
        "Guess a word of five letters.".into()
    }

    fn board(&self, notes: &Notes) -> BoardView {
        let marks = self.marks(notes);
        let row = |guess: &Word| {
            let letters = self.vocabulary.alphabet.letters(&guess.text).into_iter();
            GuessRow {
                symbols: letters.map(|letter| (letter.shown, marks.mark(letter.key))).collect(),
                score: Some(self.score(guess)),
            }
        };
        BoardView::Rows { length: LETTERS, rows: self.tried.iter().map(row).collect() }
    }

    fn keyboard(&self, notes: &Notes, draft: &Draft) -> Keyboard {
        let marks = self.marks(notes);
        let key = |letter: &Letter| {
            let key = Key::letter(letter, marks.mark(letter.key), draft);
            if draft.is_shifted { Key { press: Press::CycleMark(letter.key), ..key } } else { key }
        };
        let placeholder = if draft.is_shifted { "Tap letters: out, in" } else { "Five letters" };
        let mut keyboard = Keyboard::letters(Entry::Text, placeholder, &self.vocabulary.alphabet, draft, key);
        let shift = Press::Write(Draft { is_shifted: !draft.is_shifted, ..draft.clone() });
        keyboard.rows[1]
            .push(Key { state: KeyState::Command(Some(draft.is_shifted)), ..Key::command("Mark", shift) });
        keyboard
    }

    fn check_new_guess(&self, text: &str) -> Result<(), Refusal> {
        self.vocabulary.alphabet.check_keys(text)
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let (guess, secret) = (self.vocabulary.read(text)?, &self.vocabulary.secret);
        guess.check_as_guess(secret, &self.tried)?;
        // An own list may be in a language for which we have no dictionary, so its guesses are not checked.
        // Lists in the first link format are the exception.
        if self.vocabulary.alphabet.spelling == Spelling::Simple && !self.vocabulary.is_word(&guess.keys) {
            return Err(Refusal::NotAWord(guess.to_string()));
        }
        let answer = Answer::to_score(self.score(&guess), guess == *secret);
        self.tried.push(guess);
        Ok(answer)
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

impl Coach for WordMastermind {
    fn hint(&self) -> String {
        let (words, source) = (self.vocabulary.known_words(), self.vocabulary.source());
        match self.fitting(&words, self.tried.len()).as_slice() {
            [] => self.vocabulary.reveal(self.revealed),
            [only] if self.vocabulary.knows_secret() => {
                format!("Try {only}. It is the only listed word that fits.")
            }
            [word] => format!("Try {word}. It fits every clue so far."),
            possible => {
                let best = self
                    .best_guess(&words, &possible.iter().map(|word| self.symbols(word)).collect::<Vec<_>>());
                format!(
                    "Try {best}. Of {} {source} words that fit, it leaves the fewest on average.",
                    possible.len()
                )
            }
        }
    }

    fn review(&self) -> Review {
        let words = self.vocabulary.all_words();
        let reviewed = |(turn, guess): (usize, &Word)| {
            let possible: Vec<_> = self.fitting(&words, turn).iter().map(|word| self.symbols(word)).collect();
            let best = self.best_guess(&words, &possible);
            let [by_best, by_guess] = [best, guess].map(|word| words_left(&self.symbols(word), &possible));
            ReviewedMove::new(guess, possible.len(), (by_best < by_guess).then(|| best.to_string()))
        };
        let summary = "The best move is the one that leaves the fewest listed words on average.";
        Review::new(summary.into(), self.tried.iter().enumerate().map(reviewed).collect())
    }
}

/// How many words would still fit after `guess`, summed over the possible secrets. A win leaves none.
fn words_left(guess: &Symbols, possible: &[Symbols]) -> usize {
    let mut sizes = [[0; LETTERS + 1]; LETTERS + 1];
    for secret in possible {
        let score = Score::of(secret, guess);
        sizes[usize::from(score.correct)][usize::from(score.placed)] += 1;
    }
    sizes[LETTERS][LETTERS] = 0;
    sizes.as_flattened().iter().map(|size| size * size).sum()
}

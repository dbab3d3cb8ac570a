//! Word Mastermind: Mastermind's two counts, for five-letter words.

use super::{
    Game, Kind, Notes, OwnKind, Puzzle, Refusal, Review, ReviewedMove, Stages, Unit, Word,
    board::{BoardView, KeyPurpose, Keys},
    game::Answer,
    vocabulary::Vocabulary,
};
use crate::engine::{
    codebreaker::{Score, Solver},
    icon::Icon,
    words::Pool,
};

pub static WORD_MASTERMIND: Kind = Kind {
    name: "word-mastermind",
    title: "Word Mastermind",
    summary: "Five letters, and only two counts to go on.",
    icon: Icon {
        tint: "M5 7h38v20H5Z",
        ink: "M5 7h38v20H5Zm6 6 3 9 3-7 3 7 3-9m5 4.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 37a4 4 0 1 0 8 0 4 4 0 1 0-8 0\
             m16 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4 0h.1",
    },
    rules: "Find the five-letter word. Each guess is told how many letters are correct, and how many of those are in \
             the right spot.",
    unit: Unit::Guesses,
    limit: |_| Some(12),
    settings: &[],
    own: Some(OwnKind::FiveLetterWords),
    stages: Stages::One(|puzzle| Box::new(WordMastermind::new(puzzle))),
};

pub(super) const LETTERS: usize = 5;

struct WordMastermind {
    vocabulary: Vocabulary,
    tried: Vec<Word>,
}

impl WordMastermind {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            vocabulary: Vocabulary::of(puzzle, Pool::FiveLetters, &mut puzzle.stream(5)),
            tried: Vec::new(),
        }
    }

    fn rows(&self) -> impl Iterator<Item = (&Word, Score)> {
        self.tried.iter().map(|guess| (guess, score(&self.vocabulary.secret, guess)))
    }
}

impl Game for WordMastermind {
    fn invitation(&self) -> &'static str {
        "Type a word. Tap the letters below to mark them out or in."
    }

    fn board(&self) -> BoardView {
        BoardView::Rows {
            length: LETTERS,
            rows: self.rows().map(|(word, score)| (word.to_string(), score)).collect(),
        }
    }

    fn keys(&self, notes: &Notes) -> Keys {
        Keys::alphabet(KeyPurpose::Notes, |key| notes.mark(key))
    }

    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let (guess, secret) = (Word::new(text)?, &self.vocabulary.secret);
        guess.check_as_guess(secret, &self.tried)?;
        if !self.vocabulary.is_word(&guess) {
            return Err(Refusal::NotAWord(guess.to_string()));
        }
        let answer = Answer::to_score(score(secret, &guess), guess == *secret);
        self.tried.push(guess);
        Ok(answer)
    }

    fn disclosure(&self) -> String {
        self.vocabulary.disclosure()
    }

    fn hint(&self, _: &Solver) -> String {
        let words = self.vocabulary.known_words();
        let mut possible = words.clone();
        possible.retain(|word| self.rows().all(|(guess, told)| score(word, guess) == told));
        let source = self.vocabulary.source();
        match possible.as_slice() {
            [] => format!(
                "This hint reveals a letter: the word starts with {}.",
                self.vocabulary.secret.letters()[0]
            ),
            [only] => format!("Try {only}. It is the only {source} word that fits."),
            _ => {
                let fitting = format!("{} {source} words", possible.len());
                format!(
                    "Try {}. Of {fitting} that fit, it leaves the fewest on average.",
                    best_guess(&words, &possible)
                )
            }
        }
    }

    fn review(&self, _: &Solver) -> Review {
        let words = self.vocabulary.all_words();
        let mut possible = words.clone();
        let mut moves = Vec::new();
        for (guess, told) in self.rows() {
            let best = best_guess(&words, &possible);
            let better =
                (words_left(best, &possible) < words_left(guess, &possible)).then(|| best.to_string());
            moves.push(ReviewedMove {
                played: guess.to_string(),
                possible: possible.len(),
                better,
                cost: None,
            });
            possible.retain(|word| score(word, guess) == told);
        }
        Review {
            summary: "The best move is the one that leaves the fewest listed words on average.".into(),
            moves,
        }
    }
}

/// Both words are [`LETTERS`] letters from a to z.
fn score(secret: &Word, guess: &Word) -> Score {
    Score::of(&bytes(secret), &bytes(guess))
}

fn bytes(word: &Word) -> [u8; LETTERS] {
    std::array::from_fn(|place| word.keys()[place] as u8)
}

fn best_guess<'a>(words: &'a [Word], possible: &[Word]) -> &'a Word {
    words.iter().min_by_key(|guess| words_left(guess, possible)).expect("there are five-letter words")
}

/// How many words would still fit after `guess`, summed over the possible secrets. A win leaves none.
fn words_left(guess: &Word, possible: &[Word]) -> usize {
    let guess = bytes(guess);
    let mut sizes = [[0; LETTERS + 1]; LETTERS + 1];
    for secret in possible {
        let score = Score::of(&bytes(secret), &guess);
        sizes[usize::from(score.correct)][usize::from(score.placed)] += 1;
    }
    sizes[LETTERS][LETTERS] = 0;
    sizes.as_flattened().iter().map(|size| size * size).sum()
}

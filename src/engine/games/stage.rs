//! From a puzzle to the games that it is played with. Every draw here is pinned: a seed keeps its puzzle.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Game, Kind, Puzzle, guess::Guess, hangman::Hangman, mastermind::Mastermind, scramble::Scramble,
    vocabulary::Vocabulary, word_mastermind::WordMastermind,
};
use crate::engine::words::Pool;

/// One game of a play. Only Platypotamus has more than one.
#[derive(Clone, Debug)]
pub enum Stage {
    Guess(Guess),
    Hangman(Hangman),
    Scramble(Box<Scramble>),
    Mastermind(Mastermind),
    WordMastermind(WordMastermind),
}

impl Stage {
    pub(super) fn all(puzzle: &Puzzle) -> Vec<Self> {
        let level = Pool::Level(puzzle.settings.level());
        let hangman = || Self::Hangman(Hangman::new(vocabulary(puzzle, level, &mut stream(puzzle, 1)), None));
        let scramble = || {
            let mut rng = stream(puzzle, 2);
            Self::Scramble(Scramble::new(vocabulary(puzzle, level, &mut rng), rng).into())
        };
        let mastermind = || Self::Mastermind(mastermind(puzzle, &mut stream(puzzle, 3)));

        match puzzle.kind {
            Kind::Guess => vec![Self::Guess(Guess::new(puzzle.seed.value()))],
            Kind::Hangman => vec![hangman()],
            Kind::Scramble => vec![scramble()],
            Kind::Mastermind => vec![mastermind()],
            Kind::ScrambledHangman => {
                let mut rng = stream(puzzle, 4);
                let vocabulary = vocabulary(puzzle, level, &mut rng);
                let scramble = vocabulary.scramble(&mut rng);
                vec![Self::Hangman(Hangman::new(vocabulary, Some(scramble)))]
            }
            Kind::WordMastermind => {
                let vocabulary = vocabulary(puzzle, Pool::FiveLetters, &mut stream(puzzle, 5));
                vec![Self::WordMastermind(WordMastermind::new(vocabulary))]
            }
            Kind::Platypotamus => vec![hangman(), scramble(), mastermind()],
        }
    }

    /// The game whose board it is played on.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Guess(_) => Kind::Guess,
            Self::Hangman(_) => Kind::Hangman,
            Self::Scramble(_) => Kind::Scramble,
            Self::Mastermind(_) => Kind::Mastermind,
            Self::WordMastermind(_) => Kind::WordMastermind,
        }
    }

    /// Whether its coach searches for long enough to belong in the worker.
    pub fn has_slow_coach(&self) -> bool {
        matches!(self, Self::Mastermind(_) | Self::WordMastermind(_))
    }

    pub fn game(&self) -> &dyn Game {
        match self {
            Self::Guess(game) => game,
            Self::Hangman(game) => game,
            Self::Scramble(game) => game.as_ref(),
            Self::Mastermind(game) => game,
            Self::WordMastermind(game) => game,
        }
    }

    pub(super) fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::Guess(game) => game,
            Self::Hangman(game) => game,
            Self::Scramble(game) => game.as_mut(),
            Self::Mastermind(game) => game,
            Self::WordMastermind(game) => game,
        }
    }
}

/// Each game has a stream of its own, so that one seed gives them unrelated secrets.
fn stream(puzzle: &Puzzle, game: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(puzzle.seed.value().cast_unsigned().into());
    rng.set_stream(game);
    rng
}

fn vocabulary(puzzle: &Puzzle, pool: Pool, rng: &mut ChaCha8Rng) -> Vocabulary {
    match &puzzle.settings.own {
        Some(own) => Vocabulary::own(own.pick(puzzle.seed.value()), own.entries(), pool),
        None => Vocabulary::drawn(pool, rng),
    }
}

fn mastermind(puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> Mastermind {
    let board = puzzle.settings.board();
    let code = match &puzzle.settings.own {
        Some(own) => own.pick(puzzle.seed.value()).into(),
        None => {
            let mut digits: Vec<u8> = (b'1'..=b'0' + board.digits()).collect();
            let mut draw = |_| {
                let index = rng.random_range(0..digits.len() as u32) as usize;
                char::from(if board.repeats() { digits[index] } else { digits.remove(index) })
            };
            (0..board.places()).map(&mut draw).collect::<String>()
        }
    };
    Mastermind::new(board, board.parse(&code).expect("own codes are checked against their board"))
}

//! The games that are Guess's cases. The games for a given seed must never change, because links to packs depend on
//! them.

use sameseed_base::guess::{Clue, RANGE, secret};
use sameseed_labs::{Console, Form, guess};
use sameseed_random::Random;

/// How many games Guess has as a built-in assignment, and in a pack whose link gives no number.
pub const DEFAULT_GUESS_GAMES: usize = 10;

const EXAMPLES: [&[i32]; 2] =
    [&[0, 10, 20, 30, 40, 50, 60, 65, 64, 63, 62, 61], &[1, 50, 75, 87, 81, 84, 85, 86]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessGame {
    /// A name that is safe for a file, and that sorts in the order of the games.
    pub name: String,
    pub seed: i32,
    /// The guesses, of which the last is the secret.
    pub guesses: Vec<i32>,
}

impl GuessGame {
    pub fn input(&self) -> String {
        self.lines().join("\n") + "\n"
    }

    /// What a right program prints when this game's input is piped.
    pub fn answer(&self) -> String {
        let lines = self.lines();
        let mut console = Console::new(&lines);
        guess::run(&mut console).expect("a case ends with its secret");
        console.into_transcript().text(Form::Piped)
    }

    /// The byte offset in [`Self::answer`] at which each line of input is read.
    pub fn typed_at(&self) -> Vec<usize> {
        let lines = self.lines();
        let printed_with = |count: usize| {
            let mut console = Console::new(&lines[..count]);
            _ = guess::run(&mut console);
            console.into_transcript().text(Form::Piped).len()
        };
        (0..lines.len()).map(printed_with).collect()
    }

    fn lines(&self) -> Vec<String> {
        [self.seed].iter().chain(&self.guesses).map(i32::to_string).collect()
    }
}

/// Makes `count` games: the assignment's two examples, games with the secrets 1 and 100, and then games with other
/// secrets, all different. A longer list for the same seed starts with the shorter one.
pub fn guess_games(pack_seed: i32, count: usize) -> Vec<GuessGame> {
    let mut random = Random::new(pack_seed.into());
    let mut games: Vec<GuessGame> = Vec::new();
    while games.len() < count {
        let number = games.len() + 1;
        let game = if let Some(example) = EXAMPLES.get(games.len()) {
            GuessGame { name: format!("{number:02}-example"), seed: example[0], guesses: example[1..].into() }
        } else {
            let seed = random.next_int_below(999_999) + 1;
            let secret = secret(seed);
            let is_wanted = match number {
                3 => secret == 1,
                4 => secret == 100,
                _ => games.iter().all(|game| game.guesses.last() != Some(&secret)),
            };
            if !is_wanted {
                continue;
            }
            GuessGame {
                name: format!("{number:02}-secret-{secret}"),
                seed,
                guesses: guesses(secret, &mut random),
            }
        };
        games.push(game);
    }
    games
}

/// Guesses that narrow the range from both sides, and never win at the first try.
fn guesses(secret: i32, random: &mut Random) -> Vec<i32> {
    let mut possible = RANGE;
    let mut guesses = Vec::new();
    while guesses.last() != Some(&secret) {
        let (low, high) = (*possible.start(), *possible.end());
        let third = (high - low) / 3;
        let guess = low + third + random.next_int_below(high - low - 2 * third + 1);
        if guess != secret || !guesses.is_empty() {
            guesses.push(guess);
            possible = Clue::of(secret, guess).narrow(possible, guess);
        }
    }
    guesses
}

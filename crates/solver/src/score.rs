//! The answer to a guess.

use std::fmt;

/// How close a guess came to the secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Score {
    /// How many of the guess's symbols are in the secret, in any position. This includes `placed`.
    pub correct: u8,
    /// How many symbols are in the right position.
    pub placed: u8,
}

impl Score {
    /// Scores a guess of digits or letters. Each symbol in the secret matches at most one in the guess. The
    /// counts saturate at 255.
    pub fn of(secret: &[u8], guess: &[u8]) -> Self {
        let mut unclaimed = [0u8; 256];
        for &symbol in secret {
            let count = &mut unclaimed[usize::from(symbol)];
            *count = count.saturating_add(1);
        }
        let (mut correct, mut placed) = (0u8, 0u8);
        for (place, &symbol) in guess.iter().enumerate() {
            let count = &mut unclaimed[usize::from(symbol)];
            let claims = u8::from(*count > 0);
            *count -= claims;
            correct = correct.saturating_add(claims);
            placed = placed.saturating_add(u8::from(secret.get(place) == Some(&symbol)));
        }
        Self { correct, placed }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} correct, {} in the right spot", self.correct, self.placed)
    }
}

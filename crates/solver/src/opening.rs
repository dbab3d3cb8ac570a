//! The classic board's first move, stored because it is the slowest to search.

use super::{Board, Code};

/// Every first guess is one of these with its places and digits renamed. Beside each is the
/// total of guesses over all 1,296 secrets when the rest of the play is perfect.
const FIRST_GUESSES: [([u8; 4], u32); 5] = [
    ([1, 1, 2, 3], 5625),
    ([1, 2, 3, 4], 5673),
    ([1, 1, 2, 2], 5702),
    ([1, 1, 1, 2], 5791),
    ([1, 1, 1, 1], 6318),
];

/// The best first guess and its total.
pub(super) fn best() -> (Code, u32) {
    let (digits, total) = FIRST_GUESSES[0];
    (Code::from_fn(Board::CLASSIC.places(), |place| digits[place]), total)
}

/// The total after opening with `guess`.
pub(super) fn total_with(guess: Code) -> Option<u32> {
    let shape = equal_pairs(guess.digits());
    let (_, total) = FIRST_GUESSES.iter().find(|(digits, _)| equal_pairs(digits) == shape)?;
    Some(*total)
}

/// Counts ordered pairs of equal digits. Renaming places or digits does not change the count, and each of the
/// five first guesses has a different one.
fn equal_pairs(digits: &[u8]) -> usize {
    let mut pairs = 0;
    for a in digits {
        for b in digits {
            pairs += usize::from(a == b);
        }
    }
    pairs
}

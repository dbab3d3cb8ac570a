//! How a guess divides a set of secrets.

use super::table::{GuessIndex, SCORES, Secret, WIN};

/// How many secrets give each score. Two spare entries let a mask stand in for a bounds check.
pub(super) type Sizes = [u16; 16];

#[inline(always)]
pub(super) fn sizes(set: &[&Secret], guess: GuessIndex) -> Sizes {
    let mut sizes = [0; 16];
    for secret in set {
        sizes[usize::from(secret.scores[guess] & 15)] += 1;
    }
    sizes
}

/// Groups `set` by score in `buffer`, and returns the groups that do not win, the largest first.
pub(super) fn split<'a, 'b>(
    set: &[&'a Secret],
    guess: GuessIndex,
    buffer: &'b mut [&'a Secret],
) -> Vec<&'b [&'a Secret]> {
    let sizes = sizes(set, guess);
    let mut ends = [0; 16];
    for score in 1..SCORES {
        ends[score] = ends[score - 1] + usize::from(sizes[score - 1]);
    }
    for &secret in set {
        let end = &mut ends[usize::from(secret.scores[guess] & 15)];
        buffer[*end] = secret;
        *end += 1;
    }
    let mut parts: Vec<&[&Secret]> = Vec::with_capacity(SCORES);
    for score in WIN + 1..SCORES {
        let part = &buffer[ends[score - 1]..ends[score]];
        if !part.is_empty() {
            let mut at = parts.len();
            parts.push(part);
            while at > 0 && parts[at - 1].len() < part.len() {
                parts[at] = parts[at - 1];
                at -= 1;
            }
            parts[at] = part;
        }
    }
    parts
}

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Level, lists};

/// The answers that a game draws its secret from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    Level(Level),
    /// The five-letter answers of every level.
    FiveLetters,
}

impl Pool {
    /// Every answer that [`draw`](Self::draw) can give.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.words_except(lists::retired())
    }

    /// Draws an answer uniformly at random.
    pub fn draw(self, rng: &mut ChaCha8Rng) -> &'static str {
        self.draw_except(lists::retired(), rng)
    }

    fn words_except(self, retired: &[&str]) -> impl Iterator<Item = &'static str> {
        self.slots().filter(|word| !retired.contains(word))
    }

    /// A retired word keeps its slot, and a seed that lands on it draws again. Every other seed keeps its
    /// word.
    fn draw_except(self, retired: &[&str], rng: &mut ChaCha8Rng) -> &'static str {
        let slots: Vec<_> = self.slots().collect();
        loop {
            // A `u32` has the same width on the host and in wasm, so both draw alike.
            let word = slots[rng.random_range(0..slots.len() as u32) as usize];
            if !retired.contains(&word) {
                return word;
            }
        }
    }

    fn slots(self) -> impl Iterator<Item = &'static str> {
        Level::ALL.into_iter().flat_map(move |level| {
            let answers = lists::answers(level).iter().copied();
            answers.filter(move |word| match self {
                Self::Level(wanted) => level == wanted,
                Self::FiveLetters => word.len() == 5,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    const POOLS: [Pool; 2] = [Pool::Level(Level::Hard), Pool::FiveLetters];

    /// The word drawn, and the generator's position afterwards, which the game's later draws depend on.
    fn draw(pool: Pool, retired: &[&str], seed: u64) -> (&'static str, u128) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        (pool.draw_except(retired, &mut rng), rng.get_word_pos())
    }

    #[test]
    fn retiring_words_changes_only_the_seeds_that_had_them() {
        for pool in POOLS {
            let retired: Vec<_> = (0..50).map(|seed| draw(pool, &[], seed).0).collect();
            for seed in 0..1000 {
                let (before, after) = (draw(pool, &[], seed), draw(pool, &retired, seed));
                if retired.contains(&before.0) {
                    assert!(!retired.contains(&after.0), "seed {seed}");
                } else {
                    assert_eq!(after, before, "seed {seed}");
                }
            }
        }
    }

    #[test]
    fn a_retired_word_is_no_longer_listed() {
        for pool in POOLS {
            let mut expected: Vec<_> = pool.slots().collect();
            let retired = [expected.remove(7)];
            assert_eq!(pool.words_except(&retired).collect::<Vec<_>>(), expected);
        }
    }
}

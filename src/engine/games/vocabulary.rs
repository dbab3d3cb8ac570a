//! A word game's secret, and the words around it.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{OwnSecrets, Puzzle, Word};
use crate::engine::words::{self, Level, Pool};

/// An own list such as "on, no" leaves no arrangement that is not an answer.
const MAX_SHUFFLES: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Vocabulary {
    pub secret: Word,
    pool: Pool,
    /// The player's own list, if the secret is from one.
    own: Vec<Word>,
}

impl Vocabulary {
    pub fn of(puzzle: &Puzzle, pool: Pool, rng: &mut ChaCha8Rng) -> Self {
        let secret = Word::listed(puzzle.own_secret().unwrap_or_else(|| pool.draw(rng)));
        let own = puzzle
            .settings
            .own
            .iter()
            .flat_map(OwnSecrets::entries)
            .map(|entry| Word::listed(entry))
            .collect();
        Self { secret, pool, own }
    }

    /// False for one chosen secret: its list would give it away, so hints fall back on the dictionary.
    pub fn knows_secret(&self) -> bool {
        self.own.len() != 1
    }

    /// What hints call the known words.
    pub fn source(&self) -> &'static str {
        if self.knows_secret() { "listed" } else { "dictionary" }
    }

    pub fn is_word(&self, word: &Word) -> bool {
        words::is_word(&word.plain()) || self.own.contains(word)
    }

    /// The secret, or another word of the same letters.
    pub fn accepts_as_anagram(&self, word: &Word) -> bool {
        word.is_anagram_of(&self.secret) && self.is_word(word)
    }

    /// The answers of the secret's length that a hint may reason from.
    pub fn known_words(&self) -> Vec<Word> {
        let length = self.secret.keys().len();
        let pools = match self.own.len() {
            0 => &[self.pool][..],
            1 => &Level::ALL.map(Pool::Level),
            _ => return self.own.iter().filter(|word| word.keys().len() == length).cloned().collect(),
        };
        pools
            .iter()
            .flat_map(|pool| pool.words())
            .filter(|word| word.len() == length)
            .map(Word::listed)
            .collect()
    }

    /// The known words and the secret, for reviews.
    pub fn all_words(&self) -> Vec<Word> {
        let mut words = self.known_words();
        if !words.contains(&self.secret) {
            words.push(self.secret.clone());
        }
        words
    }

    /// Every answer that [`accepts_as_anagram`](Self::accepts_as_anagram), the secret first.
    pub fn anagrams(&self) -> Vec<Word> {
        let length = self.secret.keys().len();
        let listed = words::all().filter(|word| word.len() == length).map(Word::listed);
        let mut anagrams = vec![self.secret.clone()];
        for word in listed.chain(self.own.iter().cloned()) {
            if word.is_anagram_of(&self.secret) && !anagrams.contains(&word) {
                anagrams.push(word);
            }
        }
        anagrams
    }

    /// The secret's letters in an order that spells no answer or, failing that, not the secret.
    pub fn scramble(&self, rng: &mut ChaCha8Rng) -> Word {
        let mut letters = self.secret.letters();
        let mut shuffles = 0;
        loop {
            letters.shuffle(rng);
            shuffles += 1;
            let scramble = Word::listed(&letters.iter().collect::<String>());
            if !self.is_word(&scramble) || (shuffles > MAX_SHUFFLES && scramble != self.secret) {
                return scramble;
            }
        }
    }

    pub fn disclosure(&self) -> String {
        format!("The word was {}.", self.secret)
    }
}

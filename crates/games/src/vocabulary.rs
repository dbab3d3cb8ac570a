//! A word game's secret, with its alphabet and the words that guesses and hints can use.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Puzzle, Refusal, Word, alphabet::Alphabet, board::Place, word::Letter};
use crate::words::{self, Level, Pool};

/// After this many shuffles, accept any order but the secret's own. With an own list such as "on, no", every
/// order spells an answer.
const MAX_SHUFFLES: usize = 200;

pub(super) struct Vocabulary {
    pub secret: Word,
    pub alphabet: Alphabet,
    pool: Pool,
    /// The player's own list, if the secret is from one.
    own: Vec<Word>,
}

impl Vocabulary {
    pub fn of(puzzle: &Puzzle, pool: Pool, rng: &mut ChaCha8Rng) -> Self {
        let Some((own, entry)) = puzzle.settings.own.as_ref().zip(puzzle.own_entry()) else {
            return Self {
                secret: Word::listed(pool.draw(rng)),
                alphabet: Alphabet::english(),
                pool,
                own: Vec::new(),
            };
        };
        let list: Vec<&str> = own.entries().iter().map(|entry| entry.text.as_str()).collect();
        let alphabet = Alphabet::new(own.spelling(), &entry.text, &list, &mut puzzle.stream(6));
        let word = |text: &str| alphabet.word(text).expect("own lists hold only words");
        Self { secret: word(&entry.text), own: list.into_iter().map(word).collect(), alphabet, pool }
    }

    /// Parses a guess. A spelt-out form of the secret counts as the secret even though its length differs, as
    /// with `strasse` for `Straße`.
    pub fn read(&self, text: &str) -> Result<Word, Refusal> {
        let spelt_out = |text: &str| self.alphabet.word(&self.alphabet.spelling.spelt_out(text));
        let word = self.alphabet.word(text)?;
        let is_secret = word.keys.len() != self.secret.keys.len()
            && word.keys.len() > 1
            && spelt_out(text) == spelt_out(&self.secret.text);
        Ok(if is_secret { self.secret.clone() } else { word })
    }

    /// Whether `typed` could be the start of a guess at the whole secret. It need not fit the letters that were found,
    /// since a wrong word is one miss, and its letters might be many.
    pub fn could_start_word(&self, typed: &str) -> bool {
        let spelt_out = self.alphabet.letters(&self.alphabet.spelling.spelt_out(&self.secret.text));
        let has_room = self.alphabet.word(typed).is_ok_and(|word| word.keys.len() <= spelt_out.len());
        let has_stray_space = typed.contains(if self.secret.text.contains(' ') { "  " } else { " " });
        // An own list may be in any language.
        has_room && !has_stray_space && (self.is_own() || words::looks_like_a_word(typed))
    }

    /// The places of `word` for the board. `is_seen` gets each letter's index and key, and says whether to
    /// show it.
    pub fn places(&self, word: &Word, is_seen: impl Fn(usize, char) -> bool) -> Vec<Place> {
        let mut letters = 0..;
        let place =
            |(shown, key): (String, Option<char>)| match key.and_then(|key| Some((letters.next()?, key))) {
                Some((index, key)) => Place::Letter { shown, is_seen: is_seen(index, key) },
                None => Place::Punctuation(shown),
            };
        self.alphabet.places(&word.text).into_iter().map(place).collect()
    }

    pub fn is_own(&self) -> bool {
        !self.own.is_empty()
    }

    /// Whether hints may use the list that the secret came from. That would give away the secret of a
    /// one-entry own list, so hints use the built-in words instead.
    pub fn knows_secret(&self) -> bool {
        self.own.len() != 1
    }

    /// The adjective that hints use for the words that they consider.
    pub fn source(&self) -> &'static str {
        if self.knows_secret() { "listed" } else { "dictionary" }
    }

    pub fn is_word(&self, keys: &[char]) -> bool {
        words::is_word(&keys.iter().collect::<String>()) || self.own.iter().any(|word| word.keys == keys)
    }

    /// Whether `word` is the secret, or another known word with the same letters.
    pub fn accepts_as_anagram(&self, word: &Word) -> bool {
        word.is_anagram_of(&self.secret) && self.is_word(&word.keys)
    }

    /// A sentence that tells the player which anagrams win. The dictionary has all the anagrams of the
    /// built-in answers, but may lack those of an own word.
    pub fn winning_words(&self) -> &'static str {
        match self.is_own() {
            false => "Any dictionary word of these letters wins.",
            true => "Find the chosen word. Another anagram wins only if Sameseed knows it.",
        }
    }

    /// The answers of the secret's length that a hint may reason from.
    pub fn known_words(&self) -> Vec<Word> {
        let length = self.secret.keys.len();
        let of_pool = |pool: Pool| pool.words().filter(move |word| word.len() == length).map(Word::listed);
        let mut words: Vec<Word> = match self.own.len() {
            0 => return of_pool(self.pool).collect(),
            1 => Level::ALL.map(Pool::Level).into_iter().flat_map(of_pool).collect(),
            _ => self.own.iter().filter(|word| word.keys.len() == length).cloned().collect(),
        };
        words.retain(|word| word.keys.iter().all(|&key| self.alphabet.has(key)));
        words
    }

    /// The known words and the secret, for reviews.
    pub fn all_words(&self) -> Vec<Word> {
        let mut words = self.known_words();
        if !words.contains(&self.secret) {
            words.push(self.secret.clone());
        }
        words
    }

    /// Every word that [`accepts_as_anagram`](Self::accepts_as_anagram) accepts, starting with the secret.
    pub fn anagrams(&self) -> Vec<Word> {
        let listed = words::all().filter(|word| word.len() == self.secret.keys.len()).map(Word::listed);
        let mut anagrams = vec![self.secret.clone()];
        for word in listed.chain(self.own.iter().cloned()) {
            if word.is_anagram_of(&self.secret) && !anagrams.contains(&word) {
                anagrams.push(word);
            }
        }
        anagrams
    }

    /// Shuffles the secret's letters into an order that spells no known word or, failing that, at least not
    /// the secret.
    pub fn scramble(&self, rng: &mut ChaCha8Rng) -> Vec<Letter> {
        let mut letters = self.alphabet.letters(&self.secret.text);
        let has_one_order = self.secret.count(letters[0].key) == letters.len();
        for shuffles in 1.. {
            letters.shuffle(rng);
            let keys: Vec<char> = letters.iter().map(|letter| letter.key).collect();
            if has_one_order || !self.is_word(&keys) || (shuffles > MAX_SHUFFLES && keys != self.secret.keys)
            {
                break;
            }
        }
        letters
    }

    /// The hint that reveals the secret's first `count` letters. If at most one letter would stay hidden, it
    /// reveals the whole word.
    pub fn reveal(&self, count: usize) -> String {
        if self.reveals_all(count) {
            return format!("Try {}. This hint reveals the whole word.", self.secret);
        }
        format!("This hint reveals a letter: the word starts with {}.", self.start(count))
    }

    pub fn start(&self, count: usize) -> String {
        self.alphabet.letters(&self.secret.text).into_iter().take(count).map(|letter| letter.shown).collect()
    }

    pub fn reveals_all(&self, count: usize) -> bool {
        count + 1 >= self.secret.keys.len()
    }

    pub fn disclosure(&self) -> String {
        format!("The word was {}.", self.secret)
    }
}

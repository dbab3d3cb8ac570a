//! Scramble: put the letters back in order. Any word that uses them all wins.

use rand_chacha::ChaCha8Rng;

use super::{Game, Refusal, Review, Step, Word, capital, game::Answer, vocabulary::Vocabulary};
use crate::engine::text::counted;

#[derive(Clone, Debug)]
pub struct Scramble {
    vocabulary: Vocabulary,
    /// As the secret's draw left it. Each shuffle has its own stretch of the stream from there.
    rng: ChaCha8Rng,
    tried: Vec<Word>,
    revealed: usize,
}

impl Scramble {
    pub(super) fn new(vocabulary: Vocabulary, rng: ChaCha8Rng) -> Self {
        Self { vocabulary, rng, tried: Vec::new(), revealed: 0 }
    }

    /// The letters after so many reshuffles.
    pub fn tiles(&self, shuffles: u32) -> Word {
        let mut rng = self.rng.clone();
        rng.set_word_pos(rng.get_word_pos() + (u128::from(shuffles) << 32));
        self.vocabulary.scramble(&mut rng)
    }

    /// Each place's character and whether it has been revealed. Punctuation shows from the start.
    pub fn places(&self) -> impl Iterator<Item = (char, bool)> {
        let named = self.tried.last().filter(|word| self.vocabulary.accepts_as_anagram(word));
        let word = named.filter(|&word| *word != self.vocabulary.secret).unwrap_or(&self.vocabulary.secret);
        let mut letters = 0;
        word.shown().iter().map(move |&c| {
            letters += usize::from(c.is_alphabetic());
            (c, named.is_some() || !c.is_alphabetic() || letters <= self.revealed)
        })
    }

    pub fn misses(&self) -> impl Iterator<Item = &Word> {
        self.tried.iter().filter(|word| !self.vocabulary.accepts_as_anagram(word))
    }

    fn has_revealed_all(&self) -> bool {
        self.revealed + 1 >= self.vocabulary.secret.keys().len()
    }
}

impl Game for Scramble {
    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = Word::new(text)?;
        guess.check_as_guess(&self.vocabulary.secret, &self.tried)?;
        if let Some(key) = guess.surplus_over(&self.vocabulary.secret) {
            return Err(Refusal::NoSuchTile(capital(key)));
        }
        let mut answer = Answer::to_word(&guess, self.vocabulary.is_word(&guess));
        if guess != self.vocabulary.secret && self.vocabulary.is_word(&guess) {
            answer.feedback += " Any word of these letters wins.";
        }
        self.tried.push(guess);
        Ok(answer)
    }

    fn disclosure(&self) -> String {
        self.vocabulary.disclosure()
    }

    fn deepen_hint(&mut self) -> bool {
        let deepens = !self.has_revealed_all();
        self.revealed += usize::from(deepens);
        deepens
    }

    fn hint(&self) -> String {
        let secret = &self.vocabulary.secret;
        if self.has_revealed_all() {
            return format!("Try {secret}. This hint reveals the whole word.");
        }
        let start: String = secret.letters()[..self.revealed].iter().collect();
        format!("This hint reveals a letter: the word starts with {start}.")
    }

    fn review(&self) -> Review {
        let answers: Vec<String> = self.vocabulary.anagrams().iter().map(Word::to_string).collect();
        let step = |guess: &Word| Step {
            played: guess.to_string(),
            possible: answers.len(),
            better: (!self.vocabulary.is_word(guess)).then(|| answers[0].clone()),
            cost: None,
        };
        // The others are only counted: the dictionary has words that a class should not be handed.
        let summary = match answers.len() - 1 {
            0 => format!("{} is the only word of these letters.", answers[0]),
            others => format!(
                "These letters spell {} and {}.",
                answers[0],
                counted(others, "other word", "other words")
            ),
        };
        Review { summary, steps: self.tried.iter().map(step).collect() }
    }
}

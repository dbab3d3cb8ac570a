//! Hangman, and Scrambled Hangman, in which found letters show in scrambled order and only the word wins.

use super::{
    Game, Mark, Refusal, Review, Step, Word, capital,
    game::{Answer, Effect},
    vocabulary::Vocabulary,
};
use crate::engine::text::counted;

const BY_FREQUENCY: &str = "eariotnslcudpmhgbfywkvxzjq";

#[derive(Clone, Debug)]
pub struct Hangman {
    vocabulary: Vocabulary,
    scramble: Option<Word>,
    /// A letter is a word of one letter.
    tried: Vec<Word>,
}

impl Hangman {
    pub(super) fn new(vocabulary: Vocabulary, scramble: Option<Word>) -> Self {
        Self { vocabulary, scramble, tried: Vec::new() }
    }

    /// Each place's character and whether the player has seen it. Punctuation shows from the start.
    pub fn places(&self) -> impl Iterator<Item = (char, bool)> {
        let named = self.tried.iter().find(|word| self.is_named_by(word));
        let word = named.or(self.scramble.as_ref()).unwrap_or(&self.vocabulary.secret);
        let is_seen = move |c| named.is_some() || Word::key(c).is_none_or(|key| has_letter(&self.tried, key));
        word.shown().iter().map(move |&c| (c, is_seen(c)))
    }

    pub fn mark(&self, key: char) -> Mark {
        match (has_letter(&self.tried, key), self.vocabulary.secret.count(key)) {
            (false, _) => Mark::Unknown,
            (true, 0) => Mark::Out,
            (true, _) => Mark::In,
        }
    }

    pub fn misses(&self) -> impl Iterator<Item = &Word> {
        self.tried.iter().filter(|word| match *word.keys() {
            [key] => self.mark(key) == Mark::Out,
            _ => !self.is_named_by(word),
        })
    }

    /// Scrambled letters cannot tell anagrams apart, so there any of them wins.
    fn is_named_by(&self, word: &Word) -> bool {
        *word == self.vocabulary.secret
            || (self.scramble.is_some() && self.vocabulary.accepts_as_anagram(word))
    }

    fn has_every_letter(&self) -> bool {
        self.vocabulary.secret.keys().iter().all(|&key| has_letter(&self.tried, key))
    }

    fn answer_letter(&self, key: char) -> Answer {
        let letter = capital(key);
        let (effect, feedback) = match self.vocabulary.secret.count(key) {
            0 => (Effect::Miss, format!("No {letter} in the word.")),
            _ if self.has_every_letter() && self.scramble.is_none() => (Effect::Solved, "You got it!".into()),
            _ if self.has_every_letter() => {
                (Effect::Hit, format!("Yes, {letter}. That is every letter: now name the word."))
            }
            count => (Effect::Hit, format!("Yes, {letter} is in {}.", counted(count, "place", "places"))),
        };
        Answer { effect, feedback }
    }

    /// Whether `candidate` would have shown the player what `guess` showed.
    fn fits(&self, candidate: &Word, guess: &Word) -> bool {
        let secret = &self.vocabulary.secret;
        match *guess.keys() {
            [key] if self.scramble.is_some() => candidate.count(key) == secret.count(key),
            [key] => candidate.keys().iter().zip(secret.keys()).all(|(&a, &b)| (a == key) == (b == key)),
            _ => candidate != guess,
        }
    }
}

impl Game for Hangman {
    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = Word::new(text)?;
        if let [key] = *guess.keys() {
            if self.tried.contains(&guess) {
                return Err(Refusal::Repeated(capital(key).into()));
            }
            self.tried.push(guess);
            return Ok(self.answer_letter(key));
        }
        guess.check_as_guess(&self.vocabulary.secret, &self.tried)?;
        let answer = Answer::to_word(&guess, self.is_named_by(&guess));
        self.tried.push(guess);
        Ok(answer)
    }

    fn disclosure(&self) -> String {
        self.vocabulary.disclosure()
    }

    fn hint(&self) -> String {
        let mut possible = self.vocabulary.known_words();
        possible.retain(|word| self.tried.iter().all(|guess| self.fits(word, guess)));
        let source = self.vocabulary.source();
        let fitting =
            counted(possible.len(), &format!("{source} word that fits"), &format!("{source} words that fit"));
        match (likeliest_letter(&possible, &self.tried), possible.as_slice()) {
            (_, [only]) if self.vocabulary.knows_secret() => {
                format!("Try {only}. It is the only listed word that fits.")
            }
            (Some((key, holders)), _) if holders > 0 => {
                format!("Try {}. It is in {holders} of the {fitting}.", capital(key))
            }
            (_, [first, ..]) => format!("Try {first}. It has exactly the letters that you found."),
            (Some((key, _)), []) if !self.has_every_letter() => {
                format!(
                    "Try {}. No {source} word fits, and it is the commonest letter left in English.",
                    capital(key)
                )
            }
            _ => format!(
                "This hint reveals a letter: the word starts with {}.",
                self.vocabulary.secret.letters()[0]
            ),
        }
    }

    fn review(&self) -> Review {
        let mut possible = self.vocabulary.all_words();
        let mut steps = Vec::new();
        for (turn, guess) in self.tried.iter().enumerate() {
            let safe_for = match *guess.keys() {
                [key] => holders(&possible, key),
                _ => usize::from(possible.contains(guess)),
            };
            let (best, best_safe_for) = match likeliest_letter(&possible, &self.tried[..turn]) {
                Some((key, holders)) if holders > 0 && possible.len() > 1 => (capital(key).into(), holders),
                _ => (possible.first().unwrap_or(guess).to_string(), 1),
            };
            let better = (safe_for < best_safe_for).then_some(best);
            steps.push(Step { played: guess.to_string(), possible: possible.len(), better, cost: None });
            possible.retain(|word| self.fits(word, guess));
        }
        Review {
            summary: "The best move is the one least likely to miss, among the listed words that fit.".into(),
            steps,
        }
    }
}

fn has_letter(tried: &[Word], key: char) -> bool {
    tried.iter().any(|word| word.keys() == [key])
}

fn holders(words: &[Word], key: char) -> usize {
    words.iter().filter(|word| word.keys().contains(&key)).count()
}

/// The untried letter that most of the words have, and how many do. Ties go to the commoner letter.
fn likeliest_letter(possible: &[Word], tried: &[Word]) -> Option<(char, usize)> {
    let untried = BY_FREQUENCY.chars().rev().filter(|&key| !has_letter(tried, key));
    untried.map(|key| (key, holders(possible, key))).max_by_key(|&(_, holders)| holders)
}

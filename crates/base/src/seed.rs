//! A seed as people type it: a Java `int`, or a word that stands for its `hashCode()`.

use std::{fmt, str::FromStr};

use super::text::{invisible_name, quoted};
use crate::{hash::hash_code, scanner};

const MAX_SEED_LENGTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    value: i32,
    word: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeedError {
    #[error("The seed is empty. Type a whole number, such as 0, or a word.")]
    Empty,
    #[error("The seed is too long: the limit is {MAX_SEED_LENGTH} characters.")]
    TooLong,
    #[error("The seed {0} A seed that starts like a number must be a Java int.")]
    NotAnInt(#[from] scanner::Mismatch),
}

impl Seed {
    /// Maps random bits to a seed from 1 to `i32::MAX`. The whole range is used because small seeds give
    /// similar first draws.
    pub fn from_entropy(bits: u32) -> Self {
        Self::from((bits % i32::MAX as u32) as i32 + 1)
    }

    pub fn value(&self) -> i32 {
        self.value
    }

    /// A sentence that tells the user which number their word became. `None` if the seed was typed as a
    /// number.
    pub fn explanation(&self) -> Option<String> {
        let word = quoted(self.word.as_ref()?);
        Some(format!("{word} became the number {}, its hashCode() in Java.", self.value))
    }
}

impl From<i32> for Seed {
    fn from(value: i32) -> Self {
        Self { value, word: None }
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if text.is_empty() {
            Err(SeedError::Empty)
        } else if text.chars().nth(MAX_SEED_LENGTH).is_some() {
            Err(SeedError::TooLong)
        } else if starts_like_a_number(text) {
            Ok(scanner::int(text)?.into())
        } else {
            Ok(Self { value: hash_code(text), word: Some(text.into()) })
        }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.word {
            Some(word) => f.write_str(word),
            None => self.value.fmt(f),
        }
    }
}

fn starts_like_a_number(text: &str) -> bool {
    let may_lead = |c| {
        matches!(c, '+' | '-' | '.' | ',' | ' ') || scanner::is_fancy_minus(c) || invisible_name(c).is_some()
    };
    text.trim_start_matches(may_lead).starts_with(char::is_numeric)
}

//! Which codes a game allows.

use sameseed_base::text::quoted;

use super::code::{Code, MAX_DIGITS, MAX_PLACES};

/// The length of a code, its highest digit, and whether a digit may occur twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board {
    places: u8,
    digits: u8,
    repeats: bool,
}

/// Why some text is not a code on this board, in words for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("Enter {places} digits, each from 1 to {highest}.")]
    Empty { places: u8, highest: u8 },
    #[error("{} is not a digit from 1 to {highest}.", quoted(&found.to_string()))]
    BadDigit { found: char, highest: u8 },
    #[error("The code has {places} digits, and that guess has {found}.")]
    WrongLength { places: u8, found: usize },
    #[error("Digits do not repeat on this board, and that guess repeats {digit}.")]
    Repeated { digit: u8 },
}

impl Board {
    /// Four places, digits 1 to 6, repeats allowed.
    pub const CLASSIC: Self = Self { places: 4, digits: 6, repeats: true };

    /// A board of 1 to 5 places and 1 to 8 digits, provided that it has at least one code.
    pub fn new(places: u8, digits: u8, repeats: bool) -> Option<Self> {
        let fits = (1..=MAX_PLACES).contains(&places.into())
            && (1..=MAX_DIGITS).contains(&digits.into())
            && (repeats || places <= digits);
        fits.then_some(Self { places, digits, repeats })
    }

    pub fn places(self) -> u8 {
        self.places
    }

    pub fn digits(self) -> u8 {
        self.digits
    }

    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// Every code, in ascending order. These are the secrets and also the allowed guesses.
    pub fn codes(self) -> Vec<Code> {
        let mut codes = Vec::new();
        let mut odometer = [1; MAX_PLACES];
        loop {
            let code = Code::from_fn(self.places, |place| odometer[place]);
            if self.repeats || code.repeated_digit().is_none() {
                codes.push(code);
            }
            let Some(place) = code.digits().iter().rposition(|&digit| digit < self.digits) else {
                return codes;
            };
            odometer[place] += 1;
            odometer[place + 1..].fill(1);
        }
    }

    /// Reads a code, ignoring any spaces, commas and dashes.
    pub fn parse(self, text: &str) -> Result<Code, CodeError> {
        let (places, highest) = (self.places, self.digits);
        let mut digits = Vec::new();
        for found in text.chars() {
            match found {
                '1'..='9' if found as u8 - b'0' <= highest => digits.push(found as u8 - b'0'),
                ',' | '-' | '–' | '—' => {}
                _ if found.is_whitespace() => {}
                _ => return Err(CodeError::BadDigit { found, highest }),
            }
        }
        match digits.len() {
            0 => return Err(CodeError::Empty { places, highest }),
            found if found != usize::from(places) => {
                return Err(CodeError::WrongLength { places, found });
            }
            _ => {}
        }
        let code = Code::from_fn(places, |place| digits[place]);
        match code.repeated_digit() {
            Some(digit) if !self.repeats => Err(CodeError::Repeated { digit }),
            _ => Ok(code),
        }
    }
}

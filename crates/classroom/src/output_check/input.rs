//! The input of a piped run, as the student gives it.

use sameseed_base::scanner::{self, Mismatch};

#[derive(Clone, Debug, Default)]
pub(super) struct Input {
    numbers: Vec<i32>,
    /// The first token that is not an `int`. Nothing after it is read.
    pub mismatch: Option<Mismatch>,
    /// The index in `numbers` at which the last run stopped reading.
    read: usize,
}

impl Input {
    pub(super) fn of_numbers(numbers: &[i32]) -> Self {
        Self { numbers: numbers.into(), ..Self::default() }
    }

    /// Reads numbers as `Scanner` does, and also accepts commas or semicolons between them.
    pub(super) fn parse(text: &str) -> Self {
        let mut input = Self::default();
        for word in text.split(|c: char| c.is_whitespace() || matches!(c, ';' | '"' | '\'' | '\u{feff}')) {
            let is_list = scanner::int(word).is_err();
            for token in word.split(|c| is_list && c == ',').filter(|token| !token.is_empty()) {
                match scanner::int(token) {
                    Ok(number) => input.numbers.push(number),
                    Err(mismatch) => return Self { mismatch: Some(mismatch), ..input },
                }
            }
        }
        input
    }

    /// The input that a launch line carries: `java Guess <<< "0 50 61"`.
    pub(super) fn of_launch(line: &str) -> Option<Self> {
        Some(Self::parse(line.split_once("<<<")?.1))
    }

    /// The input for the next run, which read `count` numbers. Runs may share one input or each have their own.
    pub(super) fn take(&mut self, seed: Option<i32>, count: usize) -> &[i32] {
        let continues = seed.is_some() && self.numbers.get(self.read).copied() == seed;
        let start = if continues { self.read } else { 0 };
        self.read = start + count;
        &self.numbers[start..]
    }
}

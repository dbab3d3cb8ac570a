//! Tells a rival answer from another value that a program shows, by the words in front of it. `Initials: RS` beside a
//! username is not a second username, but `Or perhaps: RS` and a bare `RS` are.

use std::{collections::HashMap, ops::Range, sync::LazyLock};

use regex_lite::Regex;

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

static OFFERS_A_CHOICE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(or|either|also|perhaps|maybe|might|could|possib\w*|guess|try|attempt|option|choice|candidate|alternative|an?other|second|version)\b",
    )
});
static NAMES_THE_ANSWER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(answer|result|output|final|user ?name|clamped|random)\b"));
static STATES_THE_ANSWER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(the |your )?(answer|result|user ?name|clamped( value| number)?|random (number|value|integer))( is)?$",
    )
});

/// The label of each value in an output.
pub struct Labels<'a> {
    text: &'a str,
    /// By the byte offset of its value. A label is in lower case, and has only words of two letters or more.
    labels: HashMap<usize, String>,
    counts: HashMap<String, usize>,
}

impl<'a> Labels<'a> {
    /// `values` are the bytes of the answer and of everything that could be taken for one, in order.
    pub fn of(text: &'a str, values: impl Iterator<Item = Range<usize>>) -> Self {
        let (mut labels, mut counts, mut end) = (HashMap::new(), HashMap::new(), 0);
        for value in values {
            let mut lines = text[end..value.start].rsplit('\n');
            let own = words(lines.next().unwrap_or_default());
            let label = lines
                .next()
                .filter(|above| own.is_empty() && above.trim_end().ends_with(':'))
                .map_or(own, words);
            *counts.entry(label.clone()).or_default() += 1;
            labels.insert(value.start, label);
            end = value.end;
        }
        Self { text, labels, counts }
    }

    /// Whether the value at this offset has a label of its own, which says that it is something other than the answer.
    /// `is_a_step` says that the value is a known step towards the answer, so its label may mention that.
    pub fn sets_apart(&self, at: usize, is_a_step: bool) -> bool {
        let label = &self.labels[&at];
        !label.is_empty()
            && self.counts[label] == 1
            && !OFFERS_A_CHOICE.is_match(label)
            && (is_a_step || !NAMES_THE_ANSWER.is_match(label))
    }

    /// Whether this value ends a sentence that says that it is the answer, such as `The result is 5`.
    pub fn states_as_answer(&self, value: Range<usize>) -> bool {
        let rest = self.text[value.end..].lines().next().unwrap_or_default();
        STATES_THE_ANSWER.is_match(&self.labels[&value.start]) && !rest.contains(char::is_alphanumeric)
    }
}

fn words(text: &str) -> String {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| word.len() > 1)
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

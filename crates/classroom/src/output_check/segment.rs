//! Splits a run into segments, each of which could come from one `print` or one read. Segments whose words are
//! recognised get their kind here, and `classify` decides the rest by their position.

use sameseed_base::{guess::Clue, scanner};

use super::phrase::{self, OPENINGS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SegmentKind {
    SeedPrompt,
    SeedEcho,
    GuessPrompt,
    /// A hint, with its direction if its words show one.
    Hint(Option<Clue>),
    Win,
    Typed,
    /// A number at the end of a line, which may have been typed or printed.
    Number,
    Extra,
}

impl SegmentKind {
    pub(super) fn is_prompt(self) -> bool {
        matches!(self, Self::SeedPrompt | Self::GuessPrompt)
    }

    /// Whether this answers a guess.
    pub(super) fn is_reply(self) -> bool {
        matches!(self, Self::Hint(_) | Self::Win)
    }

    /// Whether this answers any input, the seed included.
    pub(super) fn is_answer(self) -> bool {
        self.is_reply() || self == Self::SeedEcho
    }
}

#[derive(Clone, Debug)]
pub(super) struct Segment {
    pub kind: SegmentKind,
    /// The text, with its newline if it ends a line.
    pub text: String,
}

impl Segment {
    pub(super) fn ends_line(&self) -> bool {
        self.text.ends_with('\n')
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether this is text that has not been classified yet.
    pub(super) fn is_unnamed(&self) -> bool {
        self.kind == SegmentKind::Extra && !self.is_blank()
    }

    /// Whether the text ends in `:`, `?` or `>`, as a prompt does.
    pub(super) fn asks(&self) -> bool {
        self.text.trim_end().ends_with(is_question_end)
    }

    pub(super) fn typed_numbers(&self) -> impl Iterator<Item = i32> {
        self.text.split_ascii_whitespace().filter_map(|token| scanner::int(token).ok())
    }
}

/// Splits a text into segments. Joining them gives exactly the same text again.
pub(super) fn cut(text: &str) -> Vec<Segment> {
    let mut segments = Vec::new();
    for line in text.split_inclusive('\n') {
        let (mut start, mut has_text) = (0, false);
        for (at, c) in line.char_indices() {
            if has_text && !c.is_whitespace() && starts_segment(&line[start..at], &line[at..]) {
                push(&mut segments, &line[start..at]);
                start = at;
            }
            has_text |= !c.is_whitespace();
        }
        push(&mut segments, &line[start..]);
    }
    segments
}

fn starts_segment(before: &str, rest: &str) -> bool {
    let opens =
        |opening: &&str| rest.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening));
    before.trim_end().ends_with(is_question_end) && !rest.starts_with(is_question_end)
        || OPENINGS.iter().any(opens)
}

fn is_question_end(c: char) -> bool {
    matches!(c, ':' | '?' | '>')
}

fn push(segments: &mut Vec<Segment>, text: &str) {
    let (words, number) = text.split_at(number_start(text));
    if !words.is_empty() {
        segments.push(Segment { kind: kind_of(words), text: words.into() });
    }
    if !number.is_empty() {
        segments.push(Segment { kind: SegmentKind::Number, text: number.into() });
    }
}

/// Where the number that ends a line starts, or the length of the text if there is none.
fn number_start(text: &str) -> usize {
    let line = text.trim_end();
    if !text.ends_with('\n') || !line.ends_with(|c: char| c.is_ascii_digit()) {
        return text.len();
    }
    if line.split_ascii_whitespace().all(|token| scanner::int(token).is_ok()) {
        return 0;
    }
    let words = line.trim_end_matches(|c: char| c.is_ascii_digit());
    let ends_range = ["and ", "to ", "1-", "1 - "].iter().any(|link| words.ends_with(link));
    match line[words.len()..].strip_prefix("100") {
        Some("") if ends_range => text.len(),
        Some(typed) if ends_range => line.len() - typed.len(),
        _ => words.len() - usize::from(words.ends_with(" -")),
    }
}

fn kind_of(text: &str) -> SegmentKind {
    let letters = phrase::letters(text);
    if phrase::is_guess_prompt(&letters) {
        SegmentKind::GuessPrompt
    } else if phrase::is_seed_prompt(&letters) {
        SegmentKind::SeedPrompt
    } else if phrase::is_seed_echo(&letters) {
        SegmentKind::SeedEcho
    } else if let Some(clue) = phrase::hint(text) {
        SegmentKind::Hint(clue)
    } else if phrase::is_win(text) {
        SegmentKind::Win
    } else {
        SegmentKind::Extra
    }
}

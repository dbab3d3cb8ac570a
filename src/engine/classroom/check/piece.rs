//! Cuts a run into pieces, each of which one `print` or one read might have left, and names those
//! that their words give away. `roles` names the rest by their place.

use super::phrase::{self, OPENINGS};
use crate::engine::{games::guess::Clue, java::scanner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    SeedPrompt,
    SeedEcho,
    GuessPrompt,
    /// With its direction, if its words show one.
    Hint(Option<Clue>),
    Win,
    Typed,
    /// Ends a line, and may have been typed or printed.
    Number,
    Extra,
}

impl Role {
    pub(super) fn is_prompt(self) -> bool {
        matches!(self, Self::SeedPrompt | Self::GuessPrompt)
    }

    /// True for an answer to a guess.
    pub(super) fn is_reply(self) -> bool {
        matches!(self, Self::Hint(_) | Self::Win)
    }

    /// True for an answer to any input.
    pub(super) fn is_answer(self) -> bool {
        self.is_reply() || self == Self::SeedEcho
    }
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub role: Role,
    /// With its newline, if it ends a line.
    pub text: String,
}

impl Piece {
    pub(super) fn ends_line(&self) -> bool {
        self.text.ends_with('\n')
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// True for text that has no role yet.
    pub(super) fn is_unnamed(&self) -> bool {
        self.role == Role::Extra && !self.is_blank()
    }

    /// True if it ends as a question does.
    pub(super) fn asks(&self) -> bool {
        self.text.trim_end().ends_with(is_question_end)
    }

    pub(super) fn typed_numbers(&self) -> impl Iterator<Item = i32> {
        self.text.split_ascii_whitespace().filter_map(|token| scanner::int(token).ok())
    }
}

/// The pieces, put together, are the text again.
pub(super) fn cut(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for line in text.split_inclusive('\n') {
        let (mut start, mut has_text) = (0, false);
        for (at, c) in line.char_indices() {
            if has_text && !c.is_whitespace() && starts_piece(&line[start..at], &line[at..]) {
                push(&mut pieces, &line[start..at]);
                start = at;
            }
            has_text |= !c.is_whitespace();
        }
        push(&mut pieces, &line[start..]);
    }
    pieces
}

fn starts_piece(before: &str, rest: &str) -> bool {
    let opens =
        |opening: &&str| rest.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening));
    before.trim_end().ends_with(is_question_end) && !rest.starts_with(is_question_end)
        || OPENINGS.iter().any(opens)
}

fn is_question_end(c: char) -> bool {
    matches!(c, ':' | '?' | '>')
}

fn push(pieces: &mut Vec<Piece>, text: &str) {
    let (words, number) = text.split_at(number_start(text));
    if !words.is_empty() {
        pieces.push(Piece { role: role_of(words), text: words.into() });
    }
    if !number.is_empty() {
        pieces.push(Piece { role: Role::Number, text: number.into() });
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

fn role_of(text: &str) -> Role {
    let letters = phrase::letters(text);
    if phrase::is_guess_prompt(&letters) {
        Role::GuessPrompt
    } else if phrase::is_seed_prompt(&letters) {
        Role::SeedPrompt
    } else if phrase::is_seed_echo(&letters) {
        Role::SeedEcho
    } else if let Some(clue) = phrase::hint(text) {
        Role::Hint(clue)
    } else if phrase::is_win(text) {
        Role::Win
    } else {
        Role::Extra
    }
}

//! The keys on screen, as plain data. Each carries what pressing it does, so the page needs no rules.

use super::{Mark, alphabet::Alphabet, spelling::graphemes, word::Letter};

const MAX_DRAFT_LENGTH: usize = 60;

/// The move that is being written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub text: String,
    /// The tiles that were tapped, which tells equal ones apart.
    pub tiles: Vec<usize>,
    /// Whether letter keys do their other job: typing the word in Hangman, and marking in Word Mastermind.
    pub is_shifted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keyboard {
    pub entry: Entry,
    pub placeholder: &'static str,
    pub rows: Vec<Vec<Key>>,
    /// Scramble's tiles, which lie on the board.
    pub rack: Vec<Key>,
}

/// What the player types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Digits,
    Text,
    /// A letter typed outside the field is a guess by itself.
    Letters,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub face: String,
    pub state: KeyState,
    pub press: Press,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyState {
    Marked(Mark),
    Peg,
    /// A tile that is in the draft.
    Used,
    /// A place in a pattern, counted from 1.
    Place(usize),
    Enter,
    Delete,
    /// A wide key with words on it, and whether it is switched on.
    Command(Option<bool>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Write(Draft),
    /// Makes this move at once.
    Play(String),
    Enter,
    CycleMark(char),
}

impl Draft {
    pub(super) fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }
}

impl Key {
    /// Adds `face` to the draft, up to `limit` characters.
    pub(super) fn typing(face: &str, state: KeyState, draft: &Draft, limit: usize) -> Self {
        let has_room = draft.text.chars().nth(limit - 1).is_none();
        let text = if has_room { [&draft.text, face].concat() } else { draft.text.clone() };
        Self { face: face.into(), state, press: Press::Write(draft.with_text(text)) }
    }

    pub(super) fn letter(letter: &Letter, mark: Mark, draft: &Draft) -> Self {
        Self::typing(&letter.shown, KeyState::Marked(mark), draft, MAX_DRAFT_LENGTH)
    }

    pub(super) fn command(face: &str, press: Press) -> Self {
        Self { face: face.into(), state: KeyState::Command(None), press }
    }

    pub(super) fn enter() -> Self {
        Self { face: "Enter".into(), state: KeyState::Enter, press: Press::Enter }
    }

    /// On an empty draft, it ends a shift.
    pub(super) fn delete(draft: &Draft) -> Self {
        let shorter = match graphemes(&draft.text).last() {
            Some(last) => draft.with_text(draft.text[..draft.text.len() - last.len()].into()),
            None => Draft::default(),
        };
        Self { face: "⌫".into(), state: KeyState::Delete, press: Press::Write(shorter) }
    }
}

impl Keyboard {
    pub(super) fn new(entry: Entry, placeholder: &'static str, rows: Vec<Vec<Key>>) -> Self {
        Self { entry, placeholder, rows, rack: Vec::new() }
    }

    /// Rows of keys that type, then Delete and Enter.
    pub(super) fn typing(
        entry: Entry,
        placeholder: &'static str,
        mut rows: Vec<Vec<Key>>,
        draft: &Draft,
    ) -> Self {
        rows.push(vec![Key::delete(draft), Key::enter()]);
        Self::new(entry, placeholder, rows)
    }

    /// An alphabet's rows, with Enter and Delete at the ends of the lowest that has room.
    pub(super) fn letters(
        entry: Entry,
        placeholder: &'static str,
        alphabet: &Alphabet,
        draft: &Draft,
        key: impl Fn(&Letter) -> Key,
    ) -> Self {
        let mut rows: Vec<Vec<Key>> =
            alphabet.rows().map(|row| row.into_iter().map(&key).collect()).collect();
        let Some(row) = rows.iter_mut().rfind(|row| row.len() <= 9) else {
            return Self::typing(entry, placeholder, rows, draft);
        };
        row.insert(0, Key::enter());
        row.push(Key::delete(draft));
        Self::new(entry, placeholder, rows)
    }
}

//! The keys on screen, as plain data. Each carries what pressing it does, so the page needs no rules.

use super::{Mark, alphabet::Alphabet, spelling::graphemes, word::Letter};

const MAX_DRAFT_LENGTH: usize = 60;

/// The move that the player is typing, before it is entered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub text: String,
    /// The indexes of the Scramble tiles that were tapped, to distinguish tiles with the same letter.
    pub tiles: Vec<usize>,
    /// Whether the letter keys are in their second mode: typing a whole word in Hangman, or marking letters
    /// in Word Mastermind.
    pub is_shifted: bool,
    /// Whether the text is a [run of quick keys](crate::typing), which may be a word or separate letters.
    pub is_waiting: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keyboard {
    pub entry: Entry,
    pub placeholder: &'static str,
    pub rows: Vec<Vec<Key>>,
    /// Keys that are drawn on the board instead of in the keyboard: Scramble's tiles, or Reversed Hangman's places.
    pub rack: Vec<Key>,
}

/// The kind of input that a game takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Digits,
    Text,
    /// Single letters: one that is typed outside the text field is a whole guess.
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
    /// A position in Reversed Hangman's pattern, counted from 1. An earlier answer may have filled it.
    Place {
        number: usize,
        is_filled: bool,
    },
    Enter,
    Delete,
    /// A wide key with a text label. For a toggle, the value says whether it is on.
    Command(Option<bool>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    /// Replaces the draft with this one.
    Write(Draft),
    /// Makes this move at once.
    Play(String),
    Enter,
    CycleMark(char),
}

impl Draft {
    pub fn has_waiting_letters(&self) -> bool {
        self.is_waiting && !self.text.is_empty()
    }

    /// What Backspace leaves of waiting letters. The first has been guessed already, so it does not wait alone.
    #[must_use]
    pub fn without_last_waiting_letter(mut self) -> Self {
        self.text.pop();
        if self.text.chars().count() > 1 { self } else { Self::default() }
    }

    pub(super) fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }
}

impl Key {
    /// A key that appends `face` to the draft, unless the draft already has `limit` characters.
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

    /// The Delete key. On an empty draft, it turns `is_shifted` off.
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

    /// A keyboard of the given rows, plus a last row with Delete and Enter.
    pub(super) fn typing(
        entry: Entry,
        placeholder: &'static str,
        mut rows: Vec<Vec<Key>>,
        draft: &Draft,
    ) -> Self {
        rows.push(vec![Key::delete(draft), Key::enter()]);
        Self::new(entry, placeholder, rows)
    }

    /// A keyboard of an alphabet's rows. Enter and Delete go at the ends of the lowest row that has room.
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

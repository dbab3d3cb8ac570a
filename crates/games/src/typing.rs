//! What a run of quick keys on a physical keyboard means in Hangman.
//!
//! A letter key is a guess, but a player who knows the word will just type it. So the first letter of a run is guessed
//! at once, and the run then waits in the field for as long as it could be a word. Only Enter guesses it as a word.

use super::{
    Play,
    keyboard::{Draft, Entry},
};

/// A longer gap between two keys ends a run, in milliseconds.
const PAUSE: f64 = 450.0;

/// What the page does with a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    /// Each of these letters is a guess, and the field is cleared.
    Letters(String),
    Write(Draft),
    /// The key was meant for a word that has been found, so it does nothing.
    Late,
    /// The key is no part of a run.
    Other,
}

#[derive(Default)]
pub struct Run {
    phase: Phase,
    /// When the last key was pressed, in milliseconds.
    at: f64,
    /// The stage in which the run began.
    stage: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Idle,
    /// This letter has been guessed, and may be the start of a word.
    First(char),
    /// The run cannot be a word.
    Letters,
}

impl Run {
    /// Takes a key that was pressed outside the field. Enter is `\n`, and `entry` is the keyboard's for this draft.
    pub fn press(&mut self, key: char, at: f64, play: &Play, draft: &Draft, entry: Entry) -> Typed {
        if at - self.at > PAUSE {
            self.phase = Phase::Idle;
        }
        self.at = at;
        let is_over = play.outcome().is_some();
        let is_late = self.phase != Phase::Idle && (is_over || play.stage_index() != self.stage);
        if key == '\n' {
            self.phase = Phase::Idle;
        }
        if is_late || is_over || key == '\n' {
            return if is_late { Typed::Late } else { Typed::Other };
        }

        self.stage = play.stage_index();
        let guesses_letters = entry == Entry::Letters || draft.has_waiting_letters();
        let typed = match self.phase {
            _ if draft.has_waiting_letters() => format!("{}{key}", draft.text),
            Phase::First(first) => format!("{first}{key}"),
            Phase::Letters if guesses_letters => return Typed::Letters(letters_of(key.to_string().chars())),
            Phase::Letters => return Typed::Late,
            Phase::Idle if guesses_letters && key.is_alphanumeric() => {
                self.phase = Phase::First(key);
                return Typed::Letters(key.into());
            }
            Phase::Idle => return Typed::Other,
        };
        if play.stage().game.could_start_word(&typed) {
            self.phase = Phase::Idle;
            Typed::Write(Draft { text: typed, is_waiting: guesses_letters, ..Draft::default() })
        } else {
            self.phase = Phase::Letters;
            if guesses_letters { Typed::Letters(unplayed_letters(&typed)) } else { Typed::Late }
        }
    }
}

/// The letters of a waiting run that are still to be guessed, each once. Its first was guessed when it was typed.
pub fn unplayed_letters(run: &str) -> String {
    letters_of(run.chars()).chars().skip(1).collect()
}

fn letters_of(keys: impl Iterator<Item = char>) -> String {
    let mut letters = String::new();
    for key in keys.filter(|key| key.is_alphanumeric()) {
        if !letters.to_lowercase().contains(&key.to_lowercase().to_string()) {
            letters.push(key);
        }
    }
    letters
}

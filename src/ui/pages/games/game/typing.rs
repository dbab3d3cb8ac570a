//! Lets a player type wherever the focus is.
//!
//! In Hangman a letter key is a guess, but a player who knows the word will just type it. So the first of a quick
//! run of letters is guessed at once, and while the run looks like a word the rest wait in the field. After a pause,
//! a run as long as the secret is one guess, and a shorter one is a guess for each letter.

use std::time::Duration;

use leptos::{ev, html::Input, prelude::*};
use sameseed_games::{
    Move,
    board::Place,
    keyboard::{Draft, Entry},
    words::looks_like_a_word,
};
use web_sys::Element;

use super::GameState;

const PAUSE: Duration = Duration::from_millis(450);

pub fn listen(state: GameState, field: NodeRef<Input>) {
    let burst = Burst { state, letters: StoredValue::default(), timer: StoredValue::default() };
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_in = |selector| event_target::<Element>(&event).matches(selector).unwrap_or(false);
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if state.is_over.get_untracked()
            || is_shortcut
            || event.repeat()
            || is_in("input[type=text], textarea")
        {
            return;
        }
        let key = event.key();
        let character = key.parse::<char>().ok().filter(|c| c.is_alphanumeric() || *c == '-');
        let guesses_letters = burst.is_waiting() || state.keyboard.read_untracked().entry == Entry::Letters;
        match character {
            Some(letter) if guesses_letters => {
                event.prevent_default();
                burst.add(letter);
            }
            None if key == "Enter" && (burst.is_waiting() || !is_in("a, button, summary")) => {
                event.prevent_default();
                burst.take();
                _ = state.submit();
            }
            None if key == "Escape" => {
                burst.take();
                state.write(Draft::default());
            }
            None if key != "Backspace" || guesses_letters && !burst.is_waiting() => {}
            // The key then lands in the field by itself.
            _ => {
                burst.take();
                field.get_untracked().map(|field| field.focus());
            }
        }
    });
    on_cleanup(move || listener.remove());
}

/// Letters typed without a pause.
#[derive(Clone, Copy)]
struct Burst {
    state: GameState,
    letters: StoredValue<String>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Burst {
    fn is_waiting(self) -> bool {
        self.letters.read_value().chars().count() > 1
    }

    fn add(self, letter: char) {
        let earlier = self.take();
        let mut letters = format!("{earlier}{letter}");
        // A class's list may be in any language.
        let is_own = self.state.puzzle.read_untracked().settings.own.is_some();
        if !earlier.is_empty() && (is_own || looks_like_a_word(&letters)) {
            self.state.text.set(letters.clone());
        } else {
            self.guess_each(letters.chars().skip(usize::from(!earlier.is_empty())));
            letters = letter.into();
        }
        self.letters.set_value(letters);
        self.timer.set_value(set_timeout_with_handle(move || self.end(), PAUSE).ok());
    }

    fn end(self) {
        // The page may have been left, or a tap may have changed the field.
        let Some(text) = self.state.text.try_get_untracked() else { return };
        let letters = self.take();
        if letters.chars().count() < 2 || text != letters {
            return;
        }
        if letters.chars().count() >= self.secret_length() {
            _ = self.state.submit();
        } else {
            self.guess_each(letters.chars().skip(1));
        }
    }

    fn take(self) -> String {
        self.timer.get_value().inspect(TimeoutHandle::clear);
        std::mem::take(&mut self.letters.write_value())
    }

    fn guess_each(self, letters: impl Iterator<Item = char>) {
        self.state.text.set(String::new());
        for letter in letters {
            // One of them may have ended the game or its stage.
            if !self.state.is_over.get_untracked()
                && self.state.keyboard.read_untracked().entry == Entry::Letters
            {
                _ = self.state.make(Move::Guess(letter.into()));
            }
        }
    }

    fn secret_length(self) -> usize {
        let board = self.state.play.with_untracked(|play| play.stage().game.board(&play.notes));
        board.places().iter().filter(|place| matches!(place, Place::Letter { .. })).count()
    }
}

//! Lets a player type wherever the focus is.

use leptos::{ev, html::Input, prelude::*};
use web_sys::Element;

use super::GameState;
use crate::engine::games::{Move, board::KeyPurpose};

pub fn listen(state: GameState, field: NodeRef<Input>) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_in = |selector| event_target::<Element>(&event).matches(selector).unwrap_or(false);
        let guesses_letters = state.keys.read_untracked().purpose == KeyPurpose::Letters;
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if state.is_over.get_untracked()
            || is_shortcut
            || event.repeat()
            || is_in("input[type=text], textarea")
        {
            return;
        }
        let key = event.key();
        let character = key.parse::<char>().ok();
        if guesses_letters && character.is_some_and(char::is_alphabetic) {
            event.prevent_default();
            _ = state.make(Move::Guess(key));
        } else if key == "Enter" && !is_in("a, button, summary") && !state.draft.read_untracked().is_empty() {
            _ = state.submit_draft();
        } else if !guesses_letters
            && (key == "Backspace" || character.is_some_and(char::is_alphanumeric))
            && let Some(field) = field.get_untracked()
        {
            // The key then lands in the field by itself.
            _ = field.focus();
        }
    });
    on_cleanup(move || listener.remove());
}

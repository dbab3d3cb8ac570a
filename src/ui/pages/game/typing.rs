//! Lets a player type wherever the focus is.

use leptos::{ev, html::Input, prelude::*};
use web_sys::Element;

use super::Sitting;
use crate::engine::games::{Kind, Move};

pub(super) fn listen(sitting: Sitting, field: NodeRef<Input>) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_in = |selector| event_target::<Element>(&event).matches(selector).unwrap_or(false);
        let kind = sitting.play.read_untracked().stage().kind();
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if sitting.is_over.get_untracked()
            || is_shortcut
            || event.repeat()
            || is_in("input[type=text], textarea")
        {
            return;
        }
        let key = event.key();
        let character = key.parse::<char>().ok();
        if kind == Kind::Hangman && character.is_some_and(char::is_alphabetic) {
            event.prevent_default();
            _ = sitting.make(Move::Guess(key));
        } else if key == "Enter" && !is_in("a, button, summary") && !sitting.draft.read_untracked().is_empty()
        {
            _ = sitting.submit_draft();
        } else if kind != Kind::Hangman
            && (key == "Backspace" || character.is_some_and(char::is_alphanumeric))
            && let Some(field) = field.get_untracked()
        {
            // The key then lands in the field by itself.
            _ = field.focus();
        }
    });
    on_cleanup(move || listener.remove());
}

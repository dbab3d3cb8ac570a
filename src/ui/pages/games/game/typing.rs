//! Lets a player type wherever the focus is. [`Run`] has the rules for Hangman's letters.

use leptos::{
    ev::{self, KeyboardEvent},
    html::Input,
    prelude::*,
};
use sameseed_games::{
    keyboard::{Draft, Entry},
    typing::{Run, Typed},
};
use web_sys::Element;

use super::GameState;
use crate::ui::browser::focus;

const CONTROLS: &str = "a, button, summary, input";

pub fn listen(state: GameState, field: NodeRef<Input>) {
    let run = StoredValue::new(Run::default());
    let listener = window_event_listener(ev::keydown, move |event| {
        let (key, is_on_control) = (event.key(), is_in(&event, CONTROLS));
        let character = if key == "Enter" { Some('\n') } else { key.parse::<char>().ok() };
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let presses_control = is_on_control && matches!(character, Some('\n' | ' '));
        let clears_entry = key == "Escape" && is_in(&event, ".entry input");
        let is_in_field = is_in(&event, "input[type=text], textarea") && !clears_entry;
        if is_shortcut || presses_control || is_in_field || event.repeat() {
            return;
        }

        let (draft, entry) = untrack(|| (state.draft(), state.keyboard.read().entry));
        let press = |key| {
            run.write_value().press(key, event.time_stamp(), &state.play.read_untracked(), &draft, entry)
        };
        match character.map_or(Typed::Other, press) {
            Typed::Letters(letters) => state.guess_letters(&letters),
            Typed::Write(draft) => {
                state.alert.clear();
                state.write(draft);
            }
            Typed::Late => {}
            Typed::Other if state.is_over.get_untracked() => return,
            Typed::Other => match key.as_str() {
                "Enter" => _ = state.submit(),
                "Escape" => state.write(Draft::default()),
                "Backspace" if draft.has_waiting_letters() => {
                    state.write(draft.without_last_waiting_letter())
                }
                // It would scroll the game off the screen.
                " " if draft.text.is_empty() => {}
                _ => {
                    let is_text = character.is_some_and(|c| c.is_alphanumeric() || " -".contains(c));
                    if entry != Entry::Letters && (is_text || key == "Backspace") {
                        // The key then lands in the field by itself.
                        field.get_untracked().map(|field| field.focus());
                    }
                    return;
                }
            },
        }
        event.prevent_default();
        // A control that kept the focus would take the Space or the Enter that comes next, or the next letter.
        if is_on_control && (character.is_some() || clears_entry) {
            focus::move_to(".feedback");
        }
    });
    on_cleanup(move || listener.remove());
}

fn is_in(event: &KeyboardEvent, selector: &str) -> bool {
    event_target::<Element>(event).matches(selector).unwrap_or(false)
}

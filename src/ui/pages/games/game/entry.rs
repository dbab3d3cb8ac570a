//! The one place where a move is written, whether by the keys on screen or by a keyboard.

use leptos::{ev::SubmitEvent, prelude::*};
use sameseed_games::{Mode, Refusal, keyboard::Entry};

use super::{GameState, typing};
use crate::ui::{
    browser::focus,
    widgets::{InputMode, TextInput},
};

#[component]
pub fn EntryField() -> impl IntoView {
    let state @ GameState { puzzle, keyboard, text, is_over, .. } = expect_context();
    let field = NodeRef::new();
    typing::listen(state, field);

    let is_reversed = move || puzzle.read().settings.mode == Mode::Reversed;
    let label = Signal::derive(move || if is_reversed() { "Your answer" } else { "Your guess" });
    let placeholder = Signal::derive(move || {
        if is_over.get() { "The game is over" } else { keyboard.read().placeholder }.to_owned()
    });
    let wants_own_keyboard = RwSignal::new(false);
    let input_mode = Signal::derive(move || match keyboard.read().entry {
        _ if !wants_own_keyboard.get() => InputMode::None,
        Entry::Digits => InputMode::Digits,
        Entry::Text | Entry::Letters => InputMode::Text,
    });
    let switch_keyboard = move |_| {
        wants_own_keyboard.set(!wants_own_keyboard.get());
        // A phone opens its keyboard only during the tap, so the attribute cannot wait for the next update.
        if let Some(field) = field.get() {
            field.set_input_mode(input_mode.get().attribute());
            _ = field.focus();
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let was_shifted = state.draft().is_shifted;
        match (state.submit(), field.get()) {
            // A small edit cannot fix these guesses, so the text is selected and the next move replaces it.
            (Err(Refusal::Repeated(_) | Refusal::OutOfRange(_) | Refusal::Contradiction(_)), Some(field)) => {
                field.select()
            }
            // Once the field loses the focus, each letter key is a guess again.
            (Ok(()), _) if was_shifted && keyboard.read().entry == Entry::Letters => {
                _ = focus::move_to(".feedback")
            }
            _ => {}
        }
    };

    view! {
        <form class="entry" class:idle=move || keyboard.read().entry == Entry::Letters on:submit=submit>
            <button
                type="button"
                class="own-keyboard"
                aria-label="Use this device’s keyboard"
                aria-pressed=move || wants_own_keyboard.get().to_string()
                on:click=switch_keyboard
            >
                <svg viewBox="0 0 24 24" aria-hidden="true"><path class="ink" d="M2 6h20v12H2Zm4 4h.1m4 0h.1m4 0h.1m4 0h.1M8 14.5h8" /></svg>
            </button>
            <TextInput label text input_mode placeholder node_ref=field on:click=move |_| _ = state.begin_word() on:focusin=move |_| state.stop_waiting() />
            <button type="submit">{move || if is_reversed() { "Answer" } else { "Guess" }}</button>
        </form>
    }
}

//! The choice that a player has while quickly typed letters wait in Hangman's field.

use leptos::prelude::*;
use sameseed_games::{keyboard::Draft, typing::unplayed_letters};

use super::GameState;
use crate::ui::widgets::announce;

const QUESTION: &str = "Is that a word, or separate letters?";

#[component]
pub fn WaitingChoice() -> impl IntoView {
    let state @ GameState { play, text, .. } = expect_context();
    // In a phrase, one space is part of the guess.
    let space = move || match play.read().stage().game.could_start_word(&(text.get() + " ")) {
        true => "Space, twice",
        false => "Space",
    };
    announce(&format!("{QUESTION} Enter guesses the word. {} guesses each letter.", untrack(space)));

    view! {
        <div class="waiting" role="group" aria-label=QUESTION>
            <p>{QUESTION}</p>
            <button type="button" class="primary" on:click=move |_| _ = state.submit()>
                "As a word" <kbd>"Enter"</kbd>
            </button>
            <button type="button" on:click=move |_| state.guess_letters(&unplayed_letters(&text.get()))>
                "As letters" <kbd>{space}</kbd>
            </button>
            <button type="button" on:click=move |_| state.write(Draft::default())>"Clear" <kbd>"Esc"</kbd></button>
        </div>
    }
}

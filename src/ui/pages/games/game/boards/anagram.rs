use leptos::prelude::*;
use sameseed_games::{board::BoardView, keyboard::Draft};

use super::{
    super::{
        keys::Rack,
        tiles::{Phrase, spelt},
    },
    Chips, GameState,
};
use crate::ui::widgets::{Button, announce};

/// The tiles to tap, and at the end the answer.
#[component]
pub fn Anagram(board: Memo<BoardView>) -> impl IntoView {
    let state: GameState = expect_context();
    let places = Memo::new(move |_| board.read().places().to_vec());
    let shuffle = move || {
        state.edit_notes(|notes| notes.shuffles = notes.shuffles.wrapping_add(1));
        announce(&spelt(state.keyboard.read().rack.iter().map(|tile| tile.face.as_str())));
    };
    view! {
        <Show when=move || !state.shows_ending.get() fallback=move || view! { <Phrase places=places.get() discloses=true /> }>
            <Rack />
            <div class="row rack-buttons">
                <Button label="Shuffle" on_click=shuffle />
                <Button label="Clear" on_click=move || state.write(Draft::default()) />
            </div>
        </Show>
        <Chips label="Wrong guesses" class="missed" chips=Signal::derive(move || board.read().misses().to_vec()) />
    }
}

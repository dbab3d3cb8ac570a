use leptos::prelude::*;

use super::{Chips, GameState, Phrase, place_tile};
use crate::{
    engine::games::{board::Place, capital},
    ui::widgets::Tile,
};

/// The draft fills the places from the left, over any letters that hints revealed.
#[component]
pub fn Anagram(places: Vec<Place>, misses: Vec<String>) -> impl IntoView {
    let GameState { draft, is_over, .. } = expect_context();
    let tiles = move || {
        let draft = if is_over.get() { String::new() } else { draft.get() };
        let mut typed = draft.chars().filter(|c| c.is_alphabetic());
        let tile = |&place: &Place| match place.character.is_alphabetic().then(|| typed.next()).flatten() {
            Some(letter) => Tile { face: Some(capital(letter)), class: "" },
            None => place_tile(Place { is_seen: place.is_seen || is_over.get(), ..place }),
        };
        places.iter().map(tile).collect()
    };
    view! {
        {move || view! { <Phrase tiles=tiles() /> }}
        <Chips label="Wrong guesses" class="missed" chips=misses />
    }
}

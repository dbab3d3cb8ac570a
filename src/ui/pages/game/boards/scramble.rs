use leptos::prelude::*;

use super::{Sitting, chips, letters};
use crate::{
    engine::games::{Word, capital, scramble::Scramble},
    ui::widgets::{Button, Key, Tile, keypad},
};

/// The draft fills the places from the left, over any letters that hints revealed.
pub(super) fn board(game: &Scramble, draft: Option<String>) -> AnyView {
    let mut typed = draft.iter().flat_map(|draft| draft.chars()).filter(|c| c.is_alphabetic());
    let place = |(character, is_seen): (char, bool)| match character
        .is_alphabetic()
        .then(|| typed.next())
        .flatten()
    {
        Some(letter) => Tile { face: Some(capital(letter)), class: "" },
        None => letters::place((character, is_seen || draft.is_none())),
    };
    let places: Vec<_> = game.places().map(place).collect();
    view! {
        {letters::phrase(&places)}
        {chips("Wrong guesses", "chips missed", game.misses().map(Word::to_string).collect())}
    }
    .into_any()
}

pub(super) fn keys(game: Scramble, sitting: Sitting) -> AnyView {
    let Sitting { play, draft, tapped, .. } = sitting;
    let rack = move || {
        let faces = game.tiles(play.read().notes.shuffles).letters();
        let laid = laid_tiles(&faces, &tapped.read(), &draft.read());
        (faces, laid)
    };
    let shown = rack.clone();
    let keys = move || {
        let (faces, laid) = shown();
        let key = |(tile, &face): (usize, &char)| {
            let is_laid = laid.contains(&tile);
            Key {
                face,
                class: if is_laid { "laid" } else { "" },
                spoken: is_laid.then(|| format!("{face}, used")),
            }
        };
        faces.iter().enumerate().map(key).collect()
    };
    // A second tap takes a tile back.
    let tap = move |tile| {
        let (faces, laid) = untrack(&rack);
        let mut now_laid = laid.clone();
        now_laid.retain(|&other| other != tile);
        if now_laid.len() == laid.len() {
            now_laid.push(tile);
        }
        sitting.tap_draft(now_laid.iter().map(|&tile| faces[tile]).collect());
        tapped.set(now_laid);
    };
    let shuffle = move |()| sitting.edit_notes(&|notes| notes.shuffles = notes.shuffles.wrapping_add(1));
    view! {
        {keypad("Tiles", "keys rack", Box::new(keys), tap.into())}
        <div class="row centred">
            <Button label="Shuffle" on_click=shuffle />
            <Button label="Clear" on_click=move |()| sitting.tap_draft(String::new()) />
        </div>
    }
    .into_any()
}

/// The tiles that spell the draft, as far as there are any.
fn laid_tiles(faces: &[char], tapped: &[usize], draft: &str) -> Vec<usize> {
    let mut laid = Vec::new();
    for key in draft.chars().take(2 * faces.len()).filter_map(Word::key) {
        let mut tiles = tapped.iter().copied().chain(0..faces.len());
        laid.extend(tiles.find(|tile| !laid.contains(tile) && Word::key(faces[*tile]) == Some(key)));
    }
    laid
}

//! Tells a screen reader what a move or a shuffle did to the letters.

use leptos::prelude::*;

use crate::{
    engine::games::{Play, Stage},
    ui::widgets::{announce, on_change, spelt},
};

pub(super) fn follow(play: RwSignal<Play>) {
    let letters = Memo::new(move |_| play.with(letters));
    on_change(letters, move || announce(&letters.read()));
}

fn letters(play: &Play) -> String {
    match play.stage() {
        _ if play.outcome().is_some() => String::new(),
        Stage::Hangman(game) => spelt(game.places().map(|(letter, is_seen)| is_seen.then_some(letter))),
        Stage::Scramble(game) => spelt(game.tiles(play.notes.shuffles).letters().into_iter().map(Some)),
        _ => String::new(),
    }
}

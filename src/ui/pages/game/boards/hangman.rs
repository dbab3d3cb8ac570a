use leptos::prelude::*;

use super::{chips, letters};
use crate::{
    engine::games::{Play, Word, hangman::Hangman},
    ui::widgets::{Drawing, Tile, group},
};

/// The gallows, then the figure, in the order that they are drawn. Only a game with many lives gets to the details.
const PARTS: [&str; 15] = [
    "M14 112h92",
    "M34 112V8",
    "M34 8h52M34 28 54 8",
    "M86 8v14",
    "M74 34a12 12 0 1 0 24 0 12 12 0 1 0-24 0m8-2h.1m8 0h.1",
    "M86 46v32",
    "M86 54 71 68",
    "m86 54 15 14",
    "M86 78 73 99",
    "m86 78 13 21",
    "m71 68-5-2",
    "m101 68 5-2",
    "M73 99h-7",
    "M99 99h7",
    "M82 41q4-4 8 0",
];
const WHOLE_FIGURE: usize = 10;

pub(super) fn board(game: &Hangman, play: &Play) -> AnyView {
    let is_over = play.outcome().is_some();
    let place = |(character, is_seen): (char, bool)| match is_seen {
        false if is_over => Tile { face: Some(character), class: "" },
        _ => letters::place((character, is_seen)),
    };
    let places: Vec<_> = game.places().map(place).collect();
    // During the game, the keys show the misses from A to Z.
    let misses = game.misses().filter(|miss| is_over || !matches!(miss.keys(), ['a'..='z']));
    view! {
        {group("gallows", vec![gallows(play).view()])}
        {letters::phrase(&places)}
        {chips("Misses", "chips missed", misses.map(Word::to_string).collect())}
    }
    .into_any()
}

/// Each miss draws a part and the last draws the last, so with few misses the drawing starts with a lead.
fn gallows(play: &Play) -> Drawing {
    let (limit, left) = (play.limit().unwrap_or_default(), play.left().unwrap_or_default());
    let parts = &PARTS[..limit.clamp(WHOLE_FIGURE, PARTS.len())];
    let drawn = parts.len().saturating_sub(left);
    let mut drawing =
        Drawing::new(120.0, 118.0, format!("The drawing has {drawn} of its {} parts.", parts.len()));
    for (index, part) in parts.iter().enumerate() {
        drawing.path(if index < drawn { "ink drawn" } else { "axis dashed" }, (*part).into());
    }
    drawing
}

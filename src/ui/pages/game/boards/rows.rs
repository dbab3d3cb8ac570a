//! Rows of guesses with their two counts, in digits or in letters.

use leptos::prelude::*;

use super::{GameState, mark_class};
use crate::{
    engine::{codebreaker::Score, games::capital},
    ui::widgets::{Tile, Tiles},
};

const PEG_CLASSES: [&str; 8] =
    ["peg p1", "peg p2", "peg p3", "peg p4", "peg p5", "peg p6", "peg p7", "peg p8"];

#[component]
pub fn Rows(length: usize, rows: Vec<(String, Score)>) -> impl IntoView {
    let GameState { draft, is_over, .. } = expect_context();
    view! {
        <table class="rows">
            <thead><tr><th>"Guess"</th> <th>"Correct"</th> <th>"Right spot"</th></tr></thead>
            <tbody>
                {rows.into_iter().map(|(text, score)| view! { <GuessRow length text score /> }).collect_view()}
                <Show when=move || !is_over.get()><GuessRow length text=draft /></Show>
            </tbody>
        </table>
    }
}

#[component]
fn GuessRow(
    length: usize,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] score: Option<Score>,
) -> impl IntoView {
    let GameState { keys, .. } = expect_context();
    let class = move |face: char| match keys.read().faces.iter().find(|key| key.0 == face) {
        Some(&(letter, mark)) if letter.is_alphabetic() => mark_class(mark),
        _ => peg_class(face),
    };
    let tiles = move || {
        let text = text.get();
        let mut faces = text.chars().filter(|c| c.is_alphanumeric()).map(capital);
        (0..length).map(|_| faces.next()).map(|face| Tile { face, class: face.map_or("", class) }).collect()
    };
    view! {
        <tr>
            <td>{move || view! { <Tiles tiles=tiles() /> }}</td>
            <td>{score.map(|score| score.correct.to_string())}</td>
            <td>{score.map(|score| score.placed.to_string())}</td>
        </tr>
    }
}

pub fn peg_class(digit: char) -> &'static str {
    digit.to_digit(10).and_then(|digit| PEG_CLASSES.get(digit.checked_sub(1)? as usize)).unwrap_or(&"")
}

//! Rows of guesses with their two counts, in digits or in letters.

use leptos::prelude::*;

use super::{
    super::tiles::{Tile, Tiles, mark_class, peg_class},
    GameState,
};
use crate::engine::games::{board::GuessRow, spelling::is_right_to_left};

/// Of a game without a limit, which is a reversed one.
const USUAL_ROWS: usize = 10;

/// Two columns, with a place for every guess that is left, so that no row ever moves.
#[component]
pub fn Rows(length: usize, rows: Vec<GuessRow>) -> impl IntoView {
    let GameState { play, .. } = expect_context();
    let played = rows.len();
    let count = move || play.read().left().map_or(USUAL_ROWS, |left| played + left).max(played);
    let empty = move |_| view! { <li class="unplayed" aria-hidden="true"><Tiles tiles=vec![Tile::blank(); length] /></li> };
    view! {
        <p class="legend" aria-hidden="true">
            <span class="count">"n"</span> " correct, of which " <span class="count placed">"n"</span> " in the right spot"
        </p>
        <ol class="rows" class:many=move || { count() > 12 } aria-label="Guesses so far">
            {rows.into_iter().map(|row| view! { <Row row /> }).collect_view()}
            {move || (played..count()).map(empty).collect_view()}
        </ol>
    }
}

#[component]
fn Row(row: GuessRow) -> impl IntoView {
    let is_reversed = row.symbols.iter().any(|(face, _)| is_right_to_left(face));
    let tile = |(face, mark): (String, _)| {
        let class = if face.starts_with(char::is_numeric) { peg_class(&face) } else { mark_class(mark) };
        Tile { face, class }
    };
    let counts = row.score.map_or(["?".into(), "?".into()], |score| {
        [score.correct, score.placed].map(|count| count.to_string())
    });
    let [correct, placed] = counts;
    view! {
        <li>
            <div dir=is_reversed.then_some("rtl")><Tiles tiles=row.symbols.into_iter().map(tile).collect() /></div>
            <span class="count">{correct} <span class="unseen">" correct,"</span></span>
            <span class="count placed">{placed} <span class="unseen">" in the right spot"</span></span>
        </li>
    }
}

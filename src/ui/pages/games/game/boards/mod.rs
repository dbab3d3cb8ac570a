//! What each game shows.

mod anagram;
mod gallows;
mod number_line;
mod rows;

use leptos::{either::EitherOf4, prelude::*};
use sameseed_games::board::BoardView;

use self::{anagram::Anagram, gallows::Gallows, number_line::NumberLine, rows::Rows};
use super::{
    GameState,
    tiles::{Tile, spelt},
};
use crate::ui::widgets::announce;

#[component]
pub fn Board() -> impl IntoView {
    let GameState { play, puzzle, is_over, .. } = expect_context();
    let board = Memo::new(move |_| play.with(|play| play.stage().game.board(&play.notes)));
    let left = Memo::new(move |_| play.read().left());
    let speak = move |board: &BoardView| {
        if let (BoardView::Gallows { places, .. }, false) = (board, is_over.get_untracked()) {
            let tiles: Vec<_> = places.iter().map(|place| Tile::of_place(place, false)).collect();
            announce(&spelt(tiles.iter().map(Tile::spoken)));
        }
    };
    Effect::watch(move || board.get(), move |board, _, _| speak(board), false);
    let clue = move || puzzle.read().own_entry().map(|entry| entry.clue.clone()).unwrap_or_default();
    let caption = move || play.read().stage().game.caption().filter(|_| !is_over.get()).unwrap_or_default();

    view! {
        <p class="clue" dir="auto" hidden=move || clue().is_empty()>{clue}</p>
        {move || match board.get() {
            BoardView::NumberLine { possible, clues } => EitherOf4::A(view! { <NumberLine possible clues /> }),
            BoardView::Gallows { places, misses } => EitherOf4::B(view! { <Gallows places misses /> }),
            BoardView::Anagram { places, misses } => EitherOf4::C(view! { <Anagram places misses /> }),
            BoardView::Rows { length, rows } => EitherOf4::D(view! { <Rows length rows left=left.get() /> }),
        }}
        <p class="caption" hidden=move || caption().is_empty()>{caption}</p>
    }
}

/// The latest guesses, in small. The line keeps its place while there are none.
#[component]
fn Chips(label: &'static str, chips: Vec<String>, #[prop(optional)] class: &'static str) -> impl IntoView {
    const MAX_SHOWN: usize = 12;
    let earlier = chips.len().saturating_sub(MAX_SHOWN);
    view! {
        <ol class=format!("chips {class}") aria-label=label>
            {chips.into_iter().skip(earlier).map(|chip| view! { <li>{chip}</li> }).collect_view()}
        </ol>
    }
}

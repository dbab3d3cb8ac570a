//! What each game shows.

mod anagram;
mod gallows;
mod number_line;
mod rows;

use std::mem;

use leptos::{either::EitherOf4, prelude::*};
use sameseed_games::board::BoardView;

use self::{anagram::Anagram, gallows::Gallows, number_line::NumberLine, rows::Rows};
use super::{
    GameState,
    tiles::{MAX_ROOMY_TILES, Tile, spelt},
};
use crate::ui::widgets::announce;

#[component]
pub fn Board() -> impl IntoView {
    let GameState { play, puzzle, is_over, .. } = expect_context();
    let board = Memo::new(move |_| play.with(|play| play.stage().game.board(&play.notes)));
    // A move changes only its own part of the board: building all of it again would make keys slow.
    let kind = Memo::new(move |_| mem::discriminant(&*board.read()));
    let speak = move |board: &BoardView| {
        if let (BoardView::Gallows { places, .. }, false) = (board, is_over.get_untracked()) {
            let tiles: Vec<_> = places.iter().map(|place| Tile::of_place(place, false)).collect();
            announce(&spelt(tiles.iter().map(Tile::spoken)));
        }
    };
    Effect::watch(move || board.get(), move |board, _, _| speak(board), false);
    let is_crowded = move || {
        board.with(|board| matches!(board, BoardView::Rows { .. }) || board.places().len() > MAX_ROOMY_TILES)
    };
    let clue = move || puzzle.read().own_entry().map(|entry| entry.clue.clone()).unwrap_or_default();
    let caption = move || play.read().stage().game.caption().filter(|_| !is_over.get()).unwrap_or_default();

    view! {
        <div class="board" class:crowded=is_crowded>
            <p class="clue" dir="auto" hidden=move || clue().is_empty()>{clue}</p>
            {move || {
                _ = kind.get();
                match board.get_untracked() {
                    BoardView::NumberLine { .. } => EitherOf4::A(view! { <NumberLine board /> }),
                    BoardView::Gallows { .. } => EitherOf4::B(view! { <Gallows board /> }),
                    BoardView::Anagram { .. } => EitherOf4::C(view! { <Anagram board /> }),
                    BoardView::Rows { .. } => EitherOf4::D(view! { <Rows board /> }),
                }
            }}
            <p class="caption" hidden=move || caption().is_empty()>{caption}</p>
        </div>
    }
}

/// The latest guesses, in small. The line keeps its place while there are none.
#[component]
fn Chips(
    label: &'static str,
    #[prop(into)] chips: Signal<Vec<String>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    const MAX_SHOWN: usize = 12;
    let shown = move || {
        let chips = chips.get();
        let earlier = chips.len().saturating_sub(MAX_SHOWN);
        chips.into_iter().enumerate().skip(earlier)
    };
    view! {
        <ol class=format!("chips {class}") aria-label=label>
            <For each=shown key=Clone::clone let((_, chip))><li>{chip}</li></For>
        </ol>
    }
}

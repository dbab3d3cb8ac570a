//! The page that all games share: one screen to play on, and the rest below or beside it.

mod boards;
mod ending;
mod entry;
mod feedback;
mod keys;
mod notices;
mod own_form;
mod play_area;
mod puzzle_panel;
mod review;
mod state;
mod tiles;
mod typing;
mod waiting;

use leptos::{either::Either, prelude::*};
use sameseed_games::{Puzzle, words};

use self::{
    ending::PlayNext, play_area::PlayArea, puzzle_panel::PuzzlePanel, review::ReviewPanel, state::GameState,
};
use super::word_lists::WordsLoading;
use crate::ui::{
    browser::{frames, worker},
    widgets::AfterPaint,
};

#[component]
pub fn GamePage(puzzle: Puzzle) -> impl IntoView {
    let is_ready = RwSignal::new(!puzzle.kind.needs_words || words::are_loaded());
    move || match is_ready.get() {
        true => Either::Left(view! { <Game puzzle=puzzle.clone() /> }),
        false => Either::Right(view! { <WordsLoading title=puzzle.title() is_ready /> }),
    }
}

#[component]
fn Game(puzzle: Puzzle) -> impl IntoView {
    // The first hint or review then need not wait for the worker's download.
    frames::after_paint(worker::start);
    let state = GameState::new(&puzzle);
    provide_context(state);

    view! {
        <div class="page game">
            <PlayArea />
            <div class="stack">
                <Show when=move || state.shows_ending.get()>
                    <AfterPaint>
                        <ReviewPanel />
                        <PlayNext />
                    </AfterPaint>
                </Show>
                // Play need not wait for this, which on a phone is below the screen.
                <AfterPaint><PuzzlePanel /></AfterPaint>
            </div>
        </div>
    }
}

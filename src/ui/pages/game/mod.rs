//! The page that all games share: one screen to play on, and the rest below or beside it.

mod boards;
mod ending;
mod entry;
mod feedback;
mod keys;
mod own_form;
mod play_area;
mod puzzle_panel;
mod review;
mod state;
mod tiles;
mod typing;

use leptos::prelude::*;
use sameseed_games::Puzzle;

use self::{
    ending::PlayNext, play_area::PlayArea, puzzle_panel::PuzzlePanel, review::ReviewPanel, state::GameState,
};
use crate::ui::widgets::AfterPaint;

#[component]
pub fn GamePage(puzzle: Puzzle) -> impl IntoView {
    let state = GameState::new(&puzzle);
    provide_context(state);

    view! {
        <div class="page game">
            <PlayArea />
            <div class="stack">
                <ShowLet some=state.unsaved let:why>
                    <p class="notice">{why.to_string()}</p>
                </ShowLet>
                <Show when=move || state.is_over.get()>
                    <AfterPaint>
                        <ReviewPanel />
                        <PlayNext />
                    </AfterPaint>
                </Show>
                <PuzzlePanel />
            </div>
        </div>
    }
}

//! The page that all games share.

mod boards;
mod keys;
mod own_form;
mod play_area;
mod puzzle_panel;
mod result_panel;
mod state;
mod typing;

use leptos::prelude::*;

use self::{play_area::PlayArea, puzzle_panel::PuzzlePanel, result_panel::ResultPanel, state::GameState};
use crate::{
    engine::games::{Move, Puzzle},
    ui::{
        browser::{address, focus, random_seed},
        widgets::{Button, Page},
    },
};

#[component]
pub fn GamePage(puzzle: Puzzle) -> impl IntoView {
    let state @ GameState { puzzle, is_over, unsaved, .. } = GameState::new(&puzzle);
    provide_context(state);

    let title =
        Signal::derive(move || puzzle.with(|puzzle| puzzle.day().map_or(puzzle.kind.title, |_| "Daily run")));
    let rules = Signal::derive(move || {
        let puzzle = puzzle.read();
        let day = puzzle.day().map(|day| format!("The Platypotamus of {day}. "));
        day.unwrap_or_default() + puzzle.kind.rules
    });
    let hint = move || {
        if let (Ok(()), Some(feedback)) = (state.make(Move::Hint), focus::find(".feedback")) {
            focus::keep_in_view(feedback.into());
        }
    };
    let play_again = move || address::go(&puzzle.get().next(random_seed()).into());

    view! {
        <Page title lead=rules>
            <div class="columns game">
                <div class="stack">
                    <PlayArea />
                    <div class="actions" class:over=is_over>
                        <Button label="Hint" disabled=is_over on_click=hint />
                        <Button label="Give up" disabled=is_over on_click=move || _ = state.make(Move::GiveUp) />
                        <Button label="Play again" class="next" on_click=play_again />
                        <Button label="Restart this seed" on_click=move || state.restart() />
                    </div>
                    <ShowLet some=unsaved let:why>
                        <p class="notice">{why.to_string()}</p>
                    </ShowLet>
                </div>
                <div class="stack">
                    <Show when=move || is_over.get()><ResultPanel /></Show>
                    <PuzzlePanel />
                </div>
            </div>
        </Page>
    }
}

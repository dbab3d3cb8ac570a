//! What a player must know before playing on, above the board.

use leptos::prelude::*;
use sameseed_base::date::Date;
use sameseed_games::{GamesRoute, Puzzle};

use super::GameState;
use crate::ui::browser::{address, clock};

#[component]
pub fn Notices() -> impl IntoView {
    let GameState { unsaved, .. } = expect_context();
    view! {
        <div class="notices" aria-live="polite">
            <ShowLet some=unsaved let:why><p>{why.to_string()}</p></ShowLet>
            <OtherDay />
        </div>
    }
}

/// Leads from another day's run to today's. A tab that was left on an untouched run goes there by itself.
#[component]
fn OtherDay() -> impl IntoView {
    let GameState { play, puzzle, .. } = expect_context();
    let today = clock::use_today();
    Effect::new(move |before: Option<Date>| {
        let (today, play) = (today.get(), play.read_untracked());
        if before.is_some_and(|before| before != today && play.puzzle().day() == Some(before))
            && play.moves().next().is_none()
        {
            address::go(&GamesRoute::from(Puzzle::daily(today)));
        }
        today
    });
    view! {
        <ShowLet some=move || puzzle.read().day().filter(|&day| day != today.get()) let:day>
            <p>{format!("This is the run of {day}. ")} <a href=GamesRoute::Daily.to_string()>"Today’s run"</a></p>
        </ShowLet>
    }
}

//! The screen that a game is played on. Its keys are anchored at the bottom, and the board takes what is left.

use leptos::prelude::*;
use sameseed_base::date::Date;
use sameseed_games::{GamesRoute, Move, Outcome, Puzzle};

use super::{GameState, boards::Board, ending::Ending, entry::EntryField, feedback::Feedback, keys::Keys};
use crate::ui::{
    browser::{address, clock},
    widgets::{AlertBox, Button, PageTitle},
};

#[component]
pub fn PlayArea() -> impl IntoView {
    let state @ GameState { play, puzzle, keyboard, shows_ending, alert, .. } = expect_context();
    let class = move || match play.read().outcome().filter(|_| shows_ending.get()) {
        None => "play-area",
        Some(Outcome::Lost) => "play-area lost",
        Some(Outcome::Won { .. }) => "play-area won",
    };

    view! {
        <section class=class>
            <div class="game-bar">
                <PageTitle title=Signal::derive(move || puzzle.read().title()) />
                <Button label="Hint" disabled=shows_ending on_click=move || state.ask_hint() />
                <Button label="Give up" disabled=shows_ending on_click=move || _ = state.make(Move::GiveUp) />
            </div>
            <Progress />
            <Board><OtherDay /></Board>
            <div class="messages">
                <Feedback />
                <AlertBox alert />
            </div>
            <EntryField />
            <div class="dock" class:tall=move || { !shows_ending.get() && keyboard.read().rows.len() > 3 }>
                <Show when=move || shows_ending.get() fallback=Keys><Ending /></Show>
            </div>
        </section>
    }
}

/// The rules, the place in a run or a list, and how much of the limit is left.
#[component]
fn Progress() -> impl IntoView {
    let GameState { play, puzzle, round, .. } = expect_context();
    let place = move || match (round.get(), play.read().stages().len()) {
        (Some(round), _) => format!("{} of {}", round.progress().0, round.progress().1),
        (None, 1) => String::new(),
        (None, stages) => {
            play.with(|play| format!("{} of {stages}: {}", play.stage_index() + 1, play.stage().kind.title))
        }
    };
    let rules = move || {
        let day = puzzle.read().day().map(|day| format!("The Platypotamus of {day}. "));
        day.unwrap_or_default() + puzzle.read().rules()
    };
    let left = move || play.with(|play| Some(play.puzzle().kind.unit.count(play.left()?) + " left"));

    view! {
        <div class="progress">
            <details class="rules">
                <summary>"Rules"</summary>
                <p>{rules}</p>
            </details>
            <p>{place}</p>
            <p class="left" aria-live="polite">{left}</p>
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
            <p class="other-day">{format!("This is the run of {day}. ")} <a href=GamesRoute::Daily.to_string()>"Today’s run"</a></p>
        </ShowLet>
    }
}

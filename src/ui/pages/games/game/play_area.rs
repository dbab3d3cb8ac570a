//! The screen that a game is played on. Its keys are anchored at the bottom, and the board takes what is left.

use leptos::prelude::*;
use sameseed_games::{Mode, Move, Outcome};

use super::{
    GameState, boards::Board, ending::Ending, entry::EntryField, feedback::Feedback, keys::Keys,
    notices::Notices, waiting::WaitingChoice,
};
use crate::ui::widgets::{AlertBox, Button, PageTitle};

#[component]
pub fn PlayArea() -> impl IntoView {
    let state @ GameState { play, puzzle, keyboard, shows_ending, is_waiting, alert, .. } = expect_context();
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
            <div class="above-board"><Progress /> <Notices /></div>
            <Board />
            <div class="messages" class:stacked=move || puzzle.read().settings.mode == Mode::Reversed>
                <Feedback />
                <AlertBox alert />
            </div>
            <EntryField />
            <div class="dock" class:tall=move || { !shows_ending.get() && keyboard.read().rows.len() > 3 }>
                <Show when=move || shows_ending.get() fallback=Keys><Ending /></Show>
                <Show when=move || is_waiting.get()><WaitingChoice /></Show>
            </div>
        </section>
    }
}

/// The rules, the place in a run or a list, and how much of the limit is left.
#[component]
fn Progress() -> impl IntoView {
    let state @ GameState { play, puzzle, round, .. } = expect_context();
    let place = move || match (round.get(), play.read().stages().len()) {
        (Some(round), _) => format!("{} of {}", round.progress().0, round.progress().1),
        (None, 1) => String::new(),
        (None, stages) => {
            play.with(|play| format!("{} of {stages}: {}", play.stage_index() + 1, play.stage().kind.title))
        }
    };
    let rules = move || {
        let day = puzzle.read().day().map(|day| format!("The Platypotamus of {day}. "));
        let stage = play.with(|play| {
            let kind = play.stage().kind;
            (play.stages().len() > 1)
                .then(|| format!(" {}: {}", kind.title, kind.rules[Mode::Classic as usize]))
        });
        day.unwrap_or_default() + puzzle.read().rules() + &stage.unwrap_or_default()
    };
    let left = move || play.with(|play| Some(play.puzzle().kind.unit.count(play.left()?) + " left"));
    let has_no_answer = Signal::derive(move || !play.read().can_take_back());

    view! {
        <div class="progress">
            <details class="rules">
                <summary>"Rules"</summary>
                <p>{rules}</p>
            </details>
            // It comes first, to stand well away from Give up.
            <Show when=move || puzzle.read().settings.mode == Mode::Reversed>
                <Button label="Take back an answer" disabled=has_no_answer on_click=move || state.take_back() />
            </Show>
            <p>{place}</p>
            <p class="left" aria-live="polite">{left}</p>
        </div>
    }
}

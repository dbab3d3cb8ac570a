//! After the game: its result in place of the keys, and what to play next.

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_games::{
    GamesRoute, KINDS, Mode, OwnSecrets, Puzzle, outcome_text, record::Round, result_text, trail,
};

use super::{
    super::menu::{DailyCard, GameCard},
    GameState,
};
use crate::ui::{
    browser::{address, clock, focus, random_seed},
    widgets::{Button, CopyButton},
};

#[component]
pub fn Ending() -> impl IntoView {
    let state @ GameState { play, puzzle, round, .. } = expect_context();
    let to_share =
        move || format!("{}\n{}", play.with(result_text), address::link_to(&GamesRoute::from(puzzle.get())));

    view! {
        <div class="ending">
            <ShowLet some=move || round.get().filter(Round::is_complete) fallback=GameEnd let:round>
                <RoundEnd round />
            </ShowLet>
            <div class="row">
                <Button label="Review" on_click=|| focus::move_to_top_of("#review") />
                <CopyButton label="Copy result" text=to_share />
                <Button label="Play again" class="primary" on_click=move || state.play_again() />
            </div>
        </div>
    }
}

#[component]
fn GameEnd() -> impl IntoView {
    let GameState { play, .. } = expect_context();
    view! {
        <p class="result" tabindex="0">
            <b class="outcome">{move || play.with(outcome_text)}</b>
            <span class="trail">{move || play.with(trail)}</span>
        </p>
    }
}

/// The words of a finished list that were missed, and a list of just those.
#[component]
fn RoundEnd(round: Round) -> impl IntoView {
    let GameState { puzzle, .. } = expect_context();
    let (missed, mut practice) = (round.missed(), Puzzle { seed: random_seed(), ..puzzle.get_untracked() });
    let words: Vec<_> = missed.iter().map(|entry| entry.text.as_str()).collect();
    let summary = match words.len() {
        0 => "That was the whole list, with none missed.".into(),
        count => format!(
            "That was the whole list, with {} missed: {}.",
            counted(count, "word", "words"),
            words.join(", ")
        ),
    };
    let (kind, list) = (practice.kind.own, practice.settings.own.take());
    practice.settings.own = kind
        .zip(list)
        .and_then(|(kind, list)| OwnSecrets::new(&missed, kind, list.spelling(), &practice.settings).ok());
    let practice = practice.settings.own.is_some().then(|| GamesRoute::from(practice).to_string());
    view! {
        <p class="result" tabindex="0">
            {practice.map(|href| view! { <a class="practise" href=href>"Practise the missed words"</a> })}
            {summary}
        </p>
    }
}

/// Today's run, this game's other modes, and the next game.
#[component]
pub fn PlayNext() -> impl IntoView {
    let GameState { puzzle, .. } = expect_context();
    let cards = move || {
        let Puzzle { kind, settings, .. } = puzzle.get();
        let next = KINDS
            .iter()
            .cycle()
            .skip_while(|&&other| other != kind)
            .nth(1)
            .map(|&next| (next, Mode::Classic));
        let modes = kind.modes().iter().filter(|&&mode| mode != settings.mode).map(|&mode| (kind, mode));
        modes.chain(next).map(|(kind, mode)| view! { <GameCard kind mode /> }).collect_view()
    };
    view! {
        <section class="shelf next">
            <h2>"Play next"</h2>
            <ul>
                <Show when=move || puzzle.read().day() != Some(clock::today())><DailyCard /></Show>
                {cards}
            </ul>
        </section>
    }
}

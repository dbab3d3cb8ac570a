//! The seed, the link and the settings.

use leptos::prelude::*;
use sameseed_games::{GamesRoute, Puzzle, Setting, record};

use super::{GameState, own_form::OwnForm};
use crate::ui::{
    browser::{address, focus, storage::BrowserStore},
    widgets::{Alert, AlertBox, Button, CopyButton, RadioGroup, SeedField},
};

/// The games that the classroom has an assignment for, under the same name.
const WITH_ASSIGNMENT: [&str; 5] = ["guess", "hangman", "scramble", "mastermind", "platypotamus"];

#[component]
pub fn PuzzlePanel() -> impl IntoView {
    let state @ GameState { puzzle, shows_ending, .. } = expect_context();
    let Puzzle { kind, settings, .. } = puzzle.get_untracked();
    let is_practice = record::after_practice(&BrowserStore, &puzzle.read_untracked()).is_some();
    let source = match settings.own.as_ref().map(|own| own.entries().len()) {
        None => "The same seed gives everyone the same puzzle.".into(),
        Some(_) if is_practice => {
            "You are practising what you missed. After that, Play again returns to the list.".into()
        }
        Some(1) => "Someone chose this secret for you.".into(),
        Some(count) => format!("This secret is one of a list of {count}. Play again goes on to the next."),
    };
    let seed = Signal::derive(move || puzzle.read().seed.clone());
    let new_link = RwSignal::new(None::<GamesRoute>);
    let link = move || address::link_to(&new_link.get().unwrap_or_else(|| puzzle.get().into()));
    let restart = move || {
        state.restart();
        focus::move_to_top();
    };
    let alert = Alert::new();
    let has_assignment = WITH_ASSIGNMENT.contains(&kind.name);

    view! {
        <section class="panel">
            <h2>"This puzzle"</h2>
            <div class="row">
                // Once the game is over, this button is beside the result instead.
                <Show when=move || !shows_ending.get()><Button label="Play again" on_click=move || state.play_again() /></Show>
                <Button label="Restart this seed" on_click=restart />
            </div>
            <SeedField seed on_change=move |seed| state.open(&Puzzle { seed, ..puzzle.get() }) on_submit=focus::move_to_top>
                <CopyButton label="Copy link" text=link />
            </SeedField>
            <p class="note">{source}</p>
            <div class="row settings">{kind.settings.iter().map(|setting| view! { <SettingChoices setting alert /> }).collect_view()}</div>
            <AlertBox alert />
            {has_assignment.then(|| view! { <a href=format!("#/assignment/{}", kind.name)>"Write this game in Java"</a> })}
            {kind.own.map(|own| view! { <OwnForm own new_link /> })}
        </section>
    }
}

#[component]
fn SettingChoices(setting: &'static Setting, alert: Alert) -> impl IntoView {
    let state @ GameState { play, puzzle, .. } = expect_context();
    let chosen = Signal::derive(move || {
        // A refusal must put the radio button back.
        _ = alert.message();
        let chosen = (setting.chosen)(&puzzle.read().settings);
        setting.choices.iter().position(|&choice| choice == chosen).unwrap_or(0)
    });
    let on_choose = move |index: usize| {
        let changed = puzzle.get().with_choice(setting.choices[index]);
        // Another number of misses keeps the word, and so the game.
        let (spent, is_under_way) =
            play.with(|play| (play.spent(), play.outcome().is_none() && play.moves().next().is_some()));
        let goes_on = is_under_way && setting.name == Setting::MISSES.name;
        if goes_on && changed.limit() <= Some(spent) {
            return alert.show(format!(
                "You have had {} already, so that would end the game.",
                changed.kind.unit.count(spent)
            ));
        }
        alert.clear();
        address::add_step();
        state.open(&changed);
        if goes_on {
            state.save();
        }
    };
    let options = move || setting.choices.iter().map(ToString::to_string).collect();
    view! {
        <Show when=move || (setting.applies)(&puzzle.read().settings)>
            <RadioGroup legend=setting.label options=options() chosen on_choose />
        </Show>
    }
}

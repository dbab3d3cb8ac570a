//! The seed, the link and the settings.

use leptos::prelude::*;

use super::{GameState, own_form::OwnForm};
use crate::{
    engine::games::{Puzzle, Setting},
    ui::{
        browser::{address, focus},
        widgets::{CopyButton, RadioGroup, SeedField},
    },
};

#[component]
pub fn PuzzlePanel() -> impl IntoView {
    let state @ GameState { puzzle, .. } = expect_context();
    let Puzzle { kind, settings, .. } = puzzle.get_untracked();
    let source = match settings.own.as_ref().map(|own| own.entries().len()) {
        None => "The same seed gives everyone the same puzzle.".into(),
        Some(1) => "Someone chose this secret for you.".into(),
        Some(count) => format!("This secret is one of a list of {count}. Play again goes on to the next."),
    };
    let offered = kind.settings.iter().filter(|setting| settings.own.is_none() || !setting.picks_secret);
    let seed = Signal::derive(move || puzzle.read().seed.clone());

    view! {
        <section class="panel">
            <h2>"This puzzle"</h2>
            <SeedField seed on_change=move |seed| state.open(&Puzzle { seed, ..puzzle.get() }) on_submit=focus::move_to_top>
                <CopyButton label="Copy link" text=move || address::link_to(&puzzle.get().into()) />
            </SeedField>
            <p class="note">{source}</p>
            <div class="row settings">{offered.map(|setting| view! { <SettingChoices setting /> }).collect_view()}</div>
            {kind.own.map(|own| view! { <OwnForm own /> })}
        </section>
    }
}

#[component]
fn SettingChoices(setting: &'static Setting) -> impl IntoView {
    let state @ GameState { puzzle, .. } = expect_context();
    let chosen = Signal::derive(move || {
        let chosen = (setting.chosen)(&puzzle.read().settings);
        setting.choices.iter().position(|&choice| choice == chosen).unwrap_or(0)
    });
    let on_choose = move |index: usize| {
        address::add_step();
        state.open(&puzzle.get().with_choice(setting.choices[index]));
    };
    view! { <RadioGroup legend=setting.label options=setting.choices.iter().map(ToString::to_string).collect() chosen on_choose /> }
}

//! `#/pack`: tests for Guess, to preview and download.

use leptos::prelude::*;
use sameseed_base::{
    seed::Seed,
    text::{quoted, spaced},
};
use sameseed_classroom::{
    ClassroomRoute, ToolLink,
    assignment::{BuiltIn, GuessGame, guess_games},
    pack::{self, CASES_RULE},
};

use super::PackOffers;
use crate::ui::{
    browser::{address, random_seed},
    widgets::{Button, InputMode, Listing, LiveFields, LongList, Page, SeedField},
};

const LEAD: &str = "Tests for Guess: both of the assignment’s examples, the secrets 1 and 100, and as many more \
                    as you like. The same seed always gives the same tests.";

#[component]
pub fn PackPage(seed: Option<Seed>, cases: usize) -> impl IntoView {
    let (seed, count) = (RwSignal::new(seed.unwrap_or_else(random_seed)), RwSignal::new(cases));
    Effect::new(move || {
        address::replace(&ClassroomRoute::Tool(ToolLink::Pack { seed: Some(seed.get()), cases: count.get() }))
    });

    let draw_seed = move || {
        address::add_step();
        seed.set(random_seed());
    };
    let set_count = move |texts: Vec<String>| {
        let refusal =
            || format!("The number of cases cannot be {}: it must be {CASES_RULE}.", quoted(&texts[0]));
        pack::parse_cases(&texts[0]).map(|typed| count.set(typed)).ok_or_else(refusal)
    };
    let cases = move || guess_games(seed.read().value(), count.get());
    let assignment = Signal::derive(move || BuiltIn::guess(&cases()));
    let previews = move || {
        let cases = cases();
        view! { <LongList indices=0..cases.len() row=move |index| view! { <CasePreview case=cases[index].clone() /> } /> }
    };

    view! {
        <Page title="Test pack" lead=LEAD>
            <div class="columns">
                <SeedField seed=seed.into() on_change=move |typed| seed.set(typed)>
                    <Button label="New seed" on_click=draw_seed />
                </SeedField>
                <LiveFields
                    labels=vec!["Number of cases"]
                    values=Signal::derive(move || vec![count.get().to_string()])
                    on_change=set_count
                    input_mode=InputMode::Digits
                />
            </div>
            <PackOffers assignment />
            <p class="note"><a href="#/assignment">"Every other assignment"</a>" has packs too, on its class’s page."</p>
            <h2>"The cases"</h2>
            <p class="note">"Open one to see its expected output."</p>
            <div class="cases">{previews}</div>
        </Page>
    }
}

#[component]
fn CasePreview(case: GuessGame) -> impl IntoView {
    view! {
        <details>
            <summary>{format!("{}: seed {}, guesses {}", case.name, case.seed, spaced(&case.guesses))}</summary>
            <Listing code=case.answer() />
        </details>
    }
}

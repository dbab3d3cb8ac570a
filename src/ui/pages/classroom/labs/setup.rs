//! The fields for what a lab is given before it starts.

use leptos::prelude::*;
use sameseed_labs::Lab;

use super::LabState;
use crate::ui::{
    browser::{address, random_seed},
    widgets::{Button, LiveFields, SeedField},
};

/// A new seed keeps the typed lines, so that one input can be compared across seeds.
#[component]
pub fn LabSeed() -> impl IntoView {
    let LabState { run, .. } = expect_context();
    let seed = Signal::derive(move || run.read().setup().seed.clone().unwrap_or(0.into()));
    let reseed = move |seed| {
        let mut setup = run.read().setup().clone();
        setup.seed = Some(seed);
        run.write().change_setup(&setup);
    };
    let draw_seed = move || {
        address::add_step();
        reseed(random_seed());
    };
    view! {
        <div class="lab-seed">
            <SeedField seed on_change=reseed>
                <Button label="New seed" on_click=draw_seed />
            </SeedField>
        </div>
    }
}

#[component]
pub fn ParameterFields(lab: Lab) -> impl IntoView {
    let state: LabState = expect_context();
    let labels = lab.parameters().iter().map(|parameter| parameter.label).collect();
    let values = Signal::derive(move || {
        state.run.read().setup().values().iter().map(f64::to_string).collect::<Vec<_>>()
    });
    let on_change = move |texts: Vec<String>| {
        let texts: Vec<_> = texts.into_iter().map(Some).collect();
        state.set_parameters(&texts).map_err(|error| error.to_string())
    };
    view! {
        <div class="parameters">
            <LiveFields labels values on_change button="Apply" />
        </div>
    }
}

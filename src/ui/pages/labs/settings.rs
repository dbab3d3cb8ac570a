//! The fields for what a lab is given before it starts.

use leptos::prelude::*;

use crate::{
    engine::{
        labs::{LabLink, Run, SettingError},
        route::Route,
        seed::Seed,
    },
    ui::{
        browser::{address, random_seed},
        widgets::{Alert, Button, Field, SeedField},
    },
};

/// A new seed keeps the typed lines, so that one input can be compared across seeds.
pub(super) fn seed(run: RwSignal<Run>, seed: Seed) -> AnyView {
    let apply = move |seed| {
        let mut link = LabLink::from(&*run.read_untracked());
        link.setup.seed = Some(seed);
        address::go(&Route::Lab(link));
    };
    view! {
        <div class="lab-seed">
            <SeedField seed=Some(seed) on_apply=apply>
                <Button label="New seed" on_click=move |()| apply(random_seed()) />
            </SeedField>
        </div>
    }
    .into_any()
}

/// The fields apply together, since one may depend on another.
pub(super) fn fields(run: RwSignal<Run>) -> AnyView {
    let setup = run.read_untracked().setup().clone();
    let settings = setup.lab().settings();
    let texts: Vec<_> = setup.values().iter().map(|value| RwSignal::new(value.to_string())).collect();
    let alert = Alert::new();
    let edited = texts.clone();
    let submit = move |()| {
        let texts: Vec<_> = edited.iter().map(|text| Some(text.get_untracked())).collect();
        alert.report(apply(run, &texts));
    };

    let fields: Vec<_> = (settings.iter().zip(texts))
        .map(|(setting, text)| {
            view! { <Field label=setting.label text on_submit=submit.clone() /> }.into_any()
        })
        .collect();
    view! {
        <div class="row settings">{fields} <Button label="Apply" on_click=submit /></div>
        {alert.view()}
    }
    .into_any()
}

pub(super) fn apply(run: RwSignal<Run>, texts: &[Option<String>]) -> Result<(), SettingError> {
    let setup = run.read_untracked().setup().clone().with_settings(texts)?;
    run.write().change_setup(&setup);
    Ok(())
}

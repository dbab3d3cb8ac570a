//! The page that all labs share.

mod about;
mod console;
mod export;
mod input_line;
mod many_runs;
mod picture_panel;
mod setup;
mod state;

use leptos::prelude::*;
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, BuiltIn, Origin},
    playground::JavaLink,
};
use sameseed_labs::{Lab, LabLink, experiment::Experiment};

use self::{
    about::About,
    console::ConsolePanel,
    export::Export,
    many_runs::ManyRuns,
    picture_panel::PicturePanel,
    setup::{LabSeed, ParameterFields},
    state::LabState,
};
use crate::ui::{browser::random_seed, widgets::Page};

#[component]
pub fn LabPage(mut link: LabLink) -> impl IntoView {
    let lab = link.setup.lab();
    if lab.is_seeded() {
        link.setup.seed.get_or_insert_with(random_seed);
    }
    let about = About::of(lab);
    let has_dice = Experiment::of(&link.setup).is_some();
    let assignment = BuiltIn::named(lab.name())
        .map(|one| ClassroomRoute::Assignment(AssignmentLink::Student(Origin::BuiltIn(one))));
    let state = LabState::open(&link);
    provide_context(state);
    let starter = move || {
        ClassroomRoute::Java(JavaLink {
            lab: Some(lab),
            seed: state.run.read().setup().seed.clone(),
            ..JavaLink::default()
        })
        .to_string()
    };

    view! {
        <Page title=about.title lead=about.task>
            <div class="to-java">
                <a href=starter>"Write it in Java"</a>
                {assignment.map(|link| view! { <a href=link.to_string()>"Do it as an assignment"</a> })}
            </div>
            <Show when=move || lab.is_seeded()><LabSeed /></Show>
            <Show when=move || !has_dice && !lab.parameters().is_empty()><ParameterFields lab /></Show>
            <div class="flanked">
                <ConsolePanel example=about.example />
                <PicturePanel caption=about.caption />
                <Export />
            </div>
            <Show when=move || has_dice><ManyRuns /></Show>
        </Page>
    }
}

pub fn title_of(lab: Lab) -> &'static str {
    About::of(lab).title
}

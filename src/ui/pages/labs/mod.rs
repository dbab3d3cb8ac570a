//! The page that all labs share.

mod about;
mod companion;
mod console;
mod export;
mod many_runs;
mod pictures;
mod settings;

use leptos::prelude::*;

use self::{about::About, console::ConsolePanel, export::Export, many_runs::ManyRuns};
use crate::{
    engine::{
        labs::{Form, Lab, LabLink, experiment::Experiment},
        query::Query,
        route::Route,
    },
    ui::{
        browser::{address, random_seed},
        widgets::{Alert, Card, Keyboard, Page},
    },
};

pub(super) fn page(link: &LabLink) -> AnyView {
    let mut link = link.clone();
    let lab = link.setup.lab();
    if lab.is_seeded() {
        link.setup.seed.get_or_insert_with(random_seed);
    }
    let about = About::of(lab);
    let has_dice = Experiment::of(&link.setup).is_some();
    let keyboard = if matches!(lab, Lab::Guess | Lab::Array) { Keyboard::Digits } else { Keyboard::Text };

    let (run, problem) = link.open();
    let run = RwSignal::new(run);
    let alert = Alert::new();
    if let Some(problem) = problem {
        alert.show(problem);
    }
    let route = Signal::derive(move || Route::Lab(run.with(|run| run.into())));
    Effect::new(move || route.with(address::replace));
    let form = RwSignal::new(Form::Terminal);

    let show_example = move |()| {
        let mut example = LabLink::parse(lab.name(), &Query::new(about.example)).expect("examples are links");
        alert.clear();
        if example.setup.seed.is_some() {
            address::go(&Route::Lab(example));
        } else {
            example.setup.seed = run.read_untracked().setup().seed.clone();
            run.set(example.open().0);
        }
    };

    view! {
        <Page title=about.title lead=about.task>
            {link.setup.seed.map(|seed| settings::seed(run, seed))}
            {(!has_dice && !lab.settings().is_empty()).then(|| settings::fields(run))}
            <div class="lab">
                <ConsolePanel run form alert keyboard on_example=show_example />
                {companion::view(run, about.key)}
                <Export run form route />
            </div>
            {has_dice.then(|| view! { <ManyRuns run /> })}
        </Page>
    }
    .into_any()
}

pub(super) fn cards() -> Vec<Card> {
    let card = |lab| {
        let About { title, summary, icon, .. } = About::of(lab);
        Card { title, summary, icon, address: Route::Lab(LabLink::new(lab, Vec::new())).to_string() }
    };
    Lab::ALL.into_iter().map(card).collect()
}

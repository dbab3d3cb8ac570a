//! The page that all labs share.

mod about;
mod companion;
mod console;
mod export;
mod many_runs;
mod pictures;
mod settings;

use std::time::Duration;

use leptos::prelude::*;

use self::{about::About, console::ConsolePanel, export::Export};
use crate::{
    engine::{
        labs::{Form, Lab, LabLink, Run, experiment::Experiment},
        query::Query,
        route::Route,
    },
    ui::{
        browser::{address, random_seed},
        widgets::{Alert, Card, Keyboard, Page, effect},
    },
};

/// In the order that the page offers them.
const FORMS: [Form; 2] = [Form::Terminal, Form::Piped];

pub(super) fn page(link: &LabLink) -> AnyView {
    let mut link = link.clone();
    let lab = link.setup.lab();
    if lab.is_seeded() {
        link.setup.seed.get_or_insert_with(random_seed);
    }
    let about = About::of(lab);
    let has_dice = Experiment::of(&link.setup).is_some();
    let keyboard = if matches!(lab, Lab::Guess | Lab::Array) { Keyboard::Digits } else { Keyboard::Text };

    let (seed, alert) = (link.setup.seed.clone(), Alert::new());
    let run = open(link, alert);
    effect(move || address::replace(&route_of(&run.read())));
    let form = RwSignal::new(0);

    let show_example = move |()| {
        let mut example = LabLink::parse(lab.name(), &Query::new(about.example)).expect("examples are links");
        alert.clear();
        // An example without lines is another seed or other dimensions: a page of its own.
        if !run.read_untracked().takes_input() {
            address::go(&Route::Lab(example));
        } else {
            example.setup = run.read_untracked().setup().clone();
            run.set(example.open().0);
        }
    };

    view! {
        <Page title=about.title lead=about.task>
            {seed.map(|seed| settings::seed(run, seed))}
            {(!has_dice && !lab.settings().is_empty()).then(|| settings::fields(run))}
            <div class="flanked">
                <ConsolePanel run form alert keyboard on_example=show_example />
                {companion::view(run, about.key)}
                <Export run form />
            </div>
            {has_dice.then(|| many_runs::view(run))}
        </Page>
    }
    .into_any()
}

fn open(link: LabLink, alert: Alert) -> RwSignal<Run> {
    let run = RwSignal::new(Run::with(link.setup.clone()));
    let may_be_slow = link.may_be_slow();
    let enter_lines = move || {
        let (opened, problem) = link.open();
        if let (None, Some(problem)) = (run.try_set(opened), problem) {
            alert.show(problem);
        }
    };
    // Building the page and a long run are each as much as a slow phone should do at a stretch.
    if may_be_slow {
        set_timeout(enter_lines, Duration::ZERO);
    } else {
        enter_lines();
    }
    run
}

fn route_of(run: &Run) -> Route {
    Route::Lab(run.into())
}

pub(super) fn cards() -> Vec<Card> {
    let card = |lab| {
        let About { title, summary, icon, .. } = About::of(lab);
        Card { title, summary, icon, address: Route::Lab(LabLink::new(lab, Vec::new())).to_string() }
    };
    Lab::ALL.into_iter().map(card).collect()
}

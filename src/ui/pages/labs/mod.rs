//! The page that all labs share.

mod console;

use leptos::prelude::*;

use self::console::ConsolePanel;
use crate::{
    engine::{
        labs::{Lab, LabLink},
        query::MAX_SHARED_LINK,
        route::Route,
    },
    ui::{
        browser::address,
        widgets::{Alert, Card, CopyButton, Icon, Keyboard, Page},
    },
};

const TASK: &str = "The Guess assignment, character for character. Type a seed, then guess the number \
                    that new Random(seed).nextInt(100) + 1 picks.";

pub(super) fn page(link: &LabLink) -> AnyView {
    let (run, problem) = link.open();
    let run = RwSignal::new(run);
    let alert = Alert::new();
    if let Some(problem) = problem {
        alert.show(problem);
    }
    let route = Memo::new(move |_| Route::Lab(run.with(|run| run.into())));
    Effect::new(move || route.with(address::replace));
    let is_too_long = move || route.with(address::link_to).len() > MAX_SHARED_LINK;

    view! {
        <Page title="Guess console" lead=TASK>
            <ConsolePanel run alert keyboard=Keyboard::Digits />
            <div class="row">
                <CopyButton label="Copy link" text=move |()| route.with_untracked(address::link_to) />
            </div>
            <p class="notice" hidden=move || !is_too_long()>
                "This run has grown too long to share as a link. Download it instead."
            </p>
        </Page>
    }
    .into_any()
}

pub(super) fn cards() -> Vec<Card> {
    vec![Card {
        title: "Guess console",
        summary: "The assignment’s exact text, for any seed.",
        address: Route::Lab(LabLink::new(Lab::Guess, Vec::new())).to_string(),
        icon: Icon { tint: "M5 9h38v30H5Z", ink: "M5 9h38v30H5ZM13 19l6 5-6 5m11 1h10" },
    }]
}

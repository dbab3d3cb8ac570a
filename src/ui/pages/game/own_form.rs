//! Turns a player's own words or code into a link.

use leptos::prelude::*;

use super::GameState;
use crate::{
    engine::{
        games::{OwnKind, OwnSecrets, Puzzle},
        query::MAX_SHARED_LINK,
        text::counted,
    },
    ui::{
        browser::{self, address, random_seed},
        widgets::{Alert, AlertBox, Button, CopyButton, TextArea},
    },
};

#[component]
pub fn OwnForm(own: OwnKind) -> impl IntoView {
    let GameState { puzzle, .. } = expect_context();
    let (summary, label, advice) = match own {
        OwnKind::Codes => ("Set your own code", "Your code", "It must fit this board."),
        OwnKind::Words | OwnKind::FiveLetterWords => (
            "Use your own words",
            "Your words",
            "One secret, or up to 200 on separate lines or between commas or semicolons.",
        ),
    };
    let (text, made, alert) = (RwSignal::new(String::new()), RwSignal::new(None), Alert::new());
    let make = move || {
        let mut puzzle = Puzzle { seed: random_seed(), ..puzzle.get() };
        puzzle.settings.own =
            alert.report(OwnSecrets::parse(&browser::composed(&text.read()), own, &puzzle.settings));
        made.set(puzzle.settings.own.is_some().then_some(puzzle));
    };
    // The link holds the words and the settings as they were.
    Effect::new(move || {
        text.track();
        puzzle.track();
        made.set(None);
    });

    view! {
        <details>
            <summary>{summary}</summary>
            <div class="stack">
                <TextArea label rows=3 text />
                <p class="note">{advice} " The link does not show it at a glance."</p>
                <div class="row"><Button label="Make a link" on_click=make /></div>
                <AlertBox alert />
                <div class="stack" aria-live="polite">
                    <ShowLet some=made let:puzzle><NewLink puzzle /></ShowLet>
                </div>
            </div>
        </details>
    }
}

#[component]
fn NewLink(puzzle: Puzzle) -> impl IntoView {
    let entries = puzzle.settings.own.as_ref().map(OwnSecrets::entries).unwrap_or_default();
    let read =
        format!("The link holds {}: {}.", counted(entries.len(), "secret", "secrets"), entries.join(", "));
    let link = address::link_to(&puzzle.into());
    let (href, is_long) = (link.clone(), link.len() > MAX_SHARED_LINK);
    view! {
        <p class="note">{read}</p>
        <Show when=move || is_long>
            <p class="notice">"This link is so long that some apps will cut it. A shorter list is safer."</p>
        </Show>
        <div class="row">
            <CopyButton label="Copy the new link" class="primary" text=move || link.clone() />
            <a class="button" href=href>"Play it"</a>
        </div>
    }
}

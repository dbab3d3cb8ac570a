//! Turns a player's own words or code into a link.

use std::cell::Cell;

use leptos::prelude::*;

use crate::{
    engine::{
        games::{Kind, OwnSecrets, Puzzle},
        query::MAX_SHARED_LINK,
        route::Route,
        text::counted,
    },
    ui::{
        browser::{self, address, random_seed},
        widgets::{Alert, Button, CopyButton, disclosure, link, live, on_change, paragraph, text_area},
    },
};

thread_local! {
    /// A setting opens a new page, which must not lose a list that is being typed.
    static UNSENT: (Cell<Option<Kind>>, ArcRwSignal<String>) = Default::default();
}

pub(super) fn view(puzzle: Puzzle) -> AnyView {
    let (summary, label, advice) = match puzzle.kind {
        Kind::Mastermind => ("Set your own code", "Your code", "It must fit this board."),
        _ => (
            "Use your own words",
            "Your words",
            "One secret, or up to 200 on separate lines or between commas or semicolons.",
        ),
    };
    let text = unsent_text(&puzzle);
    let made = RwSignal::new(None::<Puzzle>);
    let alert = Alert::new();
    let make = move |()| {
        let own =
            OwnSecrets::parse(&browser::composed(&text.read_untracked()), puzzle.kind, &puzzle.settings);
        alert.report(own.map(|own| {
            let mut puzzle = Puzzle { seed: random_seed(), ..puzzle.clone() };
            puzzle.settings.own = Some(own);
            made.set(Some(puzzle));
        }));
    };
    on_change(text, move || made.set(None));

    let form = view! {
        <div class="stack">
            {text_area(label, "3", "", text)}
            {paragraph("note", &format!("{advice} The link does not show it at a glance."))}
            <div class="row"><Button label="Make a link" on_click=make /></div>
            {alert.view()}
            <div class="stack" aria-live="polite">{live(move || made.get().map(link_to_share).into_any())}</div>
        </div>
    };
    disclosure(summary.into(), !text.read_untracked().is_empty(), form.into_any())
}

/// What was typed for this kind of game, until a link with secrets is played: then it would give them away.
fn unsent_text(puzzle: &Puzzle) -> RwSignal<String> {
    UNSENT.with(|(kind, text)| {
        if kind.replace(Some(puzzle.kind)) != Some(puzzle.kind) || puzzle.settings.own.is_some() {
            text.set(String::new());
        }
        text.clone().into()
    })
}

fn link_to_share(puzzle: Puzzle) -> AnyView {
    let entries = puzzle.settings.own.as_ref().map(OwnSecrets::entries).unwrap_or_default();
    let read =
        format!("The link holds {}: {}.", counted(entries.len(), "secret", "secrets"), entries.join(", "));
    let address = address::link_to(&Route::from(puzzle));
    let warning = (address.len() > MAX_SHARED_LINK).then(|| {
        paragraph("notice", "This link is so long that some apps will cut it. A shorter list is safer.")
    });
    let play = link("button", address.clone(), "Play it");
    view! {
        {paragraph("note", &read)}
        {warning}
        <div class="row">
            <CopyButton label="Copy the new link" class="primary" text=move |()| address.clone() />
            {play}
        </div>
    }
    .into_any()
}

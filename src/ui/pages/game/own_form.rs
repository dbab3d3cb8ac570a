//! Turns a player's own words or code into a link.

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
        widgets::{Alert, Button, CopyButton},
    },
};

pub(super) fn view(puzzle: Puzzle) -> AnyView {
    let (summary, label, advice) = match puzzle.kind {
        Kind::Mastermind => ("Set your own code", "Your code", "It must fit this board."),
        _ => (
            "Use your own words",
            "Your words",
            "One secret, or up to 200 on separate lines or between commas or semicolons.",
        ),
    };
    let text = RwSignal::new(String::new());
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
    let edit = move |event| {
        text.set(event_target_value(&event));
        made.set(None);
    };

    view! {
        <details>
            <summary>{summary}</summary>
            <div class="stack">
                <label>
                    <span>{label}</span>
                    <textarea rows="3" spellcheck="false" autocapitalize="none" on:input=edit></textarea>
                </label>
                <p class="note">{advice} " The link does not show it at a glance."</p>
                <div class="row"><Button label="Make a link" on_click=make /></div>
                {alert.view()}
                <div class="stack" aria-live="polite">{move || made.get().map(link_to_share)}</div>
            </div>
        </details>
    }
    .into_any()
}

fn link_to_share(puzzle: Puzzle) -> AnyView {
    let entries = puzzle.settings.own.as_ref().map(OwnSecrets::entries).unwrap_or_default();
    let read =
        format!("The link holds {}: {}.", counted(entries.len(), "secret", "secrets"), entries.join(", "));
    let link = address::link_to(&Route::from(puzzle));
    let (target, is_short) = (link.clone(), link.len() <= MAX_SHARED_LINK);
    view! {
        <p class="note">{read}</p>
        <p class="notice" hidden=is_short>"This link is so long that some apps will cut it. A shorter list is safer."</p>
        <div class="row">
            <CopyButton label="Copy the new link" class="primary" text=move |()| link.clone() />
            <a class="button" href=target>"Play it"</a>
        </div>
    }
    .into_any()
}

//! Turns a player's own words or code into a link.

use std::cell::RefCell;

use leptos::prelude::*;
use sameseed_base::{
    query::MAX_SHARED_LINK,
    text::{counted, quoted},
};
use sameseed_games::{
    GameLink, GamesRoute, Mode, OwnEntry, OwnError, OwnKind, OwnSecrets, Paste, Puzzle, spelling::Spelling,
};

use super::GameState;
use crate::ui::{
    browser::{self, address, random_seed},
    widgets::{Alert, AlertBox, Button, CopyButton, TextArea},
};

/// What is in the form.
#[derive(Clone, Default)]
struct Typed {
    /// The id of the puzzle whose page it was typed on.
    page: String,
    text: String,
    accents_count: bool,
}

thread_local! {
    /// The form's contents, kept for Back. Only the same page shows them again, since they give the new game's secrets away.
    static KEPT: RefCell<Typed> = RefCell::default();
}

#[component]
pub fn OwnForm(own: OwnKind, new_link: RwSignal<Option<GamesRoute>>) -> impl IntoView {
    let GameState { puzzle, .. } = expect_context();
    let (title, label, advice) = match own {
        OwnKind::Codes => ("Set your own code", "Your code", "It must fit this board."),
        OwnKind::Words | OwnKind::FiveLetterWords => (
            "Use your own words",
            "Your words",
            "One word, or up to 200, in any alphabet. A clue goes after a colon, as in “habitat: where an animal lives”.",
        ),
    };
    let kept = KEPT
        .with_borrow(|kept| (kept.page == puzzle.read_untracked().id()).then(|| kept.clone()))
        .unwrap_or_default();
    let is_open = RwSignal::new(!kept.text.is_empty());
    let (text, accents_count, alert) =
        (RwSignal::new(kept.text), RwSignal::new(kept.accents_count), Alert::new());
    Effect::new(move || {
        let typed = Typed { page: puzzle.read().id(), text: text.get(), accents_count: accents_count.get() };
        if is_open.get() {
            KEPT.set(typed);
        }
        new_link.set(None);
    });

    let paste = move || Paste::read(&browser::composed(&text.read()), own, &puzzle.read().settings);
    let secrets = move || {
        let spelling = if accents_count.get() { Spelling::WithAccents } else { Spelling::IgnoringAccents };
        OwnSecrets::new(&paste()?.entries, own, spelling, &puzzle.read().settings)
    };
    let make = move || new_link.set(alert.report(secrets()).map(|secrets| route_to(secrets, puzzle.get())));

    view! {
        <button type="button" class="disclosure" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
            {title}
        </button>
        <div class="stack" hidden=move || !is_open.get()>
            <TextArea label rows=4 text />
            <p class="note">{advice} " The link does not show it at a glance."</p>
            <label class="check" hidden=own == OwnKind::Codes>
                <input type="checkbox" bind:checked=accents_count />
                "Accents count, so that “ano” is not “año”"
            </label>
            <div class="stack" aria-live="polite">
                {move || (!text.read().trim().is_empty()).then(|| view! { <Preview paste=paste().unwrap_or_default() secrets=secrets() text /> })}
            </div>
            <div class="row"><Button label="Make a link" on_click=make /></div>
            <AlertBox alert />
            <ShowLet some=new_link let:route><NewLink link=address::link_to(&route) /></ShowLet>
        </div>
    }
}

/// A list's link has no seed, so that it opens where each student stopped.
fn route_to(secrets: OwnSecrets, mut puzzle: Puzzle) -> GamesRoute {
    let is_list = secrets.entries().len() > 1;
    (puzzle.seed, puzzle.settings.mode, puzzle.settings.own) = (random_seed(), Mode::Classic, Some(secrets));
    if is_list { GamesRoute::Game(GameLink::without_seed(puzzle)) } else { puzzle.into() }
}

/// The words as they were understood.
#[component]
fn Preview(paste: Paste, secrets: Result<OwnSecrets, OwnError>, text: RwSignal<String>) -> impl IntoView {
    let entries = secrets.as_ref().map(|secrets| secrets.entries().to_vec()).unwrap_or_default();
    let mut summary = secrets.map_or_else(
        |error| error.to_string(),
        |_| format!("Understood as {}.", counted(entries.len(), "entry", "entries")),
    );
    for title in &paste.titles {
        summary += &format!(" Left out as a title: {}.", quoted(title));
    }
    let entry = |OwnEntry { text, clue }| view! { <li dir="auto"><b>{text}</b> {(!clue.is_empty()).then(|| format!(": {clue}"))}</li> };
    view! {
        <p class="note">{summary}</p>
        <ul class="understood" aria-label="As understood">{entries.into_iter().map(entry).collect_view()}</ul>
        {paste.as_words.map(|words| view! {
            <div class="notice row level">
                <p>"This can be read as one phrase, or as separate words."</p>
                <Button label="Split into separate words" on_click=move || text.set(words.clone()) />
            </div>
        })}
    }
}

#[component]
fn NewLink(link: String) -> impl IntoView {
    let (href, is_long) = (link.clone(), link.len() > MAX_SHARED_LINK);
    view! {
        <p class="notice" hidden=!is_long>"This link is so long that some apps will cut it. A shorter list is safer."</p>
        <div class="row">
            <CopyButton label="Copy the new link" class="primary" text=move || link.clone() />
            <a class="button" href=href>"Play it"</a>
        </div>
    }
}

//! Turns a player's own words or code into a link.

mod preview;

use std::cell::RefCell;

use leptos::{prelude::*, task::spawn_local};
use sameseed_base::query::MAX_SHARED_LINK;
use sameseed_games::{AskPreview, GamesRoute, OwnKind, Puzzle, paste::Corrections};

use self::preview::PastePreview;
use super::GameState;
use crate::ui::{
    browser::{self, address, focus, random_seed, worker},
    widgets::{Alert, AlertBox, Button, CopyButton, TextArea},
};

/// How long the preview waits for another key, in milliseconds.
const PREVIEW_DELAY: u32 = 10;

/// What is in the form.
#[derive(Clone, Default)]
struct Typed {
    /// The id of the puzzle whose page it was typed on.
    page: String,
    text: String,
    accents_count: bool,
    corrections: Corrections,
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
    let corrections = RwSignal::new(kept.corrections);
    Effect::new(move || {
        let typed = Typed {
            page: puzzle.read().id(),
            text: text.get(),
            accents_count: accents_count.get(),
            corrections: corrections.get(),
        };
        if is_open.get() {
            KEPT.set(typed);
        }
        new_link.set(None);
        // A refusal was about what the form held before.
        untrack(|| alert.message()).inspect(|_| alert.clear());
    });

    // Only a link to a single secret has a seed, and any will do.
    let seed = random_seed();
    let question = Memo::new(move |_| AskPreview {
        puzzle: Puzzle { seed: seed.clone(), ..puzzle.get() }.id(),
        text: browser::composed(&text.read()),
        accents_count: accents_count.get(),
        corrections: corrections.get(),
    });
    let preview = RwSignal::new(None);
    worker::on_pause(PREVIEW_DELAY, move |turn| {
        let question = question.get();
        async move {
            let answer = match question.text.trim() {
                "" => None,
                _ => turn.run(question).await?.map_err(|failure| alert.show(failure)).ok(),
            };
            preview.set(answer);
            Some(())
        }
    });
    let make = move || {
        let asked = question.get();
        spawn_local(async move {
            let answer = worker::run(asked.clone(), |_| ()).await;
            // The form may have been changed or closed meanwhile.
            if question.try_get_untracked() == Some(asked) {
                // A preview that came after the link would push it off the screen.
                preview.set(answer.clone().ok());
                let address = answer.map_err(|failure| failure.to_string()).and_then(|answer| answer.address);
                new_link.set(alert.report(address).and_then(|address| address.parse().ok()));
            }
        });
    };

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
                <ShowLet some=preview let:preview><PastePreview preview text corrections /></ShowLet>
            </div>
            <div class="row"><Button label="Make a link" on_click=make /></div>
            <AlertBox alert />
            <ShowLet some=new_link let:route><NewLink link=address::link_to(&route) /></ShowLet>
        </div>
    }
}

#[component]
fn NewLink(link: String) -> impl IntoView {
    let (href, is_long) = (link.clone(), link.len() > MAX_SHARED_LINK);
    focus::reveal(".new-link");
    view! {
        <p class="notice" hidden=!is_long>"This link is so long that some apps will cut it. A shorter list is safer."</p>
        <div class="row new-link">
            <CopyButton label="Copy the new link" class="primary" text=move || link.clone() />
            <a class="button" href=href>"Play it"</a>
        </div>
    }
}

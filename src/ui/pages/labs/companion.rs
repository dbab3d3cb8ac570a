//! The panel beside the console: the picture of the run's result, and how to read it.

use leptos::prelude::*;

use super::pictures;
use crate::{
    engine::{
        games::{Kind, Puzzle},
        labs::{Outcome, Run, crossworder::Crossword},
        route::Route,
        text::grouped,
    },
    ui::{
        browser::frames,
        widgets::{Button, link, live, on_change, paragraph},
    },
};

pub(super) fn view(run: RwSignal<Run>, key: &'static str) -> AnyView {
    // The console answers a line first, and the picture follows in the next frame.
    let outdated = Trigger::new();
    on_change(run, move || frames::after_paint(Box::new(move || outdated.notify())));
    let picture = live(move || {
        outdated.track();
        picture(run.read_untracked().outcome())
    });
    view! {
        <section class="panel companion" aria-label="Picture">
            {picture}
            {paragraph("note", key)}
        </section>
    }
    .into_any()
}

fn picture(outcome: Option<&Outcome>) -> AnyView {
    match outcome {
        None => paragraph("awaited", "The picture comes once the program has its input."),
        Some(Outcome::Crossworder(words)) if words.crossings.len() > 1 => crossings(words.clone()),
        Some(outcome @ Outcome::Guess(search)) => {
            let game = Route::from(Puzzle::new(Kind::Guess, search.seed.into())).to_string();
            vec![pictures::of(outcome).view(), link("", game, "Play this seed as a game")].into_any()
        }
        Some(outcome) => pictures::of(outcome).view(),
    }
}

fn crossings(words: Crossword) -> AnyView {
    let count = words.crossings.len();
    let shown = RwSignal::new(0);
    let step = move |by: usize| move |()| shown.set((shown.get_untracked() + by) % count);
    let caption = move |shown: usize| {
        let printed = if shown == 0 { ", as printed" } else { "" };
        format!("Crossing {} of {}{printed}", grouped(shown + 1), grouped(count))
    };
    view! {
        <div class="row stepper">
            <Button label="Previous" on_click=step(count - 1) />
            <p aria-live="polite">{move || caption(shown.get())}</p>
            <Button label="Next" on_click=step(1) />
        </div>
        {live(move || pictures::crossing(&words, shown.get()).view())}
    }
    .into_any()
}

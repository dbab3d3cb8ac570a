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
    ui::widgets::Button,
};

pub(super) fn view(run: RwSignal<Run>, key: &'static str) -> AnyView {
    let picture = move || match run.read().outcome() {
        None => {
            view! { <p class="awaited">"The picture comes once the program has its input."</p> }.into_any()
        }
        Some(Outcome::Crossworder(words)) if words.crossings.len() > 1 => crossings(words.clone()),
        Some(outcome @ Outcome::Guess(search)) => {
            let game = Route::from(Puzzle::new(Kind::Guess, search.seed.into())).to_string();
            view! { {pictures::view(pictures::of(outcome))} <a href=game>"Play this seed as a game"</a> }
                .into_any()
        }
        Some(outcome) => pictures::view(pictures::of(outcome)),
    };
    view! {
        <section class="panel companion" aria-label="Picture">
            {picture}
            <p class="note">{key}</p>
        </section>
    }
    .into_any()
}

fn crossings(words: Crossword) -> AnyView {
    let count = words.crossings.len();
    let shown = RwSignal::new(0);
    let step = move |by: usize| move |()| shown.set((shown.get_untracked() + by) % count);
    let caption = move || {
        let printed = if shown.get() == 0 { ", as printed" } else { "" };
        format!("Crossing {} of {}{printed}", grouped(shown.get() + 1), grouped(count))
    };
    view! {
        <div class="row stepper">
            <Button label="Previous" on_click=step(count - 1) />
            <p aria-live="polite">{caption}</p>
            <Button label="Next" on_click=step(1) />
        </div>
        {move || pictures::view(pictures::crossing(&words, shown.get()))}
    }
    .into_any()
}

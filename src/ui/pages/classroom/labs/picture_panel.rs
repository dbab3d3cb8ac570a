//! The panel beside the console: the picture of the run's result, and how to read it.

use leptos::{either::Either, prelude::*};
use sameseed_base::{guess::game_address, text::grouped};
use sameseed_labs::{DrawPicture, LabResult};

use super::LabState;
use crate::ui::{
    browser::worker::use_job,
    widgets::{Button, Picture},
};

#[component]
pub fn PicturePanel(caption: &'static str) -> impl IntoView {
    let LabState { run, .. } = expect_context();
    let crossing = RwSignal::new(0);
    Effect::new(move || {
        run.track();
        crossing.set(0);
    });
    let picture = use_job(move || DrawPicture::of(&run.read(), crossing.get()));
    let missing = move || match picture.latest.get() {
        Some(Err(failure)) => failure.to_string(),
        _ if picture.progress.get().is_some() => "Drawing…".into(),
        _ => "Type the program’s input to see the picture.".into(),
    };
    let crossings = move || match run.read().result() {
        Some(LabResult::Crossworder(words)) if words.crossings.len() > 1 => Some(words.crossings.len()),
        _ => None,
    };
    let game = move || match run.read().result() {
        Some(LabResult::Guess(attempts)) => Some(game_address(attempts.seed)),
        _ => None,
    };

    view! {
        <section class="panel picture-panel" aria-label="Picture">
            <ShowLet some=crossings let:count><CrossingStepper count shown=crossing /></ShowLet>
            {move || match picture.latest.get().and_then(Result::ok) {
                Some(drawing) => Either::Left(view! { <Picture drawing /> }),
                None => Either::Right(view! { <p class="awaited">{missing}</p> }),
            }}
            <ShowLet some=game let:href><a href=href>"Play this seed as a game"</a></ShowLet>
            <p class="note">{caption}</p>
        </section>
    }
}

#[component]
fn CrossingStepper(count: usize, shown: RwSignal<usize>) -> impl IntoView {
    let step = move |by: usize| shown.update(|shown| *shown = (*shown + by) % count);
    let caption = move || {
        let printed = if shown.get() == 0 { ", as printed" } else { "" };
        format!("Crossing {} of {}{printed}", grouped(shown.get() + 1), grouped(count))
    };
    view! {
        <div class="row stepper">
            <Button label="Previous" on_click=move || step(count - 1) />
            <p aria-live="polite">{caption}</p>
            <Button label="Next" on_click=move || step(1) />
        </div>
    }
}

//! A dice lab run many times, in the worker.

use leptos::prelude::*;
use sameseed_base::text::grouped;
use sameseed_labs::experiment::Experiment;

use super::LabState;
use crate::ui::{
    browser::worker::use_job,
    widgets::{Alert, AlertBox, Button, Field, InputMode, Picture},
};

const SUGGESTED_RUNS: usize = 10_000;

#[component]
pub fn ManyRuns() -> impl IntoView {
    let state: LabState = expect_context();
    let asked = Memo::new(move |_| Experiment::of(state.run.read().setup()).filter(|asked| asked.runs > 0));
    let text =
        RwSignal::new(grouped(asked.get_untracked().map_or(SUGGESTED_RUNS, |asked| asked.runs as usize)));
    let (was_stopped, alert) = (RwSignal::new(false), Alert::new());
    let job = use_job(move || asked.get());

    let start = move || _ = alert.report(state.set_parameters(&[Some(text.get())]));
    let forget = move |is_stopped| {
        was_stopped.set(is_stopped);
        alert.report(state.set_parameters(&[]));
    };
    let status = move || match (asked.get(), job.output()) {
        (None, _) => if was_stopped.get() { "Stopped." } else { "" }.into(),
        (Some(_), None) => "Rolling…".into(),
        (Some(_), Some(Ok((summary, _)))) => summary,
        (Some(_), Some(Err(failure))) => failure.to_string(),
    };
    let histogram = move || Some(job.output()?.ok()?.1);
    let is_idle = Signal::derive(move || job.progress.get().is_none());

    view! {
        <section class="panel many-runs">
            <h2>"Run it many times"</h2>
            <div class="columns">
                <div class="stack">
                    <p class="note">
                        "How many rolls does a run usually take? Try up to 1,000,000 runs. They all use the \
                         same Random, and the first is the run above."
                    </p>
                    // A result is cleared as soon as the count is edited, so that it is not read as the new count's.
                    <div class="row" on:input=move |_| forget(false)>
                        <Field label="Runs" text button="Run" class="primary" input_mode=InputMode::Digits on_submit=start />
                        <Button label="Stop" disabled=is_idle on_click=move || forget(true) />
                    </div>
                    <AlertBox alert />
                    <progress aria-label="Runs done" hidden=is_idle value=job.progress></progress>
                    <p role="status" aria-label="Result of the runs">{status}</p>
                </div>
                <ShowLet some=histogram let:drawing>
                    <Picture drawing />
                </ShowLet>
            </div>
        </section>
    }
}

//! A dice lab run many times, in the worker.

use leptos::prelude::*;

use super::{pictures, settings};
use crate::{
    engine::{
        labs::{
            Run,
            experiment::{Experiment, Tally},
        },
        text::grouped,
    },
    ui::{
        browser::worker::Worker,
        widgets::{Alert, Button, Field, Keyboard, heading, live},
    },
};

const SUGGESTED_RUNS: usize = 10_000;

pub(super) fn view(run: RwSignal<Run>) -> AnyView {
    let asked = move || Experiment::of(run.read_untracked().setup()).filter(|asked| asked.runs > 0);
    let text = RwSignal::new(grouped(asked().map_or(SUGGESTED_RUNS, |asked| asked.runs as usize)));
    let status = RwSignal::new(String::new());
    let result = RwSignal::new(None::<(Experiment, Tally)>);
    let (worker, alert) = (Worker::spawn(), Alert::new());

    let start = move |experiment: Experiment| {
        result.set(None);
        status.set("Rolling…".into());
        worker.run(&experiment, move |tally| match tally {
            Ok(tally) => {
                status.set(experiment.summary(&tally));
                result.set(Some((experiment, tally)));
            }
            Err(failure) => {
                status.set(String::new());
                alert.show(failure);
            }
        });
    };
    asked().map(start);
    let submit = move |()| {
        if alert.report(settings::apply(run, &[Some(text.get_untracked())])) {
            asked().map(start);
        }
    };
    let stop = move |()| {
        worker.stop();
        status.set("Stopped.".into());
        alert.report(settings::apply(run, &[]));
    };
    let is_idle = Signal::derive(move || worker.progress().is_none());
    let picture = live(move || match &*result.read() {
        Some((experiment, tally)) => pictures::run_lengths(*experiment, tally).view(),
        None => ().into_any(),
    });

    view! {
        <section class="panel many-runs">
            {heading("Run it many times")}
            <div class="columns">
                <div class="stack">
                    <p class="note">
                        "How many rolls does a run usually take? Up to 1,000,000 runs follow one another on the same \
                         Random, starting with the one above."
                    </p>
                    <div class="row">
                        <Field label="Runs" text button="Run" class="primary" keyboard=Keyboard::Digits on_submit=submit />
                        <Button label="Stop" disabled=is_idle on_click=stop />
                    </div>
                    {alert.view()}
                    <progress aria-label="Runs done" hidden=move || is_idle.get() value=move || worker.progress().map(|share| share.to_string())></progress>
                    <p role="status" aria-label="Result of the runs">{move || status.get()}</p>
                </div>
                {picture}
            </div>
        </section>
    }.into_any()
}

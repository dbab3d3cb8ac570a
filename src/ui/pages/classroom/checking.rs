//! Keeps a report up with an output, asking the worker when that output is long.

use leptos::prelude::*;

use crate::{
    engine::classroom::{Output, check::Report},
    ui::{browser::worker::Worker, widgets::effect},
};

const EMPTY: &str = "The output is empty so far. Paste a run of your program, or drop its file.";

/// Up to this many bytes, checking takes less time than asking the worker to.
const QUICK: usize = 8000;

/// The report on whatever `output` gives, or `None` while that is being checked.
pub(super) fn follow(output: impl Fn() -> Option<Output> + Copy + 'static) -> RwSignal<Option<Report>> {
    let report = RwSignal::new(None);
    let (worker, outdated) = (Worker::spawn(), Trigger::new());
    effect(move || {
        outdated.track();
        report.set(match output() {
            None => None,
            Some(now) if now.name.is_empty() && now.text.as_deref() == Ok("") => {
                Some(Report::cant_tell(EMPTY))
            }
            Some(now) if now.size() <= QUICK => Some(now.report()),
            // A check under way is left to finish: starting a new thread for each keystroke would be slower.
            Some(_) if untrack(|| worker.progress().is_some()) => None,
            Some(now) => {
                worker.run(&now.clone(), move |checked| {
                    if untrack(output) == Some(now) {
                        report.set(Some(
                            checked.unwrap_or_else(|failure| Report::cant_tell(&failure.to_string())),
                        ));
                    } else {
                        outdated.notify();
                    }
                });
                None
            }
        });
    });
    report
}

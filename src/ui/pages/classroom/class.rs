//! The files that were dropped, checked batch by batch in the worker.

use leptos::{prelude::*, task::spawn_local};
use web_sys::FileList;

use super::reading;
use crate::{
    engine::classroom::{
        Output,
        batch::{Batch, Summary},
    },
    ui::{
        browser::worker::Worker,
        widgets::{Action, Alert, effect},
    },
};

/// The share of the progress bar that reading takes; checking takes the rest.
const READING: f64 = 0.6;

#[derive(Clone, Copy)]
pub(super) struct Class {
    pub outputs: RwSignal<Vec<Output>>,
    /// `None` when nothing is being read or checked.
    pub progress: RwSignal<Option<f64>>,
    pub summaries: RwSignal<Vec<Summary>>,
    /// Counts drops, so that a later one cancels the reading of an earlier.
    drops: StoredValue<u32>,
    worker: Worker,
    alert: Alert,
}

impl Class {
    pub(super) fn new(outputs: RwSignal<Vec<Output>>, input: RwSignal<String>, alert: Alert) -> Self {
        let class = Self {
            outputs,
            progress: RwSignal::new(None),
            summaries: RwSignal::default(),
            drops: StoredValue::new(0),
            worker: Worker::spawn(),
            alert,
        };
        effect(move || {
            class.worker.stop();
            class.summaries.set(Vec::new());
            if class.outputs.with(Vec::len) > 1 {
                class.check_rest(Vec::new(), input.get());
            } else {
                class.progress.set(None);
            }
        });
        class
    }

    /// Replaces the files, unless these are refused.
    pub(super) fn open(self, list: &FileList, on_open: Action) {
        let dropped: Vec<_> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        let drop = self.drops.get_value() + 1;
        self.drops.set_value(drop);
        let is_latest = move || self.drops.try_get_value() == Some(drop);
        self.progress.set(Some(0.0));
        spawn_local(async move {
            let progress = |share| is_latest() && self.progress.try_set(Some(share * READING)).is_none();
            match reading::outputs(dropped, &progress).await {
                _ if !is_latest() => {}
                Ok(outputs) => {
                    self.alert.clear();
                    self.outputs.set(outputs);
                    on_open.run(());
                }
                Err(refusal) => self.fail(&refusal.to_string()),
            }
        });
    }

    fn check_rest(self, mut done: Vec<Summary>, input: String) {
        let (batch, count) =
            self.outputs.with_untracked(|all| (Batch::first_of(&all[done.len()..], &input), all.len()));
        if batch.0.is_empty() {
            self.summaries.set(done);
            return self.progress.set(None);
        }
        self.progress.set(Some(READING + (1.0 - READING) * done.len() as f64 / count as f64));
        self.worker.run(&batch, move |checked| match checked {
            Ok(summaries) => {
                done.extend(summaries);
                self.check_rest(done, input);
            }
            Err(failure) => self.fail(&failure.to_string()),
        });
    }

    fn fail(self, cause: &str) {
        self.progress.set(None);
        self.alert.show(cause);
    }
}

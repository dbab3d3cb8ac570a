use leptos::prelude::*;
use sameseed_classroom::ClassroomRoute;
use sameseed_labs::{CompleteRun, Form, LabLink, ParameterError, Run, Transcript};

use crate::ui::{
    browser::{address, worker::use_job},
    widgets::Alert,
};

/// What the parts of a lab's page share, as context.
#[derive(Clone, Copy)]
pub struct LabState {
    pub run: RwSignal<Run>,
    /// The run's transcript. It includes any slow part once the worker has finished that.
    pub transcript: Memo<Transcript>,
    pub is_working: Signal<bool>,
    pub form: RwSignal<Form>,
    /// The console's alert.
    pub alert: Alert,
}

impl LabState {
    pub fn open(link: &LabLink) -> Self {
        let (run, problem) = link.open();
        let (run, alert) = (RwSignal::new(run), Alert::new());
        if let Some(problem) = problem {
            alert.show(problem);
        }

        let completion = use_job(move || run.with(|run| run.is_deferred().then(|| CompleteRun::of(run))));
        let transcript = Memo::new(move |_| {
            completion.output().and_then(Result::ok).unwrap_or_else(|| run.read().transcript().clone())
        });
        Effect::new(move || {
            if let Some(Err(failure)) = completion.output() {
                alert.show(failure);
            }
        });

        let is_working = Signal::derive(move || completion.progress.get().is_some());
        let state = Self { run, transcript, is_working, form: RwSignal::new(Form::Terminal), alert };
        Effect::new(move || address::replace(&state.route()));
        state
    }

    pub fn route(self) -> ClassroomRoute {
        ClassroomRoute::Lab(self.run.with(|run| run.into()))
    }

    /// One text for each of the lab's parameters. Without any, they take their defaults.
    pub fn set_parameters(self, texts: &[Option<String>]) -> Result<(), ParameterError> {
        let setup = self.run.read_untracked().setup().clone().with_parameters(texts)?;
        self.run.write().change_setup(&setup);
        Ok(())
    }
}

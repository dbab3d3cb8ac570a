//! The worker's jobs for a lab: finishing a slow run, drawing its picture, and writing its full text.

use sameseed_base::{
    drawing::Drawing,
    job::{FileJob, Job, Progress},
    query::Query,
};
use serde::{Deserialize, Serialize};

use super::{Form, LabLink, Run, Transcript, pictures};

/// Computes the transcript of a deferred run. A link determines its run, so only the link is sent.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompleteRun {
    lab: String,
    query: String,
}

impl CompleteRun {
    pub fn of(run: &Run) -> Self {
        Self { lab: run.setup().lab().name().into(), query: LabLink::from(run).query().as_str().into() }
    }

    fn open(self) -> Run {
        LabLink::parse(&self.lab, &Query::new(&self.query)).expect("a run's link opens").open().0
    }
}

impl Job for CompleteRun {
    const NAME: &'static str = "complete-run";
    type Output = Transcript;

    fn run(self, _: Progress) -> Transcript {
        self.open().completed().transcript().clone()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawPicture {
    run: CompleteRun,
    /// Which of the crossworder's crossings to show.
    crossing: usize,
}

impl DrawPicture {
    /// Returns `None` until the program has read enough input to have a result.
    pub fn of(run: &Run, crossing: usize) -> Option<Self> {
        (run.result().is_some() || run.is_deferred()).then(|| Self { run: CompleteRun::of(run), crossing })
    }
}

impl Job for DrawPicture {
    const NAME: &'static str = "picture";
    type Output = Drawing;

    fn run(self, _: Progress) -> Drawing {
        pictures::of(self.run.open().completed().result().expect("the run has a result"), self.crossing)
    }
}

/// Writes a run's text as a file, with every array in full.
#[derive(Serialize, Deserialize)]
pub struct WholeText(CompleteRun, Form);

impl WholeText {
    pub fn of(run: &Run, form: Form) -> Self {
        Self(CompleteRun::of(run), form)
    }
}

impl FileJob for WholeText {
    const NAME: &'static str = "whole-text";

    fn write(self) -> Vec<u8> {
        self.0.open().whole_text(self.1).into_bytes()
    }
}

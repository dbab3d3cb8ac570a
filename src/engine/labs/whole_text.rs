//! A run's text with no array shortened, as a job: it can come to 25 MB.

use serde::{Deserialize, Serialize};

use super::{Form, LabLink, Run};
use crate::engine::{job::FileJob, query::Query};

#[derive(Serialize, Deserialize)]
pub struct WholeText {
    /// A run follows from its link, which is far smaller than its numbers.
    lab: String,
    query: String,
    is_piped: bool,
}

impl WholeText {
    pub fn of(run: &Run, form: Form) -> Self {
        let query = LabLink::from(run).query().to_string();
        Self { lab: run.setup().lab().name().into(), query, is_piped: form == Form::Piped }
    }
}

impl FileJob for WholeText {
    const NAME: &'static str = "whole-text";

    fn write(self) -> String {
        let link = LabLink::parse(&self.lab, &Query::new(self.query.trim_start_matches('?')))
            .expect("a run's link opens");
        link.open().0.transcript().text(if self.is_piped { Form::Piped } else { Form::Terminal })
    }
}

//! Checks the program after each edit, and then looks for the cause of a failure.

use leptos::prelude::*;
use sameseed_classroom::{
    assignment::{Assignment, CheckProgram, Finding, Report},
    diagnosis::{Diagnose, Resume},
};

use crate::ui::{
    browser::{frames, worker},
    pages::classroom::{assignment::diagnose, java::Workbench},
};

/// How long typing must pause before a check, and then before a diagnosis, in milliseconds.
const BEFORE_CHECK: u32 = 60;
const BEFORE_DIAGNOSIS: u32 = 80;

#[derive(Clone, Copy)]
pub struct Checking {
    /// The latest report, which stays in place while a newer one is being made.
    pub report: Memo<Option<Report>>,
    pub is_current: RwSignal<bool>,
    pub is_diagnosing: RwSignal<bool>,
    pub cause: RwSignal<Option<Finding>>,
}

impl Checking {
    pub fn follow(work: Workbench, assignment: StoredValue<Assignment>) -> Self {
        let latest = RwSignal::new(None);
        let checking @ Self { is_current, is_diagnosing, cause, .. } = Self {
            report: Memo::new(move |_| latest.get()),
            is_current: RwSignal::default(),
            is_diagnosing: RwSignal::default(),
            cause: RwSignal::default(),
        };
        let program = Memo::new(move |_| work.space.read().program().clone());

        worker::on_pause(BEFORE_CHECK, move |turn| {
            let program = program.get();
            is_current.set(false);
            is_diagnosing.set(false);
            cause.set(None);
            work.runner.chosen.set(None);
            async move {
                let assignment = assignment.get_value();
                let files = program.sources(assignment.class_name().unwrap_or("Main"));
                let report =
                    turn.run(CheckProgram { assignment: assignment.clone(), files: files.clone() }).await?;
                let report = report
                    .unwrap_or_else(|failure| Report { reason: failure.to_string(), ..Report::default() });
                // Do not diagnose the starter before the student has edited it.
                is_diagnosing.set(report.first_fault().is_some() && work.space.read_untracked().is_edited());
                work.problems.set(report.findings.iter().filter_map(|finding| finding.place).collect());
                latest.set(Some(report));
                is_current.set(true);
                is_diagnosing.get_untracked().then_some(())?;

                frames::wait(BEFORE_DIAGNOSIS).await;
                let help = assignment.help;
                let job = Diagnose { assignment, files, seeks_other_lines: true, resume: Resume::default() };
                let finding = diagnose(job, || turn.is_latest()).await;
                turn.is_latest().then_some(())?;
                cause.set(finding.map(|finding| finding.within(help)));
                is_diagnosing.set(false);
                Some(())
            }
        });
        checking
    }
}

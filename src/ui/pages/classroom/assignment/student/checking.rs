//! Checks the program after each edit, and then looks for the cause of a failure.

use leptos::prelude::*;
use sameseed_classroom::{
    assignment::{Assignment, CheckProgram, Finding, Report, Verdict},
    course::Received,
    diagnosis::Diagnose,
};

use crate::ui::{
    browser::{database::storage, frames, worker},
    pages::classroom::{
        assignment::{check, diagnose},
        java::Workbench,
    },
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
    /// While the diagnosis goes on, a better one may replace this.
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
        let sources = Memo::new(move |_| work.space.read().sources());

        worker::on_pause(BEFORE_CHECK, move |turn| {
            let sources = sources.get();
            is_current.set(false);
            is_diagnosing.set(false);
            cause.set(None);
            work.runner.chosen.set(None);
            async move {
                let assignment = assignment.get_value();
                let project = assignment.project(&sources);
                let show = |report: Report| {
                    let report = report.with_places(|place| project.among_all(place));
                    work.problems.set(report.findings.iter().filter_map(|finding| finding.place).collect());
                    latest.set(Some(report));
                    is_current.set(true);
                };
                // Once a slow case has failed, the student need not wait for the others to hear of it.
                let on_partial = |partial: &Report| {
                    _ = (partial.verdict == Verdict::Differs).then(|| show(partial.clone()))
                };
                let job =
                    CheckProgram { assignment: assignment.clone(), files: project.files.clone(), done: None };
                let report =
                    check(job, || turn.is_latest(), on_partial).await.filter(|_| turn.is_latest())?;
                // Do not diagnose the starter before the student has edited it.
                let case = report.faulty_case().filter(|_| work.space.read_untracked().is_edited());
                is_diagnosing.set(case.is_some());
                Received::set_progress(
                    storage(),
                    &assignment,
                    work.space.read_untracked().is_edited().then_some(&report),
                );
                show(report);

                let job = Diagnose::new(&assignment, &project.files, case?);
                let show_cause = |finding: Finding| {
                    cause.set(Some(
                        finding.within(assignment.help).with_place(|place| project.among_all(place)),
                    ))
                };
                frames::wait(BEFORE_DIAGNOSIS).await;
                let finding = diagnose(job, || turn.is_latest(), show_cause).await;
                turn.is_latest().then_some(())?;
                finding.map(show_cause);
                is_diagnosing.set(false);
                Some(())
            }
        });
        checking
    }
}

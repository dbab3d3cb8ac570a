//! `#/assignment/…`: a student's page, a teacher's form, and a class's marks.

mod class;
mod list;
mod new;
mod results;
mod student;

use leptos::{either::either, prelude::*};
use sameseed_base::query::LinkError;
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{Assignment, AssignmentLink, CheckProgram, Finding, OpenAssignment, Origin, Report},
    diagnosis::{Diagnose, Diagnosis},
};

use self::{class::ClassPage, list::ListPage, new::NewPage, student::StudentPage};
use crate::ui::{
    browser::worker,
    pages::BrokenLinkPage,
    widgets::{NotLoaded, PageTitle},
};

#[component]
pub fn AssignmentPage(link: AssignmentLink) -> impl IntoView {
    either!(link,
        AssignmentLink::List => view! { <ListPage /> },
        AssignmentLink::New => view! { <NewPage /> },
        AssignmentLink::Student(origin) => view! { <Opening origin is_for_class=false /> },
        AssignmentLink::Class(origin) => view! { <Opening origin is_for_class=true /> },
    )
}

/// The assignment that a page is about, as context.
#[derive(Clone, Copy)]
struct OpenedAssignment {
    assignment: StoredValue<Assignment>,
    origin: StoredValue<Origin>,
    /// The origin to give to students, which leaves out the hidden cases.
    for_students: StoredValue<Origin>,
}

/// Opens the assignment in the worker, which has the code to unpack it, and then shows its page.
#[component]
fn Opening(origin: Origin, is_for_class: bool) -> impl IntoView {
    let origin = StoredValue::new(origin);
    let opened = LocalResource::new(move || worker::run(OpenAssignment(origin.get_value()), |_| ()));
    move || {
        either!(opened.get(),
            None => view! { <p class="note">"Opening…"</p> },
            Some(Err(failure)) => view! { <NotLoaded title="Assignment" cause=failure.to_string() on_retry=move || opened.refetch() /> },
            Some(Ok(Err(cause))) => view! { <BrokenLinkPage error=LinkError::Unusable(cause) /> },
            Some(Ok(Ok((assignment, for_students)))) => {
                provide_context(OpenedAssignment { assignment: StoredValue::new(assignment), origin, for_students: StoredValue::new(for_students) });
                if is_for_class { view! { <ClassPage /> }.into_any() } else { view! { <StudentPage /> }.into_any() }
            },
        )
    }
}

/// A page's title, with one link beside it.
#[component]
fn Heading(title: String, link: AssignmentLink, link_name: &'static str) -> impl IntoView {
    view! {
        <div class="java-head">
            <PageTitle title />
            <a href=href(link)>{link_name}</a>
        </div>
    }
}

fn href(link: AssignmentLink) -> String {
    ClassroomRoute::Assignment(link).to_string()
}

/// Runs a check one slice at a time, and gives up as soon as `is_wanted` returns false. It is shown each partial report.
async fn check(mut job: CheckProgram, is_wanted: impl Fn(&Report) -> bool) -> Option<Report> {
    loop {
        let failed =
            |failure: worker::WorkerFailed| Report { reason: failure.to_string(), ..Report::default() };
        let report = worker::run(job.clone(), |_| ()).await.unwrap_or_else(failed);
        let Some(resume_at) = report.resume_at else { return Some(report) };
        is_wanted(&report).then_some(())?;
        job.done = report.cases[..resume_at].into();
    }
}

/// Runs a diagnosis one slice at a time, and gives up as soon as `is_wanted` returns false.
async fn diagnose(mut job: Diagnose, is_wanted: impl Fn() -> bool) -> Option<Finding> {
    while is_wanted() {
        match worker::run(job.clone(), |_| ()).await.ok()? {
            Diagnosis::Unfinished(resume) => job.resume = resume,
            Diagnosis::Finished(finding) => return finding,
        }
    }
    None
}

//! `#/assignment/…`: a student's page, a teacher's form, and a class's marks.

mod class;
mod handout;
mod list;
mod new;
mod results;
mod student;

use std::pin::pin;

use futures::future::{self, Either};
use leptos::{either::either, prelude::*};
use sameseed_base::{job::Job, query::LinkError};
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{Assignment, AssignmentLink, CheckProgram, Finding, OpenAssignment, Opened, Origin, Report},
    course::{OpenUnit, RECEIVED, UnitSource},
    diagnosis::{Diagnose, Diagnosis},
    playground::PROGRAMS,
};

pub(super) use self::handout::Handout;
use self::{
    class::ClassPage,
    list::{ListPage, UnitPage},
    new::NewPage,
    student::StudentPage,
};
use super::keeping::{Loaded, load_teaching};
use crate::ui::{
    browser::{database, frames, worker},
    pages::BrokenLinkPage,
    widgets::{NotLoaded, PageTitle},
};

#[component]
pub fn AssignmentPage(link: AssignmentLink) -> impl IntoView {
    let is_for_teacher = matches!(link, AssignmentLink::New(_) | AssignmentLink::Class(..));
    let loading = async move {
        if is_for_teacher { load_teaching().await } else { database::load(&[PROGRAMS, RECEIVED]).await }
    };
    let page = move || {
        either!(link,
            AssignmentLink::List => view! { <ListPage /> },
            AssignmentLink::New(id) => view! { <NewPage id /> },
            AssignmentLink::Student(origin) => view! {
                <Opening job=move || OpenAssignment(origin.clone()) page=|opened| view! { <StudentPage opened /> }.into_any() />
            },
            AssignmentLink::Preview(packed) => view! {
                <Opening job=move || OpenAssignment(Origin::Link(packed.clone())) page=|opened| view! { <StudentPage opened is_preview=true /> }.into_any() />
            },
            AssignmentLink::Class(origin, class) => view! {
                <Opening job=move || OpenAssignment(origin.clone()) page=move |opened| view! { <ClassPage opened class=class.clone() /> }.into_any() />
            },
            AssignmentLink::Unit(packed) => view! {
                <Opening job=move || OpenUnit(UnitSource::Link(packed.clone())) page=|unit| view! { <UnitPage unit /> }.into_any() />
            },
        )
    };
    view! { <Loaded loading>{page()}</Loaded> }
}

/// The assignment that a page is about, as context.
#[derive(Clone, Copy)]
struct OpenedAssignment {
    assignment: StoredValue<Assignment>,
    origin: StoredValue<Origin>,
    /// The origin to give to students, which leaves out the hidden cases.
    for_students: StoredValue<Origin>,
}

impl OpenedAssignment {
    fn provide(Opened { assignment, origin, for_students, .. }: Opened) -> Self {
        let [origin, for_students] = [origin, for_students].map(StoredValue::new);
        let opened = Self { assignment: StoredValue::new(assignment), origin, for_students };
        provide_context(opened);
        opened
    }
}

/// Opens a link in the worker, which has the code to unpack it, and then shows its page.
#[component]
fn Opening<T: Clone + 'static, J: Job<Output = Result<T, String>>>(
    job: impl Fn() -> J + 'static,
    page: impl Fn(T) -> AnyView + Send + 'static,
) -> impl IntoView {
    let opened = LocalResource::new(move || worker::run(job(), |_| ()));
    move || {
        either!(opened.get(),
            None => view! { <p class="note">"Opening…"</p> },
            Some(Err(failure)) => view! { <NotLoaded title="Assignment" cause=failure.to_string() on_retry=move || opened.refetch() /> },
            Some(Ok(Err(cause))) => view! { <BrokenLinkPage error=LinkError::Unusable(cause) /> },
            Some(Ok(Ok(opened))) => page(opened),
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

pub(super) fn href(link: AssignmentLink) -> String {
    ClassroomRoute::Assignment(link).to_string()
}

/// Runs a check one slice at a time, and gives up as soon as `is_wanted` returns false.
async fn check(
    mut job: CheckProgram,
    is_wanted: impl Fn() -> bool,
    on_partial: impl Fn(&Report),
) -> Option<Report> {
    /// A slice that holds endless tests can take many seconds. Cancelling restarts the worker, so it waits this long.
    const BEFORE_CANCELLING: u32 = 1000;
    loop {
        let failed =
            |failure: worker::WorkerFailed| Report { reason: failure.to_string(), ..Report::default() };
        let unwanted = async {
            frames::wait(BEFORE_CANCELLING).await;
            while is_wanted() || job.done.is_none() {
                frames::wait(BEFORE_CANCELLING / 10).await;
            }
        };
        let report = match future::select(pin!(worker::run(job.clone(), |_| ())), pin!(unwanted)).await {
            Either::Left((report, _)) => report.unwrap_or_else(failed),
            Either::Right(_) => return None,
        };
        let Some(resume_at) = report.resume_at else { return Some(report) };
        is_wanted().then(|| on_partial(&report))?;
        job.done = Some(report.cases[..resume_at].into());
    }
}

/// Runs a diagnosis one slice at a time, and gives up as soon as `is_wanted` returns false.
async fn diagnose(
    mut job: Diagnose,
    is_wanted: impl Fn() -> bool,
    on_early: impl Fn(Finding),
) -> Option<Finding> {
    while is_wanted() {
        let Diagnosis { finding, resume, .. } = worker::run(job.clone(), |_| ()).await.ok()?;
        if resume.is_none() {
            return finding;
        }
        finding.filter(|_| is_wanted()).map(&on_early);
        job.resume = resume;
    }
    None
}

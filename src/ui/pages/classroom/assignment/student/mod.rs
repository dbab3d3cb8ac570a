//! `#/assignment/NAME`: the task, the editor, and a verdict that follows the typing.

mod checking;
mod help;

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::{
    assignment::{Assignment, AssignmentLink, CaseResult, Opened, Report},
    course::Received,
    playground::{JavaLink, Workspace},
};

use self::{checking::Checking, help::Findings};
use super::{
    Heading, OpenedAssignment, href,
    results::{Cases, Rules},
};
use crate::ui::{
    browser::database::{storage, watched},
    pages::classroom::java::{ConsolePanel, Editor, FileTabs, ReportBox, Tools, Workbench},
    widgets::{AlertBox, Button, Prose},
};

const NOT_BEGUN: &str = "Can't tell yet. Write or paste your program, and the verdict follows as you type.";

#[component]
pub fn StudentPage(opened: Opened) -> impl IntoView {
    let Assignment { id, revision, title, .. } = opened.assignment.clone();
    Received::keep(storage(), &id, revision, &title, &opened.for_students);
    let later = Memo::new(move |_| {
        Received::load(watched(), &id).filter(|kept| kept.revision > revision).map(|kept| kept.origin)
    });
    let OpenedAssignment { assignment, .. } = OpenedAssignment::provide(opened);
    let work = Workbench::new(&JavaLink::default());
    work.space.set(Workspace::for_assignment(storage(), &assignment.read_value()));
    provide_context(work);
    work.listen();
    let checking = Checking::follow(work, assignment);

    let run_case = Callback::new(move |case: CaseResult| {
        work.link.write().seed = Some(case.seed.into());
        work.run();
        work.runner.enter(case.input.lines().map(String::from).collect());
    });
    let cases = move || checking.report.get().filter(|report| !report.cases.is_empty());
    let is_idle = Signal::derive(move || !work.runner.report.read().phase.is_live());

    view! {
        <div class="page java">
            <Heading title link=AssignmentLink::List link_name="All assignments" />
            <ShowLet some=later let:origin>
                <p class="notice">
                    "Your teacher has corrected this assignment. "
                    <a href=href(AssignmentLink::Student(origin))>"Open the corrected one"</a>
                    ", which has your work in it."
                </p>
            </ShowLet>
            <div class="bench">
                <Task />
                <div class="source">
                    <FileTabs />
                    <AlertBox alert=work.alert />
                    <Editor />
                </div>
                <div class="stack" class:not-begun=move || !work.space.read().is_edited()>
                    <VerdictBox checking />
                    <Findings checking />
                    <ShowLet some=cases let:report>
                        <h2>"Cases"</h2>
                        <Cases report=report.clone() on_run=run_case />
                        <h2 hidden=report.rules.is_empty()>"Rules"</h2>
                        <Rules rules=report.rules />
                    </ShowLet>
                    <h2>"Try it yourself"</h2>
                    <div class="running">
                        <div class="row">
                            <Button label="Run" class="primary" on_click=move || work.run() />
                            <Button label="Stop" disabled=is_idle on_click=move || work.runner.stop() />
                        </div>
                        <ReportBox name="Result" report=work.runner.report />
                        <ConsolePanel />
                    </div>
                    <Tools />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Task() -> impl IntoView {
    let assignment = expect_context::<OpenedAssignment>().assignment.get_value();
    let paragraphs = assignment
        .task
        .split("\n\n")
        .filter(|text| !text.trim().is_empty())
        .map(|text| view! { <Prose text /> });
    view! {
        <details class="task" open>
            <summary>"The task"</summary>
            {paragraphs.collect_view()}
            {Some(assignment.rules_text()).filter(|text| !text.is_empty()).map(|text| view! { <Prose text /> })}
            <Prose class="note" text=assignment.description() />
        </details>
    }
}

#[component]
fn VerdictBox(checking: Checking) -> impl IntoView {
    let assignment = expect_context::<OpenedAssignment>().assignment;
    let withheld = assignment.read_value().cases_withheld;
    let space = expect_context::<Workbench>().space;
    let report = move || checking.report.get().filter(|_| checking.is_current.get());
    let is_begun = move || space.read().is_edited();
    let sentences = move |Report { verdict, reason, mark, resume_at, .. }| {
        let mark = match (mark.map(|mark| assignment.read_value().mark_text(mark.into())), withheld) {
            (None, _) if resume_at.is_some() => "We are still running the other cases.".into(),
            (None, _) => "There is no automatic mark, so your teacher would mark this.".into(),
            (Some(mark), 0) => format!("It would get {mark}."),
            (Some(mark), _) => format!(
                "It would get {mark} here. Your teacher has {}.",
                counted(withheld, "more case", "more cases")
            ),
        };
        view! { <Prose text=format!("{}. {reason}", verdict.text()) /> <p class="mark">" "{mark}</p> }
    };
    let class = move || {
        format!("verdict {}", report().filter(|_| is_begun()).map_or("", |report| report.verdict.class()))
    };
    view! {
        <div role="status" aria-label="Verdict" aria-busy=move || (!checking.is_current.get()).then_some("true") class=class>
            {move || report().filter(|_| is_begun()).map(sentences)}
            {move || if is_begun() { report().is_none().then_some("Checking…") } else { Some(NOT_BEGUN) }}
        </div>
    }
}

//! `#/assignment/NAME`: the task, the editor, and a verdict that follows the typing, side by side.

mod checking;
mod help;
mod task;
mod verdict;

use leptos::prelude::*;
use sameseed_base::seed::Seed;
use sameseed_classroom::{
    assignment::{Assignment, AssignmentLink, CaseResult, Opened, Presentation},
    course::{Received, program_key},
    playground::{JavaLink, Phase, Workspace},
};

use self::{checking::Checking, help::Findings, task::Task, verdict::VerdictBox};
use super::{
    Heading, OpenedAssignment, href,
    results::{Cases, Rules},
};
use crate::ui::{
    browser::database::{storage, watched},
    pages::classroom::java::{
        ConsolePanel, DebugPanel, Editor, FileTabs, ReportBox, StepThroughButton, Tools, Workbench,
        WrittenFiles,
    },
    widgets::{AlertBox, Button, SeedField},
};

/// The id under which a teacher tries a draft, so that it is neither listed nor mixed with any student's work.
const PREVIEW: &str = "preview";

#[component]
pub fn StudentPage(mut opened: Opened, #[prop(optional)] is_preview: bool) -> impl IntoView {
    let Assignment { id, revision, title, .. } = opened.assignment.clone();
    let (way_back, way_back_name) = if is_preview {
        storage().remove_whole(&program_key(PREVIEW));
        opened.assignment.id = PREVIEW.into();
        (AssignmentLink::New(Some(id.clone())), "This is a preview. Back to the form")
    } else {
        Received::keep(storage(), &id, revision, &title, &opened.for_students);
        (AssignmentLink::List, "All assignments")
    };
    let later = Memo::new(move |_| {
        Received::load(watched(), &id)
            .filter(|kept| kept.revision > revision && !is_preview)
            .map(|kept| kept.origin)
    });
    let Presentation { task_html, example, cases: unchecked } = opened.presentation.clone();
    let OpenedAssignment { assignment, .. } = OpenedAssignment::provide(opened);
    let work = Workbench::new(&JavaLink::default());
    work.space.set(Workspace::for_assignment(storage(), &assignment.read_value()));
    work.keeps_seed.set(false);
    provide_context(work);
    work.listen();
    let checking = Checking::follow(work, assignment);

    // The cases stay in view while the program does not compile, and before it is begun, since they show what it must do.
    let is_begun = Memo::new(move |_| work.space.read().is_edited());
    let report = move || checking.report.get().filter(|report| !report.cases.is_empty() && is_begun.get());
    let cases = Memo::new(move |_| report().map_or_else(|| unchecked.clone(), |report| report.cases));
    let rules = Memo::new(move |_| report().map(|report| report.rules).filter(|rules| !rules.is_empty()));
    let is_stale = Signal::derive(move || !checking.is_current.get());
    let on_run = Callback::new(move |case: CaseResult| work.run_case(&case));
    let on_debug =
        Callback::new(move |case: CaseResult| work.debug_case(&assignment.read_value(), &case, None));

    view! {
        <div class="page java">
            <Heading title link=way_back link_name=way_back_name />
            <ShowLet some=later let:origin>
                <p class="notice">
                    "Your teacher has corrected this assignment. "
                    <a href=href(AssignmentLink::Student(origin))>"Open the corrected one"</a>
                    ", which has your work in it."
                </p>
            </ShowLet>
            <div class="bench">
                <Task html=task_html example />
                <Program />
                <div class="results">
                    <VerdictBox checking />
                    <div class="stack" tabindex="0" role="region" aria-label="Help and checks">
                        <Findings checking />
                        {move || view! { <Cases cases=cases.get() on_run on_debug is_stale /> }}
                        <ShowLet some=rules let:rules><h2>"Rules"</h2><Rules rules /></ShowLet>
                        <Tools />
                    </div>
                </div>
            </div>
        </div>
    }
}

/// The editor, with Run above it and the console below.
#[component]
fn Program() -> impl IntoView {
    let work @ Workbench { link, keeps_seed, runner, .. } = expect_context();
    let is_idle = Signal::derive(move || work.is_idle());
    let has_completion = expect_context::<OpenedAssignment>().assignment.read_value().has_completion;
    let seed = Signal::derive(move || link.read().seed.clone().unwrap_or(0.into()));
    let pin = move |seed: Seed| {
        link.write().seed = Some(seed);
        keeps_seed.set(true);
    };
    view! {
        <div class="program">
            <div class="row compact run-bar">
                <Button label="Run" class="primary" on_click=move || work.run() />
                <StepThroughButton />
                <Button label="Stop" disabled=is_idle on_click=move || work.stop() />
                <SeedField seed on_change=pin>
                    <label class="pin"><input type="checkbox" bind:checked=keeps_seed />"Pin"</label>
                </SeedField>
            </div>
            <div class="source">
                <FileTabs />
                <AlertBox alert=work.alert />
                <Editor has_completion />
            </div>
            <DebugPanel />
            <div class="running" class:unused=move || runner.report.read().phase == Phase::NotRun>
                <ReportBox name="Result" report=runner.report />
                <WrittenFiles />
                <ConsolePanel />
            </div>
        </div>
    }
}

//! Help in steps: the failing case, then the line, then the kind of change.

use leptos::prelude::*;
use sameseed_classroom::assignment::{Finding, Help};

use super::checking::Checking;
use crate::ui::{
    pages::classroom::{assignment::OpenedAssignment, java::Workbench},
    widgets::{Button, Prose},
};

#[component]
pub fn Findings(checking: Checking) -> impl IntoView {
    let plain = move || {
        let report = checking.report.get().filter(|_| checking.is_current.get()).unwrap_or_default();
        let remarks = report.remarks();
        let is_edited = expect_context::<Workbench>().space.read_untracked().is_edited();
        report
            .findings
            .into_iter()
            .chain(remarks)
            .filter(|_| is_edited)
            .map(|finding| view! { <PlainFinding finding /> })
            .collect_view()
    };
    let cause = Memo::new(move |_| checking.cause.get().filter(Finding::is_mistake));
    let has_cause = Memo::new(move |_| cause.read().is_some());
    let progress = move || {
        if has_cause.get() { "We are still looking, and may find more…" } else { "Looking for the line…" }
    };
    view! {
        <Show when=move || has_cause.get()><SteppedFinding cause checking /></Show>
        <p class="note" hidden=move || !checking.is_diagnosing.get()>{progress}</p>
        {plain}
    }
}

/// Shows a compile error, a broken rule or a warning in full, since there is nothing to gain by revealing it in steps.
#[component]
fn PlainFinding(finding: Finding) -> impl IntoView {
    let Finding { mistake, title, place, evidence, advice, .. } = finding.clone();
    view! {
        <section class="finding" data-mistake=mistake data-line=place.map(|place| place.line.to_string())>
            <h2>{title}</h2>
            <Prose text=evidence />
            {(!advice.is_empty()).then(|| view! { <Prose class="advice" text=advice /> })}
            <div class="row compact"><LineButton finding /></div>
        </section>
    }
}

/// It keeps its step and its focus when a better finding replaces an early one.
#[component]
fn SteppedFinding(cause: Memo<Option<Finding>>, checking: Checking) -> impl IntoView {
    let (work, OpenedAssignment { assignment, .. }): (Workbench, _) = (expect_context(), expect_context());
    let max_help = assignment.read_value().help;
    let text = move |field: fn(Finding) -> String| cause.get().map(field).unwrap_or_default();
    let place = move || cause.read().as_ref().and_then(|finding| finding.place);
    let step = RwSignal::new(Help::Case);
    let next = move || match step.get() {
        Help::Case if place().is_some() => Some((Help::Line, "Show the line")),
        Help::Case | Help::Line if max_help == Help::Change => {
            Some((Help::Change, "Show the kind of change"))
        }
        _ => None,
    };
    let heading = move || match (step.get(), place()) {
        (Help::Change, _) => text(|finding| finding.title),
        (Help::Line, Some(place)) => format!("Look at line {}", place.line),
        _ => "Start with the failing case".into(),
    };
    let case = move || {
        let index = cause.read().as_ref()?.case?;
        checking.report.read().as_ref()?.cases.get(index).filter(|case| !case.is_hidden).cloned()
    };
    let debug = move || _ = case().map(|case| work.debug_case(&assignment.read_value(), &case, place()));
    // One button serves every step, so that it keeps the focus.
    view! {
        <section
            class="finding"
            data-mistake=move || text(|finding| finding.mistake)
            data-line=move || place().map(|place| place.line.to_string())
        >
            <div class="stack" aria-live="polite">
                <h2>{heading}</h2>
                <p hidden=move || step.get() != Help::Case>"It is in the table below. Follow your code through it, one line at a time."</p>
                <div hidden=move || step.get() == Help::Case>{move || view! { <Prose text=text(|finding| finding.evidence) /> }}</div>
                <div hidden=move || step.get() != Help::Change || text(|finding| finding.advice).is_empty()>
                    {move || view! { <Prose class="advice" text=text(|finding| finding.advice) /> }}
                </div>
            </div>
            <div class="row compact">
                <button
                    type="button"
                    hidden=move || step.get() == Help::Case && next().is_none()
                    aria-disabled=move || next().is_none().then_some("true")
                    on:click=move |_| _ = next().map(|(help, _)| step.set(help))
                >
                    {move || next().map_or("There are no more hints", |(_, label)| label)}
                </button>
                <Show when=move || step.get() != Help::Case && place().is_some()>
                    <Button label="Go to the line" on_click=move || _ = place().map(|place| work.go_to_current(place)) />
                    <Show when=move || case().is_some()><Button label="Debug from the line" on_click=debug /></Show>
                </Show>
            </div>
        </section>
    }
}

#[component]
fn LineButton(finding: Finding) -> impl IntoView {
    let work: Workbench = expect_context();
    finding
        .place
        .map(|place| view! { <Button label="Go to the line" on_click=move || work.go_to_current(place) /> })
}

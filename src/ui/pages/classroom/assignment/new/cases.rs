//! Shows a draft's cases, what they leave untested, and proposals for more.

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::{
    assignment::Case,
    draft::{Draft, MadeAssignment, Mutant, Proposal, Review, ReviewDraft, joined, split},
};

use super::{super::results::one_line, form::Form};
use crate::ui::{
    browser::{focus, worker},
    widgets::{Button, Listing, Prose, announce},
};

/// How long typing must pause before the cases are reviewed, in milliseconds.
const PAUSE: u32 = 400;

#[component]
pub fn CaseReview() -> impl IntoView {
    let form: Form = expect_context();
    let (made, review) =
        (RwSignal::new(None::<Result<MadeAssignment, String>>), RwSignal::new(None::<Review>));
    // These fields do not affect the cases or the warnings, so typing in them does not restart the review.
    let tested = Memo::new(move |_| Draft {
        title: String::new(),
        task: String::new(),
        help: String::new(),
        ..form.draft()
    });
    worker::on_pause(PAUSE, move |turn| {
        // Read the memo so that this closure runs again when it changes.
        tested.with(|_| ());
        review.set(None);
        async move {
            let job = || untrack(|| form.job());
            let is_blank = job().draft.reference.trim().is_empty();
            made.set(if is_blank { None } else { turn.run(job()).await?.ok() });
            review.set(turn.run(ReviewDraft(job())).await?.ok()?);
            Some(())
        }
    });

    let cases = |cases: Vec<Case>| {
        let shown = cases.iter().filter(|case| !case.is_hidden).count();
        let row = move |(index, case): (usize, Case)| view! { <CaseRow index=index - usize::from(case.is_hidden) * shown case /> };
        cases.into_iter().enumerate().map(row).collect_view()
    };
    view! {
        <ShowLet some=move || made.get()?.err() let:text><Prose class="note" text /></ShowLet>
        <ShowLet some=move || made.get()?.ok() let:made>
            <div class="stack">
                <section class="stack">
                    <h2 id="own-cases" tabindex="-1">"Cases"</h2>
                    {made.warnings.into_iter().map(|text| view! { <Prose class="notice" text /> }).collect_view()}
                    <div class="cases">{cases(made.assignment.cases)}</div>
                </section>
                <section class="stack">
                    <h2>"How well they test it"</h2>
                    <p class="note" hidden=move || review.read().is_some()>"Trying small mistakes…"</p>
                    <ShowLet some=review let:review><ReviewResults review /></ShowLet>
                </section>
            </div>
        </ShowLet>
    }
}

#[component]
fn CaseRow(
    /// The case's place among the inputs of its field.
    index: usize,
    case: Case,
) -> impl IntoView {
    let form: Form = expect_context();
    let Case { name, input, expected, is_hidden, .. } = case;
    let (from, to) = if is_hidden { (form.hidden, form.examples) } else { (form.examples, form.hidden) };
    let summary = format!("{name}: {}", one_line(&input));
    let is_typed = !input.is_empty();
    let swap = move || {
        let mut inputs = split(&from.read());
        if inputs.get(index).is_some_and(|typed| typed.trim() == input.trim()) {
            append(to, inputs.remove(index));
            from.set(joined(&inputs));
        }
    };
    view! {
        <details>
            <summary>{summary}</summary>
            <Listing code=expected />
            <div class="row compact" hidden=!is_typed><Button label=if is_hidden { "Show it to students" } else { "Hide it" } on_click=swap /></div>
        </details>
    }
}

#[component]
fn ReviewResults(review: Review) -> impl IntoView {
    let Review { unreached, mutants_tried, uncaught, proposals } = review;
    let reach = match unreached.len() {
        0 => "Every line of the reference is reached.".into(),
        count => format!("No case reaches {}:", counted(count, "line", "lines")),
    };
    let catch = format!(
        "The cases catch {} of {}.",
        mutants_tried - uncaught.len(),
        counted(mutants_tried, "small mistake", "small mistakes")
    );
    let unreached: String = unreached.iter().map(|(line, code)| format!("{line:>3}  {code}\n")).collect();
    let mutant = |Mutant { line, code }: &Mutant| {
        format!("{line:>3}  {}\n", if code.is_empty() { "(left out)" } else { code })
    };
    let uncaught: String = uncaught.iter().map(mutant).collect();
    view! {
        <p>{reach}</p>
        {(!unreached.is_empty()).then(|| view! { <Listing code=unreached /> })}
        <p>{catch}{(!uncaught.is_empty()).then_some(" No case would catch these, though some may be harmless:")}</p>
        {(!uncaught.is_empty()).then(|| view! { <Listing code=uncaught /> })}
        <h3 hidden=proposals.is_empty()>"Proposed cases"</h3>
        <p class="note" hidden=proposals.is_empty()>"Keep those that your task covers. A kept one joins the inputs above, where you can edit it."</p>
        {proposals.into_iter().map(|proposal| view! { <ProposalRow proposal /> }).collect_view()}
    }
}

#[component]
fn ProposalRow(proposal: Proposal) -> impl IntoView {
    let form: Form = expect_context();
    let Proposal { input, output, reason } = proposal;
    let (shown, input) = (one_line(&input), StoredValue::new(input));
    view! {
        <div class="proposal">
            <p><code>{shown}</code>" "{reason}</p>
            <Listing code=output />
            <div class="row compact">
                <Button label="Keep" on_click=move || append(form.examples, input.get_value()) />
                <Button label="Keep hidden" on_click=move || append(form.hidden, input.get_value()) />
            </div>
        </div>
    }
}

/// Adds an input to a field. The button that was pressed disappears, so this also moves the focus.
fn append(field: RwSignal<String>, input: String) {
    let mut inputs = split(&field.read());
    inputs.push(input);
    field.set(joined(&inputs));
    announce("The case is among the inputs.");
    focus::move_to("#own-cases");
}

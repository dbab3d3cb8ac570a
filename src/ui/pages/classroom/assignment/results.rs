//! How a program did in each case and rule, for its student and for the teacher.

use leptos::prelude::*;
use sameseed_base::text::{last_lines, visible};
use sameseed_classroom::assignment::{CaseResult, Report, RuleResult, State};

use crate::ui::widgets::{Button, Prose};

/// How many matching lines to show above a difference.
const LINES_BEFORE: usize = 2;

#[component]
pub fn Cases(
    report: Report,
    /// Runs a case in the console, if the page has one.
    #[prop(optional)]
    on_run: Option<Callback<CaseResult>>,
) -> impl IntoView {
    let first_fault = report.first_fault().map(|case| case.name.clone());
    let case = move |case: CaseResult| view! { <CaseBox is_open=first_fault.as_ref() == Some(&case.name) case on_run /> };
    view! { <div class="case-list">{report.cases.into_iter().map(case).collect_view()}</div> }
}

#[component]
fn CaseBox(case: CaseResult, is_open: bool, on_run: Option<Callback<CaseResult>>) -> impl IntoView {
    let [expected, actual] = case.parts().map(|[before, line, after]| {
        let before =
            if case.first_difference.is_some() { last_lines(before, LINES_BEFORE) } else { before.into() };
        view! { <pre>{before}<span class="changed">{visible(line)}</span>{after.to_owned()}</pre> }
    });
    let CaseResult { name, state, input, problem, is_hidden, .. } = case.clone();
    let input = one_line(&input);
    let run = on_run
        .map(|on_run| view! { <Button label="Run this case" on_click=move || on_run.run(case.clone()) /> });
    view! {
        <details open=is_open>
            <summary><Badge state />" "{name}{is_hidden.then_some(" (hidden from students)")}</summary>
            <div class="stack">
                {(!problem.is_empty()).then(|| view! { <Prose class="fault" text=problem /> })}
                <p class="note">"Input: "<code>{input}</code></p>
                <div class="outputs">
                    <figure><figcaption>"Expected"</figcaption>{expected}</figure>
                    <figure><figcaption>"Actual"</figcaption>{actual}</figure>
                </div>
                <div class="row compact">{run}</div>
            </div>
        </details>
    }
}

#[component]
pub fn Rules(rules: Vec<RuleResult>) -> impl IntoView {
    let rule = |result: RuleResult| {
        let (class, state) = (format!("badge {}", result.state.class()), result.state_text());
        view! { <li><span class=class>{state}</span><Prose text=result.rule /></li> }
    };
    view! { <ul class="rule-list">{rules.into_iter().map(rule).collect_view()}</ul> }
}

#[component]
fn Badge(state: State) -> impl IntoView {
    view! { <span class=format!("badge {}", state.class())>{state.text()}</span> }
}

/// Shows a case's input on one line.
pub fn one_line(input: &str) -> String {
    let shown = |line: &str| if line.trim().is_empty() { "(empty line)".into() } else { line.to_owned() };
    if input.is_empty() {
        "no input".into()
    } else {
        input.lines().map(shown).collect::<Vec<_>>().join(" ↵ ")
    }
}

//! How a program did in each case and rule, for its student and for the teacher.

use leptos::prelude::*;
use sameseed_base::text::{counted, last_lines, visible};
use sameseed_classroom::assignment::{CaseResult, Kind, RuleResult, State};

use crate::ui::widgets::{Button, Listing, Prose};

/// How many matching lines to show above a difference, and how many lines to show of an output in all.
const LINES_BEFORE: usize = 2;
const LINES_SHOWN: usize = 5;
/// A longer call, or value, does not fit in its column.
const MAX_NARROW: usize = 20;

/// A table of the cases, with a heading for each method and each class of tests.
#[component]
pub fn Cases(
    cases: Vec<CaseResult>,
    /// Runs a case in the console, if the page has one.
    #[prop(optional)]
    on_run: Option<Callback<CaseResult>>,
    /// Opens a failed case in the debugger, if the page has one.
    #[prop(optional)]
    on_debug: Option<Callback<CaseResult>>,
    /// Whether the program has changed since these results. They would then lead the debugger to the wrong step.
    #[prop(optional, into)]
    is_stale: Signal<bool>,
) -> impl IntoView {
    let first_fault = cases
        .iter()
        .position(|case| case.state == State::Failed)
        .or(cases.iter().position(|case| case.was_run && case.state != State::Passed));
    let has_calls = cases.iter().any(|case| case.kind == Kind::Call);
    let mut groups = Vec::<Vec<(bool, CaseResult)>>::new();
    for (index, case) in cases.into_iter().enumerate() {
        let is_its = |group: &&mut Vec<(bool, CaseResult)>| {
            (group[0].1.kind, &group[0].1.group) == (case.kind, &case.group)
        };
        match groups.iter_mut().find(is_its) {
            Some(group) => group.push((Some(index) == first_fault, case)),
            None => groups.push(vec![(Some(index) == first_fault, case)]),
        }
    }
    // What fails comes first, so that it is in view.
    groups.iter_mut().for_each(|group| group.sort_by_key(|(_, case)| case.state != State::Failed));
    groups.sort_by_key(|group| group.iter().all(|(_, case)| case.state != State::Failed));
    let group = move |cases: Vec<(bool, CaseResult)>| {
        let passed = cases.iter().filter(|(_, case)| case.state == State::Passed).count();
        let has_run = cases.iter().any(|(_, case)| case.was_run || case.state == State::Failed);
        let (first, count) = (&cases[0].1, cases.len());
        let name = if first.kind == Kind::Run { "Runs".into() } else { first.group.clone() };
        let tally =
            if has_run { format!("{passed} of {count} pass") } else { counted(count, "case", "cases") };
        view! {
            <tbody>
                <tr class="group"><th scope="rowgroup" colspan="3">{name}" "<small>{tally}</small></th></tr>
                {cases.into_iter().map(|(is_open, case)| view! { <CaseRows case is_open on_run on_debug is_stale /> }).collect_view()}
            </tbody>
        }
    };
    view! {
        <table class="checks" aria-label="Checks">
            <thead hidden=!has_calls><tr><th scope="col">"Call"</th><th scope="col">"Expected"</th><th scope="col">"Got"</th></tr></thead>
            {groups.into_iter().map(group).collect_view()}
        </table>
    }
}

#[component]
fn CaseRows(
    case: CaseResult,
    is_open: bool,
    on_run: Option<Callback<CaseResult>>,
    on_debug: Option<Callback<CaseResult>>,
    is_stale: Signal<bool>,
) -> impl IntoView {
    let [expected, actual] = case.parts().map(|[before, line, after]| {
        let before = if case.first_difference.is_some() {
            last_lines(before, LINES_BEFORE)
        } else {
            first_lines(before)
        };
        view! { <pre>{before}<span class="changed">{visible(line)}</span>{first_lines(after)}</pre> }
    });
    let CaseResult { name, kind, state, input, problem, code, is_hidden, was_run, .. } = case.clone();
    let is_wide = kind != Kind::Call
        || [&case.expected, &case.actual].iter().any(|text| text.len() > MAX_NARROW || text.contains('\n'));
    let has_values = kind != Kind::Test || case.first_difference.is_some();
    let given = (kind == Kind::Run).then(|| {
        let arguments =
            (!code.is_empty()).then(|| view! { " with the arguments "<code>{code.clone()}</code> });
        view! { ": "<code>{one_line(&input)}</code>{arguments} }
    });
    // The row itself already shows a plain difference.
    let is_told = problem.is_empty() || kind != Kind::Run && problem.starts_with("It should give");
    let assertion = (kind == Kind::Test && !code.is_empty()).then(|| view! { <p><code>{code}</code></p> });
    let (is_extra, is_long) = (case.is_extra(), name.len() > MAX_NARROW);
    let debug = on_debug.filter(|_| was_run && state == State::Failed && !is_hidden).map(|on_debug| {
        let case = case.clone();
        let on_click = move || on_debug.run(case.clone());
        view! { <div class="row compact"><Button label="See where it goes wrong" disabled=is_stale on_click /></div> }
    });
    view! {
        <tr class:long=is_long class:wide=is_wide class:bare=!has_values class:not-run=!was_run>
            <th scope="row">
                {(was_run || state == State::Failed).then(|| view! { <Badge state /> })}
                <span class:call=kind == Kind::Call>
                    " "{name}{given}{is_hidden.then_some(" (hidden from students)")}{is_extra.then_some(" (extra)")}
                </span>
            </th>
            <td>{is_wide.then(|| view! { <small>"Expected"</small> })}{expected}</td>
            <td>{is_wide.then(|| view! { <small>"Got"</small> })}{actual}</td>
        </tr>
        {(!is_told || assertion.is_some() || debug.is_some() || kind == Kind::Run).then(|| view! {
            <tr class="more">
                <td colspan="3">
                    {(!is_told).then(|| view! { <Prose class="fault" text=problem /> })}
                    {assertion}
                    {debug}
                    {(kind == Kind::Run).then(|| view! { <WholeRun case is_open on_run /> })}
                </td>
            </tr>
        })}
    }
}

#[component]
fn WholeRun(case: CaseResult, is_open: bool, on_run: Option<Callback<CaseResult>>) -> impl IntoView {
    let is_cut = |text: &str| text.lines().count() > LINES_SHOWN;
    let outputs = [("All that is expected", &case.expected), ("All that it printed", &case.actual)];
    let outputs = outputs
        .into_iter()
        .filter(|(_, text)| is_cut(text))
        .map(|(name, text)| (name.to_owned(), text.clone()));
    let texts: Vec<_> =
        case.files.iter().map(|file| (file.name.clone(), file.text.clone())).chain(outputs).collect();
    let has_any = on_run.is_some() || !texts.is_empty();
    let text = |(name, code)| view! { <details><summary>{name}</summary><Listing code /></details> };
    let run = on_run
        .map(|on_run| view! { <Button label="Run this case" on_click=move || on_run.run(case.clone()) /> });
    view! {
        <details open=is_open hidden=!has_any>
            <summary>"More"</summary>
            <div class="row compact">{run}</div>
            {texts.into_iter().map(text).collect_view()}
        </details>
    }
}

fn first_lines(text: &str) -> String {
    match text.match_indices('\n').nth(LINES_SHOWN - 1) {
        Some((newline, _)) if newline + 1 < text.len() => format!("{}\n…", &text[..newline]),
        _ => text.into(),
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

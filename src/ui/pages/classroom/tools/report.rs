//! The checker's report on one output: its mistakes, and the run beside what it should have been.

use leptos::prelude::*;
use sameseed_base::text::{counted, spaced, visible};
use sameseed_classroom::output_check::{OutputFinding, OutputReport, OutputVerdict, Row};

use crate::ui::widgets::{Listing, Prose};

pub fn verdict_class(verdict: OutputVerdict) -> &'static str {
    match verdict {
        OutputVerdict::Matches => "matches",
        OutputVerdict::Differs => "differs",
        OutputVerdict::CantTell => "undecided",
    }
}

#[component]
pub fn VerdictBox(report: Memo<Option<OutputReport>>, is_pending: Signal<bool>) -> impl IntoView {
    let class = move || {
        format!("verdict {}", report.read().as_ref().map_or("", |report| verdict_class(report.verdict)))
    };
    let sentence = move || match &*report.read() {
        Some(report) if !is_pending.get() => format!("{}. {}", report.verdict.text(), report.reason),
        _ => "Checking…".into(),
    };
    view! { <p role="status" aria-label="Verdict" tabindex="-1" class=class>{sentence}</p> }
}

#[component]
pub fn Findings(report: OutputReport) -> impl IntoView {
    let experiment = report.experiment.split_first().map(|(seed, guesses)| {
        format!(
            "We need another run to find the cause. Run your program again with the seed `{seed}`, and guess \
             `{}` in that order. Then paste both runs together.",
            spaced(guesses)
        )
    });
    let set_aside = (report.set_aside_count > 0).then(|| counted(report.set_aside_count, "line", "lines"));
    view! {
        {report.findings.into_iter().map(|finding| view! { <FindingCard finding /> }).collect_view()}
        {experiment.map(|text| view! { <Prose class="notice" text /> })}
        {set_aside.map(|lines| view! {
            <details>
                <summary>{format!("Ignored: {lines} from the shell, the IDE or Java itself")}</summary>
                <Listing code=report.set_aside.join("\n") />
            </details>
        })}
    }
}

#[component]
fn FindingCard(finding: OutputFinding) -> impl IntoView {
    view! {
        <section class="finding" data-mistake=finding.mistake.name()>
            <h2>{finding.title()}</h2>
            <Prose text=finding.evidence />
            <Prose class="advice" text=finding.mistake.advice() />
        </section>
    }
}

#[component]
pub fn Comparison(report: OutputReport) -> impl IntoView {
    let input = match report.input.split_first() {
        Some((seed, [])) => format!("The input is the seed `{seed}`."),
        Some((seed, guesses)) => {
            format!("The input is the seed `{seed}` and the guesses `{}`.", spaced(guesses))
        }
        None => "We do not know the input, so we could not check the hints.".into(),
    };
    view! {
        <div class="panel">
            <h2>"Expected and actual"</h2>
            <Prose text=format!("{} {input}", report.caption) />
            <table class="comparison">
                <thead><tr><th>"Expected"</th> <th>"Actual"</th></tr></thead>
                <tbody>{report.rows.into_iter().map(|row| view! { <ComparedRow row /> }).collect_view()}</tbody>
            </table>
            <p class="note">"· is a space, → a tab, ° an unusual space, and ↵ the end of a line. ≠ marks a difference."</p>
        </div>
    }
}

#[component]
fn ComparedRow(row: Row) -> impl IntoView {
    let class = if row.expected == row.actual { "" } else { "unequal" };
    let cell = |parts: [&str; 3]| {
        let [before, differing, after] = parts.map(visible);
        view! { <td><div class=class>{before} <span class="changed">{differing}</span> {after}</div></td> }
    };
    view! { <tr>{row.parts().into_iter().map(cell).collect_view()}</tr> }
}

//! The checker's report on one output: its mistakes, and the run beside what it should have been.

use leptos::prelude::*;

use crate::{
    engine::{
        classroom::check::{Finding, Report, Row, Verdict},
        text::{counted, spaced},
    },
    ui::widgets::{disclosure, group, heading, listing, prose, span, table},
};

pub(super) fn verdict_class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Matches => "matches",
        Verdict::Differs => "differs",
        Verdict::CantTell => "undecided",
    }
}

/// The verdict's classes. There is no report while one is being made.
pub(super) fn look(report: Option<&Report>) -> String {
    format!("verdict {}", report.map_or("", |report| verdict_class(report.verdict)))
}

pub(super) fn sentence(report: Option<&Report>) -> String {
    report.map_or("Checking…".into(), |report| format!("{}. {}", report.verdict.text(), report.reason))
}

pub(super) fn findings(report: &Report) -> AnyView {
    let mut views: Vec<AnyView> = report.findings.iter().map(finding).collect();
    if let Some((seed, guesses)) = report.experiment.split_first() {
        let text = format!(
            "More than one cause fits this run; the likeliest is first. To tell them apart, run your program \
             with the seed `{seed}`, guess `{}` in turn, and check that run.",
            spaced(guesses)
        );
        views.push(prose("notice", &text));
    }
    if report.set_aside_count > 0 {
        let lines = counted(report.set_aside_count, "line", "lines");
        let summary = format!("Set aside: {lines} from the shell, the IDE or Java itself");
        views.push(disclosure(summary, false, listing(&report.set_aside.join("\n"))));
    }
    views.into_any()
}

fn finding(finding: &Finding) -> AnyView {
    let mistake = finding.mistake;
    view! {
        <section class="finding" data-mistake=mistake.name()>
            {heading(&finding.title())}
            {prose("", &finding.evidence)}
            {prose("advice", mistake.advice())}
        </section>
    }
    .into_any()
}

pub(super) fn comparison(report: &Report) -> AnyView {
    if report.rows.is_empty() {
        return ().into_any();
    }
    let input = match report.input.split_first() {
        Some((seed, [])) => format!("The input is the seed `{seed}`."),
        Some((seed, guesses)) => {
            format!("The input is the seed `{seed}` and the guesses `{}`.", spaced(guesses))
        }
        None => "The input is not known, so the hints are taken on trust.".into(),
    };
    group(
        "panel",
        vec![
            heading("Expected and actual"),
            prose("", &format!("{} {input}", report.caption)),
            table("comparison", &["Expected", "Actual"], report.rows.iter().map(row).collect()),
            prose(
                "note",
                "· is a space, → a tab, ° an unusual space, and ↵ the end of a line. ≠ marks a difference.",
            ),
        ],
    )
}

fn row(row: &Row) -> Vec<AnyView> {
    let class = if row.expected == row.actual { "" } else { "unequal" };
    let cell = |[before, differing, after]: [&str; 3]| {
        group(
            class,
            vec![span("", &visible(before)), span("changed", &visible(differing)), span("", &visible(after))],
        )
    };
    row.parts().map(cell).into()
}

fn visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            // The zero-width space lets a narrow screen wrap between words.
            ' ' => shown.push_str("·\u{200b}"),
            '\n' => shown.push_str("↵\n"),
            '\t' => shown.push('→'),
            _ if c.is_whitespace() || c == '\u{200b}' => shown.push('°'),
            _ if c.is_control() => shown.push('\u{fffd}'),
            _ => shown.push(c),
        }
    }
    shown
}

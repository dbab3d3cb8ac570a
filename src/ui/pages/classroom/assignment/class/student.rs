//! One student's source, findings and runs, with the teacher's own mark and comment.

use leptos::prelude::*;
use sameseed_classroom::{
    assignment::{CheckProgram, Finding, points},
    marks::{Field, MarkEntry, program_of},
    submissions::Work,
};
use sameseed_compiler::source::SourceFile;

use super::marking::ClassMarking;
use crate::ui::{
    browser::database::{self, storage},
    pages::classroom::assignment::{
        OpenedAssignment, check,
        results::{Cases, Rules},
    },
    widgets::{Alert, AlertBox, Button, Prose, RadioGroup, TextArea, TextInput},
};

/// The most lines to show of one file.
const MAX_LINES: usize = 3000;

#[component]
pub fn StudentWork(index: usize) -> impl IntoView {
    let (ClassMarking { book, .. }, OpenedAssignment { assignment, .. }) =
        (expect_context(), expect_context());
    let files = Memo::new(move |_| match book.read().entries.get(index).map(|entry| entry.work()) {
        Some(Work::Sources(files)) => program_of(&assignment.read_value(), &files),
        _ => Vec::new(),
    });
    let findings = Memo::new(move |_| {
        book.read().entries.get(index).map(|entry| entry.findings().to_vec()).unwrap_or_default()
    });
    let report = LocalResource::new(move || {
        let job = CheckProgram { assignment: assignment.get_value(), files: files.get(), done: None };
        check(job, move || files.try_with_untracked(|_| ()).is_some(), |_| ())
    });

    let finding = |Finding { mistake, title, place, evidence, advice, .. }| {
        view! {
            <section class="finding" data-mistake=mistake data-line=place.map(|place| place.line.to_string())>
                <h2>{title}</h2>
                <Prose text=format!("{evidence} {advice}") />
            </section>
        }
    };
    let source = move |(number, file): (u16, SourceFile)| {
        let places = findings.get().into_iter().filter_map(|finding| finding.place);
        let marked = places.filter(|place| place.file.0 == number).map(|place| place.line).collect();
        view! { <NumberedSource file marked /> }
    };
    view! {
        <div class="columns">
            <div class="stack">
                <OwnMark index />
                {move || findings.get().into_iter().map(finding).collect_view()}
                <ShowLet some=move || report.get()? let:report>
                    {(!report.cases.is_empty()).then(|| view! { <Cases cases=report.cases /> })}
                    <Rules rules=report.rules />
                </ShowLet>
            </div>
            <div class="stack">
                <ProgramChoice index />
                {move || (0..).zip(files.get()).map(source).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn OwnMark(index: usize) -> impl IntoView {
    let (marking @ ClassMarking { book, posting, .. }, alert) = (expect_context(), Alert::new());
    let entry = Memo::new(move |_| book.read().entries.get(index).cloned().unwrap_or_default());
    let bind = move |field, text_of: fn(&MarkEntry) -> String| {
        database::bind(
            move || text_of(&entry.read()),
            move |text| _ = alert.report(marking.enter(index, field, text)),
        )
    };
    let mark = bind(Field::Mark, |entry| entry.annotation(Field::Mark).mark_text(entry.total));
    let comment = bind(Field::Comment, |entry| entry.annotation(Field::Comment).text.clone());
    let scale = move || {
        let (entry, maximum) = (entry.read(), posting.read().as_ref().map(|posting| posting.points));
        match entry.percent().zip(maximum.filter(|&maximum| maximum != entry.total)) {
            Some((percent, maximum)) => format!(
                "out of {}, which is {} of {maximum} in the gradebook",
                entry.total,
                points(percent, maximum)
            ),
            None => format!("out of {}", entry.total),
        }
    };
    view! {
        <Show when=move || [Field::Mark, Field::Comment].into_iter().any(|field| entry.read().is_outdated(field))>
            <div class="notice row level compact">
                <p class="beside">"This work has changed since you marked it. Change your mark or comment, or keep them."</p>
                <Button label="Keep them" on_click=move || book.read().confirm(storage(), index) />
            </div>
        </Show>
        <div class="own-mark">
            <TextInput label="Your mark" text=mark placeholder="Leave empty to keep the automatic mark" />
            <p>{scale}</p>
        </div>
        <TextArea label="Comment" rows=2 placeholder="The student sees this in their feedback" text=comment />
        <AlertBox alert />
    }
}

/// Lets the teacher mark another of a student's programs, if they sent several.
#[component]
fn ProgramChoice(index: usize) -> impl IntoView {
    let marking @ ClassMarking { book, alert, .. } = expect_context();
    let entry = book.read_untracked().entries.get(index)?.clone();
    let Work::Sources(files) = entry.student.work else { return None };
    let others = entry.student.other_programs.into_iter().map(|other| other.path);
    let paths = StoredValue::new([String::new()].into_iter().chain(others).collect::<Vec<_>>());
    let mut options = paths.get_value();
    options[0] = format!("{}, which we chose", files[0].name);
    let chosen = move || {
        paths.read_value().iter().position(|path| {
            book.read().entries.get(index).is_some_and(|entry| path == entry.choice(Field::Program))
        })
    };
    let choose = move |option: usize| {
        _ = alert.report(marking.enter(index, Field::Program, &paths.read_value()[option]))
    };
    (options.len() > 1).then(|| {
        view! { <RadioGroup legend="Program to mark" options chosen=Signal::derive(move || chosen().unwrap_or(0)) on_choose=choose /> }
    })
}

#[component]
fn NumberedSource(file: SourceFile, marked: Vec<u32>) -> impl IntoView {
    let line = |(number, text): (u32, &str)| view! { <li class:problem=marked.contains(&number)>{text.to_owned()}</li> };
    view! {
        <figure class="numbered">
            <figcaption>{file.name.clone()}{file.text.lines().nth(MAX_LINES).map(|_| ", the first 3,000 lines")}</figcaption>
            <ol>{(1..).zip(file.text.lines().take(MAX_LINES)).map(line).collect_view()}</ol>
        </figure>
    }
}

//! One student's source, findings and runs, with the teacher's own mark and comment.

use leptos::prelude::*;
use sameseed_classroom::{
    assignment::{CheckProgram, Finding},
    marks::{Override, program_of},
    submissions::Work,
};
use sameseed_compiler::source::SourceFile;

use super::marking::ClassMarking;
use crate::ui::{
    browser::storage::BrowserStore,
    pages::classroom::assignment::{
        OpenedAssignment, check,
        results::{Cases, Rules},
    },
    widgets::{Alert, AlertBox, Prose, RadioGroup, TextArea, TextInput},
};

/// The most lines to show of one file.
const MAX_LINES: usize = 3000;

#[component]
pub fn StudentWork(index: usize) -> impl IntoView {
    let (ClassMarking { book, .. }, OpenedAssignment { assignment, .. }) =
        (expect_context(), expect_context());
    let entry = book.read_untracked().entries.get(index)?.clone();
    let files = Memo::new(move |_| match book.read().entries.get(index).map(|entry| entry.work()) {
        Some(Work::Sources(files)) => program_of(&files),
        _ => Vec::new(),
    });
    let findings = Memo::new(move |_| {
        book.read().entries.get(index).map(|entry| entry.findings().to_vec()).unwrap_or_default()
    });
    let report = LocalResource::new(move || {
        let job = CheckProgram { assignment: assignment.get_value(), files: files.get(), done: Vec::new() };
        check(job, move |_| files.try_with_untracked(|_| ()).is_some())
    });

    let (mark, comment, alert) =
        (RwSignal::new(entry.change.mark), RwSignal::new(entry.change.comment), Alert::new());
    let change = move || Override { mark: mark.get(), comment: comment.get() };
    Effect::watch(
        change,
        move |change, _, _| _ = alert.report(book.write().change(&BrowserStore, index, change.clone())),
        false,
    );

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
    Some(view! {
        <div class="columns">
            <div class="stack">
                <TextInput label="Your mark" text=mark placeholder="Leave empty to keep the automatic mark" />
                <TextArea label="Comment" rows=2 placeholder="The student sees this in their feedback" text=comment />
                <AlertBox alert />
                {move || findings.get().into_iter().map(finding).collect_view()}
                <ShowLet some=move || report.get()? let:report>
                    <Cases report=report.clone() />
                    <Rules rules=report.rules />
                </ShowLet>
            </div>
            <div class="stack">
                <ProgramChoice index />
                {move || (0..).zip(files.get()).map(source).collect_view()}
            </div>
        </div>
    })
}

/// Lets the teacher mark another of a student's programs, if they sent several.
#[component]
fn ProgramChoice(index: usize) -> impl IntoView {
    let ClassMarking { book, is_running, alert, .. } = expect_context();
    let entry = book.read_untracked().entries.get(index)?.clone();
    let Work::Sources(files) = entry.student.work else { return None };
    let others = entry.student.other_programs.into_iter().map(|other| other.path);
    let paths = StoredValue::new([String::new()].into_iter().chain(others).collect::<Vec<_>>());
    let mut options = paths.get_value();
    options[0] = format!("{}, which we chose", files[0].name);
    let chosen =
        move || paths.read_value().iter().position(|path| *path == book.read().entries[index].chosen_program);
    let choose = move |option: usize| {
        alert.report(book.write().choose_program(&BrowserStore, index, paths.read_value()[option].clone()));
        is_running.set(true);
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

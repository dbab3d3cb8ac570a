//! Asks the teacher whose the files are that carry no name.

use leptos::{ev::SubmitEvent, prelude::*};
use sameseed_classroom::{marks::MarkEntry, submissions::Work};

use super::marking::ClassMarking;
use crate::ui::{
    browser::{database::storage, focus},
    widgets::{Alert, AlertBox, Listing},
};

/// More are listed as these are answered.
const MAX_ASKED: usize = 30;
/// A student's name is often in a file's opening comment.
const LINES_SHOWN: usize = 4;

#[component]
pub fn Unnamed() -> impl IntoView {
    let ClassMarking { book, read, .. } = expect_context();
    // Only reading the class again changes who is in it.
    let entries = move |is_unnamed| {
        read.track();
        let book = book.read_untracked();
        let entries =
            book.entries.iter().enumerate().filter(|(_, entry)| entry.student.is_unnamed == is_unnamed);
        entries.map(|(index, _)| index).collect::<Vec<_>>()
    };
    let question =
        move |index: usize| view! { <Question index entry=book.read_untracked().entries[index].clone() /> };
    let option = move |index: usize| view! { <option value=book.read_untracked().entries[index].label().to_owned()>{book.read_untracked().entries[index].other_names()}</option> };
    view! {
        <Show when=move || !entries(true).is_empty()>
            <section class="panel unnamed">
                <h2 id="unnamed" tabindex="-1">"Whose are these?"</h2>
                <p class="note">"The names of these files do not show who sent them. Type each student’s name. Until then, each file is marked as a separate student."</p>
                <div class="formats">{move || entries(true).into_iter().take(MAX_ASKED).map(question).collect_view()}</div>
                <datalist id="students">{move || entries(false).into_iter().map(option).collect_view()}</datalist>
            </section>
        </Show>
    }
}

#[component]
fn Question(index: usize, entry: MarkEntry) -> impl IntoView {
    let ClassMarking { book, .. } = expect_context();
    let (name, alert) = (RwSignal::new(String::new()), Alert::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if alert.report(book.read().name_owner(storage(), index, &name.read())).is_some() {
            focus::move_to("#unnamed");
        }
    };
    let start = match &entry.student.work {
        Work::Sources(files) => files[0]
            .text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .take(LINES_SHOWN)
            .collect::<Vec<_>>()
            .join("\n"),
        _ => entry.reason(),
    };
    view! {
        <div class="stack">
            <form class="field" on:submit=submit>
                <label>
                    <span>{format!("Who sent {}?", entry.student.username)}</span>
                    <input type="text" list="students" dir="auto" autocomplete="off" bind:value=name />
                </label>
                <button type="submit">"Set"</button>
            </form>
            <AlertBox alert />
            <Listing code=start />
        </div>
    }
}

//! Everybody's mark and reason. A row unfolds into that student's work.

use leptos::prelude::*;

use super::{marking::Marking, student::StudentWork};
use crate::{
    engine::classroom::marks::Entry,
    ui::widgets::{Button, LongList, Prose},
};

const ROWS_A_PAGE: usize = 500;

#[component]
pub fn MarksTable() -> impl IntoView {
    let Marking { book, class, .. } = expect_context();
    let first = RwSignal::new(0);
    // A new class has new rows.
    let count = move || {
        class.track();
        book.read_untracked().entries.len()
    };
    Effect::watch(move || class.track(), move |_, _, _| first.set(0), false);
    let shown = move || first.get()..count().min(first.get() + ROWS_A_PAGE);
    let (is_first, is_last) =
        (Signal::derive(move || first.get() == 0), Signal::derive(move || shown().end == count()));

    view! {
        <div class="row level" hidden=move || count() <= ROWS_A_PAGE>
            <Button label="Earlier students" disabled=is_first on_click=move || *first.write() -= ROWS_A_PAGE />
            <Button label="Later students" disabled=is_last on_click=move || *first.write() += ROWS_A_PAGE />
            <p class="note">{move || format!("{} to {} of {}", first.get() + 1, shown().end, count())}</p>
        </div>
        <table class="files marks" aria-label="Marks">
            <thead><tr><th>"Student"</th> <th>"Mark"</th> <th>"Reason"</th></tr></thead>
            <tbody>{move || view! { <LongList indices=shown() row=|index| view! { <StudentRow index /> } /> }}</tbody>
        </table>
    }
}

/// What a row shows.
#[derive(Clone, Default, PartialEq)]
struct Cells {
    label: String,
    id: String,
    mark: String,
    class: &'static str,
    reason: String,
    remarks: String,
}

impl Cells {
    fn of(entry: &Entry) -> Self {
        let class = match entry.mark() {
            None => "undecided",
            Some(100.0) => "matches",
            Some(_) => "differs",
        };
        let mark = if entry.mark().is_some() { entry.mark_text() } else { "none".into() };
        let id = if entry.student.id == entry.label() { String::new() } else { entry.student.id.clone() };
        Self {
            label: entry.label().into(),
            id,
            mark,
            class,
            reason: entry.reason(),
            remarks: entry.remarks(),
        }
    }
}

#[component]
fn StudentRow(index: usize) -> impl IntoView {
    let Marking { book, chosen, .. } = expect_context();
    let cells = Memo::new(move |_| book.read().entries.get(index).map(Cells::of).unwrap_or_default());
    let is_chosen = Memo::new(move |_| chosen.get() == Some(index));
    let Cells { label, id, .. } = cells.get_untracked();
    view! {
        <tr>
            <td>
                <button type="button" aria-expanded=move || is_chosen.get().to_string() on:click=move |_| chosen.set((!is_chosen.get()).then_some(index))>
                    {label}
                </button>
                " "<small>{id}</small>
            </td>
            <td><span class=move || cells.read().class>{move || cells.read().mark.clone()}</span></td>
            <td>
                {move || view! { <Prose text=cells.read().reason.clone() /> }}
                <p class="note">{move || cells.read().remarks.clone()}</p>
            </td>
        </tr>
        {move || is_chosen.get().then(|| view! { <tr class="unfolded"><td colspan="3"><StudentWork index /></td></tr> })}
    }
}

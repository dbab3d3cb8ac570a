//! Everybody's mark and reason. A row unfolds into that student's work.

use leptos::prelude::*;
use sameseed_classroom::marks::MarkEntry;

use super::{marking::ClassMarking, student::StudentWork};
use crate::ui::widgets::{PagedTable, Prose};

#[component]
pub fn MarksTable() -> impl IntoView {
    let ClassMarking { book, read, .. } = expect_context();
    let headings = Memo::new(move |_| {
        vec!["Student".into(), format!("Mark, of {}", book.read().total), "Reason".into()]
    });
    move || {
        // Rebuild the table for a new class, so that it starts at its first page.
        read.track();
        let count = book.read_untracked().entries.len();
        view! {
            <PagedTable
                count
                row=|index| view! { <StudentRow index /> }
                headings
                class="files marks"
                label="Marks"
                earlier="Earlier students"
                later="Later students"
            />
        }
    }
}

/// What a row shows.
#[derive(Clone, Default, PartialEq)]
struct Cells {
    label: String,
    id: String,
    mark: String,
    /// What the mark is out of, if there is one.
    total: Option<String>,
    class: &'static str,
    reason: String,
    remarks: String,
}

impl Cells {
    fn of(entry: &MarkEntry) -> Self {
        let class = match entry.percent() {
            None => "undecided",
            Some(100.0) => "matches",
            Some(_) => "differs",
        };
        let mark = entry.mark().map_or("none".into(), |mark| mark.to_string());
        Self {
            label: entry.label().into(),
            id: entry.other_names(),
            mark,
            total: entry.mark().map(|_| entry.total.to_string()),
            class,
            reason: entry.reason(),
            remarks: entry.remarks(),
        }
    }
}

#[component]
fn StudentRow(index: usize) -> impl IntoView {
    let ClassMarking { book, chosen, .. } = expect_context();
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
            <td><span class=move || cells.read().class data-total=move || cells.read().total.clone()>{move || cells.read().mark.clone()}</span></td>
            <td>
                {move || view! { <Prose text=cells.read().reason.clone() /> }}
                <p class="note">{move || cells.read().remarks.clone()}</p>
            </td>
        </tr>
        {move || is_chosen.get().then(|| view! { <tr class="unfolded"><td colspan="3"><StudentWork index /></td></tr> })}
    }
}

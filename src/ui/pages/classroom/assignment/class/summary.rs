//! The totals for a class.

use leptos::prelude::*;
use sameseed_base::text::counted;

use super::marking::ClassMarking;
use crate::ui::widgets::Prose;

/// The most items to show in a list. The table and the downloads still have every student.
const MAX_LISTED: usize = 30;
const UNMARKED: &str = "These have no mark, or their work has changed since you gave one. Choose a name in the table to mark it. Where \
                        a command is shown, it tries the program on your own JDK: run it in the plain pack below, with your \
                        download in place of “submissions”.";
const ALIKE: &str = "These are the same apart from names, comments and spacing. Short programs often are, so it shows \
                     nothing by itself.";

#[component]
pub fn Summary() -> impl IntoView {
    let ClassMarking { read, book, totals, .. } = expect_context();
    let notes = move || {
        read.read()
            .notes
            .iter()
            .take(MAX_LISTED)
            .map(|note| view! { <p class="notice">{note.clone()}</p> })
            .collect_view()
    };
    let mistakes = Memo::new(move |_| totals.read().mistakes.clone());
    let mistake =
        |(title, count): (String, usize)| view! { <tr><td>{title}</td> <td>{count.to_string()}</td></tr> };
    let unmarked = Memo::new(move |_| {
        let (book, totals) = (book.read(), totals.read());
        let entries = totals.unmarked.iter().take(MAX_LISTED).filter_map(|&index| book.entries.get(index));
        entries
            .map(|entry| (entry.label().to_owned(), entry.reason(), entry.jdk_command()))
            .collect::<Vec<_>>()
    });
    let unmarked_row = |(label, reason, command): (String, String, Option<String>)| {
        let command = command.map(|command| view! { <code>{command}</code> });
        view! { <li><strong>{label}</strong> <Prose text=reason /> {command}</li> }
    };
    let alike = Memo::new(move |_| {
        totals.read().alike.iter().take(MAX_LISTED).map(|set| book.read().labels(set)).collect::<Vec<_>>()
    });

    view! {
        {notes}
        <div class="columns" hidden=move || mistakes.read().is_empty() && unmarked.read().is_empty() && alike.read().is_empty()>
            <table class="commonest" aria-label="Commonest mistakes" hidden=move || mistakes.read().is_empty()>
                <thead><tr><th>"Commonest mistakes"</th> <th>"Students"</th></tr></thead>
                <tbody>{move || mistakes.get().into_iter().take(8).map(mistake).collect_view()}</tbody>
            </table>
            <div class="stack">
                <details class="listed" open hidden=move || unmarked.read().is_empty()>
                    <summary>{move || format!("For you to mark: {}", totals.read().unmarked.len())}</summary>
                    <p class="note">{UNMARKED}</p>
                    <ul>{move || unmarked.get().into_iter().map(unmarked_row).collect_view()}</ul>
                </details>
                <details class="listed" hidden=move || alike.read().is_empty()>
                    <summary>{move || format!("Identical programs: {}", counted(totals.read().alike.len(), "set", "sets"))}</summary>
                    <p class="note">{ALIKE}</p>
                    <ul>{move || alike.get().into_iter().map(|labels| view! { <li>{labels}</li> }).collect_view()}</ul>
                </details>
            </div>
        </div>
    }
}

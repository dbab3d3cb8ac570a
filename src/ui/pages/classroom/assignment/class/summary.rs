//! The totals for a class, and the status of each of its files.

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::submissions::FileStatus;

use super::marking::ClassMarking;
use crate::ui::widgets::{Button, Listing, Prose};

/// The most items to show in a list. The table and the downloads still have every student.
const MAX_LISTED: usize = 30;
const MAX_FILES_LISTED: usize = 2000;
const UNMARKED: &str = "The page cannot be sure of these, so they have no mark. Choose a name in the table to give one. Where \
                        a command is shown, it tries the program on your own JDK: run it in the plain pack below, with your \
                        download in place of “submissions”.";
const ALIKE: &str = "These are the same apart from names, comments and spacing. Short programs often are, so it shows \
                     nothing by itself.";

#[component]
pub fn Summary() -> impl IntoView {
    let ClassMarking { class, book, totals, .. } = expect_context();
    let notes = move || {
        class
            .read()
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

#[component]
pub fn Files() -> impl IntoView {
    let marking @ ClassMarking { class, is_kept, .. } = expect_context();
    let heading = move || {
        let class = class.read();
        let strays = class.files.iter().filter(|(_, status)| *status == FileStatus::NotUnderstood).count();
        format!("{}, of which {strays} not understood", counted(class.files.len(), "file", "files"))
    };
    let listing = move || {
        let mut files = class.read().files.clone();
        files.sort_by_key(|(_, status)| *status != FileStatus::NotUnderstood);
        let lines =
            files.iter().take(MAX_FILES_LISTED).map(|(path, status)| format!("{path}: {}\n", status.text()));
        view! { <Listing code=lines.chain((files.len() > MAX_FILES_LISTED).then(|| "…".into())).collect() /> }
    };
    let is_unfolded = RwSignal::new(false);
    let forget = move || {
        if window().confirm_with_message("Forget this class, with your changes and comments?") == Ok(true) {
            marking.forget();
        }
    };
    let keeping = move || match is_kept.get() {
        true => "This class and your changes are kept in this browser until you forget them.",
        false => {
            "This class could not be kept in this browser. After a reload, drop it again to see your changes."
        }
    };
    view! {
        <details on:toggle=move |_| is_unfolded.set(true)>
            <summary>{heading}</summary>
            {move || is_unfolded.get().then(listing)}
        </details>
        <div class="row level compact">
            <Button label="Forget this class" on_click=forget />
            <p class="note">{keeping}</p>
        </div>
    }
}

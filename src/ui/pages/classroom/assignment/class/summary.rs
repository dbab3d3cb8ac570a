//! The totals for a class.

use leptos::prelude::*;
use sameseed_base::text::counted;

use super::{causes::Causes, marking::ClassMarking};
use crate::ui::{browser::focus, widgets::Prose};

/// The most items to show in a list. The table and the downloads still have every student.
const MAX_LISTED: usize = 30;
const UNMARKED: &str = "These have no mark, or one that needs another look. Choose a name to mark it.";
const ON_A_JDK: &str = "A command tries the program on your own JDK. Run it in the plain pack below, with your download in place of “submissions”.";
const ALIKE: &str = "These are the same apart from names, comments and spacing. Short programs often are, so this \
                     alone does not show copying.";

#[component]
pub fn Summary() -> impl IntoView {
    let ClassMarking { read, book, totals, chosen, .. } = expect_context();
    let notes = move || {
        read.read()
            .notes
            .iter()
            .take(MAX_LISTED)
            .map(|note| view! { <p class="notice">{note.clone()}</p> })
            .collect_view()
    };
    let has_causes =
        Memo::new(move |_| totals.with(|totals| !totals.causes.is_empty() || totals.without_cause > 0));
    let unmarked = Memo::new(move |_| {
        let (book, totals) = (book.read(), totals.read());
        let row = |&index: &usize| {
            book.entries
                .get(index)
                .map(|entry| (index, entry.label().to_owned(), entry.reason(), entry.jdk_command()))
        };
        totals.unmarked.iter().take(MAX_LISTED).filter_map(row).collect::<Vec<_>>()
    });
    let unmarked_row = move |(index, label, reason, command): (usize, String, String, Option<String>)| {
        let command = command.map(|command| view! { <code>{command}</code> });
        let open = move |_| {
            chosen.set(Some(index));
            request_animation_frame(|| _ = focus::move_to(".own-mark input"));
        };
        view! { <li><button type="button" on:click=open>"Mark "{label}</button> <Prose text=reason /> {command}</li> }
    };
    let alike = Memo::new(move |_| {
        totals.read().alike.iter().take(MAX_LISTED).map(|set| book.read().labels(set)).collect::<Vec<_>>()
    });

    view! {
        {notes}
        <div class="columns" hidden=move || !has_causes.get() && unmarked.read().is_empty() && alike.read().is_empty()>
            <Show when=move || has_causes.get()><Causes /></Show>
            <div class="stack">
                <details class="listed" open hidden=move || unmarked.read().is_empty()>
                    <summary>{move || format!("For you to mark: {}", totals.read().unmarked.len())}</summary>
                    <p class="note">{UNMARKED}" "{move || unmarked.read().iter().any(|row| row.3.is_some()).then_some(ON_A_JDK)}</p>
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

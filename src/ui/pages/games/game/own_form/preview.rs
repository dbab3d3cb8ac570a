//! A paste as it was understood, with the means to correct it.

use leptos::prelude::*;
use sameseed_games::{
    OwnEntry, Preview,
    paste::{Columns, Corrections, Fix, Paste, Row},
};

use crate::ui::{
    browser::taps,
    widgets::{Button, RadioGroup},
};

/// A longer name is cut, so that several columns fit a phone.
const MAX_COLUMN_NAME: usize = 16;

#[component]
pub fn PastePreview(
    preview: Preview,
    text: RwSignal<String>,
    corrections: RwSignal<Corrections>,
) -> impl IntoView {
    let Preview { paste, summary, address } = preview;
    let set_kept = move |key: &str, is_kept| {
        // The next row moves into this one's place.
        taps::ignore_repeat();
        corrections.write().set_kept(key, is_kept);
    };
    let rows = |are_kept: bool| {
        let row = move |Row { key, entry: OwnEntry { text, clue }, .. }| {
            let label = format!("{} {text}", if are_kept { "Leave out" } else { "Keep" });
            view! {
                <li>
                    <span dir="auto"><b>{text}</b> {(!clue.is_empty()).then(|| format!(": {clue}"))}</span>
                    <button type="button" aria-label=label on:click=move |_| set_kept(&key, !are_kept)></button>
                </li>
            }
        };
        paste.rows.iter().filter(|row| row.is_kept == are_kept).cloned().map(row).collect_view()
    };
    let doubt = paste.doubt.clone().map(|doubt| {
        let label = match doubt.fix {
            Fix::Split(_) => "Split into separate words",
            Fix::Keep(_) => "Keep it as a word",
            Fix::LeaveOut(_) => "Leave it out as a heading",
        };
        let fix = move || match &doubt.fix {
            Fix::Split(words) => text.set(words.clone()),
            Fix::Keep(key) => set_kept(key, true),
            Fix::LeaveOut(key) => set_kept(key, false),
        };
        view! { <div class="notice row level"><p>{doubt.message}</p> <Button label on_click=fix /></div> }
    });

    view! {
        <p class=if address.is_ok() { "note" } else { "notice" }>{summary}</p>
        {doubt}
        // The summary says enough after each key.
        <div class="stack" aria-live="off">
            <ul class="understood" aria-label="As understood">{rows(true)}</ul>
            <div hidden=paste.rows.iter().all(|row| row.is_kept)>
                <p class="note">"Left out"</p>
                <ul class="understood left-out" aria-label="Left out">{rows(false)}</ul>
            </div>
            {(!paste.column_names.is_empty()).then(|| view! { <ColumnChoices paste=paste.clone() corrections /> })}
        </div>
    }
}

#[component]
fn ColumnChoices(paste: Paste, corrections: RwSignal<Corrections>) -> impl IntoView {
    let (columns, width) = (paste.columns, paste.column_names.len());
    let short = |name: &String| match name.char_indices().nth(MAX_COLUMN_NAME) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.clone(),
    };
    // The option after the last column stands for no one column.
    let group = |legend, last: &str, chosen: Option<usize>, with: fn(Columns, Option<usize>) -> Columns| {
        let (options, paste) =
            (paste.column_names.iter().map(short).chain([last.into()]).collect(), paste.clone());
        let on_choose = move |index: usize| {
            corrections.write().set_columns(&paste, with(columns, (index < width).then_some(index)));
        };
        view! { <RadioGroup legend options chosen=chosen.unwrap_or(width) on_choose /> }
    };
    view! {
        <div class="stack column-choices">
            {group("Column with the words", "all of them", columns.words, Columns::with_words)}
            {group("Column with the clues", "no clues", columns.clues, Columns::with_clues)}
        </div>
    }
}

//! What a class's files add up to, and a row for each.

use leptos::prelude::*;

use super::report::verdict_class;
use crate::{
    engine::classroom::{
        batch::{self, Summary},
        csv,
    },
    ui::{
        browser::{files, focus},
        widgets::{Button, group, heading, later, live, paragraph, span, table, text_cells},
    },
};

const ROWS_A_PAGE: usize = 500;

type Summaries = RwSignal<Vec<Summary>>;

/// `show` hears the index of the file that was chosen.
pub(super) fn view(summaries: Summaries, show: impl Fn(usize) + Copy + Send + 'static) -> AnyView {
    let download =
        move |()| files::download("guess-class.csv", csv::write(&summaries.read_untracked()).as_bytes());
    live(move || {
        let all = summaries.read();
        if all.is_empty() {
            return ().into_any();
        }
        let mut views = vec![heading("The class"), paragraph("", &batch::overall(&all).reason)];
        let commonest = batch::commonest(&all);
        if !commonest.is_empty() {
            let rows =
                commonest.iter().map(|(mistake, count)| text_cells(&[mistake.title(), &count.to_string()]));
            views.push(table("commonest", &["Commonest mistakes", "Files"], rows.collect()));
        }
        let button = view! { <Button label="Download CSV" class="primary" on_click=download /> };
        views.extend([group("row", vec![button.into_any()]), pages(summaries, all.len(), show)]);
        group("panel", views)
    })
}

/// Or the verdict, if that file's row is on another page.
pub(super) fn focus_file(index: usize) {
    _ = focus::move_to(&format!("#file-{index}")) || focus::move_to(".verdict");
}

fn pages(summaries: Summaries, count: usize, show: impl Fn(usize) + Copy + Send + 'static) -> AnyView {
    let first = RwSignal::new(0);
    let shown = move || first.get()..count.min(first.get() + ROWS_A_PAGE);
    let (is_first, is_last) =
        (Signal::derive(move || first.get() == 0), Signal::derive(move || shown().end == count));
    let pager = view! {
        <Button label="Earlier files" disabled=is_first on_click=move |()| first.set(first.get_untracked() - ROWS_A_PAGE) />
        <Button label="Later files" disabled=is_last on_click=move |()| first.set(first.get_untracked() + ROWS_A_PAGE) />
        {live(move || paragraph("note", &format!("Files {} to {} of {count}", first.get() + 1, shown().end)))}
    };
    let files = live(move || {
        let shown = shown();
        later(Box::new(move || {
            let all = summaries.read();
            let rows = shown.filter_map(|index| Some(row(index, all.get(index)?, show)));
            table("files", &["File", "Verdict", "Why"], rows.collect())
        }))
    });
    view! { {(count > ROWS_A_PAGE).then(|| group("row level", vec![pager.into_any()]))} {files} }.into_any()
}

fn row(index: usize, file: &Summary, show: impl Fn(usize) + 'static) -> Vec<AnyView> {
    vec![
        view! { <button type="button" id=format!("file-{index}") on:click=move |_| show(index)>{file.name.clone()}</button> }.into_any(),
        span(verdict_class(file.verdict), file.verdict.text()),
        file.reason.clone().into_any(),
    ]
}

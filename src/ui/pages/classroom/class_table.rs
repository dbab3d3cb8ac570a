//! What a class's files add up to, and a row for each.

use leptos::prelude::*;

use super::report::verdict_class;
use crate::{
    engine::classroom::{
        batch::{self, Summary},
        csv,
    },
    ui::{
        browser::files,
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
            let rows = shown.filter_map(|index| Some(row(all.get(index)?, move || show(index))));
            table("files", &["File", "Verdict", "Why"], rows.collect())
        }))
    });
    view! { {(count > ROWS_A_PAGE).then(|| group("row pager", vec![pager.into_any()]))} {files} }.into_any()
}

fn row(file: &Summary, show: impl Fn() + 'static) -> Vec<AnyView> {
    vec![
        view! { <button type="button" on:click=move |_| show()>{file.name.clone()}</button> }.into_any(),
        span(verdict_class(file.verdict), file.verdict.text()),
        file.reason.clone().into_any(),
    ]
}

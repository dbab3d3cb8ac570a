//! What a class's files add up to, and a row for each.

use std::ops::Range;

use leptos::prelude::*;

use super::{
    parts::{group, heading, live, prose, span, text_row},
    report::verdict_class,
};
use crate::{
    engine::classroom::batch::{self, Summary},
    ui::{
        browser::files,
        widgets::{Button, table},
    },
};

const ROWS_A_PAGE: usize = 500;
/// More would hold up a slow device.
const ROWS_A_FRAME: usize = 12;

type Summaries = RwSignal<Vec<Summary>>;

/// `show` hears the index of the file that was chosen.
pub(super) fn view(summaries: Summaries, show: Callback<usize>) -> AnyView {
    let download =
        move |()| files::download("guess-class.csv", batch::csv(&summaries.read_untracked()).as_bytes());
    live(Box::new(move || {
        let all = summaries.read();
        if all.is_empty() {
            return Vec::new();
        }
        let mut views = vec![heading("The class"), prose("", &batch::overall(&all).reason)];
        let commonest = batch::commonest(&all);
        if !commonest.is_empty() {
            let rows =
                commonest.iter().map(|(mistake, count)| text_row(&[mistake.title(), &count.to_string()]));
            views.push(table("commonest", &["Commonest mistakes", "Files"], rows.collect()));
        }
        let button = view! { <Button label="Download CSV" class="primary" on_click=download /> };
        views.extend([group("row", vec![button.into_any()]), pages(summaries, all.len(), show)]);
        vec![group("panel", views)]
    }))
}

fn pages(summaries: Summaries, count: usize, show: Callback<usize>) -> AnyView {
    let first = RwSignal::new(0);
    let shown = move || first.get()..count.min(first.get() + ROWS_A_PAGE);
    let (is_first, is_last) =
        (Signal::derive(move || first.get() == 0), Signal::derive(move || shown().end == count));
    let place =
        move || vec![prose("note", &format!("Files {} to {} of {count}", first.get() + 1, shown().end))];
    let pager = view! {
        <Button label="Earlier files" disabled=is_first on_click=move |()| first.set(first.get_untracked() - ROWS_A_PAGE) />
        <Button label="Later files" disabled=is_last on_click=move |()| first.set(first.get_untracked() + ROWS_A_PAGE) />
        {live(Box::new(place))}
    };
    view! {
        {(count > ROWS_A_PAGE).then(|| group("row", vec![pager.into_any()]))}
        <table class="files">
            <thead>
                <tr>{["File", "Verdict", "Why"].map(|heading| view! { <th>{heading}</th> }).into_iter().collect_view()}</tr>
            </thead>
            {live(Box::new(move || rows(summaries, shown(), 0, show)))}
        </table>
    }
    .into_any()
}

/// The first `now` rows at once, and the others in later frames. The summary has a frame to itself.
fn rows(summaries: Summaries, range: Range<usize>, now: usize, show: Callback<usize>) -> Vec<AnyView> {
    let all = summaries.read_untracked();
    let row = |index: usize| {
        let file = all.get(index)?;
        let name =
            view! { <button type="button" on:click=move |_| show.run(index)>{file.name.clone()}</button> };
        let cells = [
            name.into_any(),
            span(verdict_class(file.verdict), file.verdict.text()),
            file.reason.clone().into_any(),
        ];
        Some(view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> })
    };
    let rest = range.end.min(range.start + now)..range.end;
    let body = view! { <tbody>{(range.start..rest.start).filter_map(row).collect_view()}</tbody> };
    let is_due = RwSignal::new(false);
    if !rest.is_empty() {
        request_animation_frame(move || _ = is_due.try_set(true));
    }
    let later =
        move || if is_due.get() { rows(summaries, rest.clone(), ROWS_A_FRAME, show) } else { Vec::new() };
    vec![body.into_any(), live(Box::new(later))]
}

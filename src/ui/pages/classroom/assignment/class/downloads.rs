use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    assignment::parse_total,
    marks::{Markbook, WriteFeedback},
};

use super::marking::ClassMarking;
use crate::ui::{
    browser::{database, files, worker},
    pages::classroom::assignment::OpenedAssignment,
    widgets::{Alert, AlertBox, Button, TextInput},
};

#[component]
pub fn Downloads() -> impl IntoView {
    let marking @ ClassMarking { book, class, posting, is_running, .. } = expect_context();
    let (assignment, alert) = (expect_context::<OpenedAssignment>().assignment, Alert::new());
    let marks = move || files::download_text(&marking.file_name("marks.csv"), &book.read().csv());
    let feedback = move || {
        let job = WriteFeedback { assignment: assignment.get_value(), entries: book.read().entries.clone() };
        let name = marking.file_name("feedback.zip");
        spawn_local(async move { _ = alert.report(worker::download(&name, job).await) });
    };
    let total = database::bind_key(class.read_value().key(Markbook::TOTAL));
    let total_note = move || parse_total(&total.read()).err();
    let other_points = move || {
        posting.read().as_ref().map(|posting| posting.points).filter(|&points| points != book.read().total)
    };

    view! {
        <div class="row downloads">
            <Button label="Download marks" class="primary" disabled=Signal::derive(move || marking.is_marking()) on_click=marks />
            <Button label="Download feedback" disabled=Signal::derive(move || is_running.get() || marking.is_reading()) on_click=feedback />
            <TextInput label="Marks are out of" text=total placeholder=assignment.read_value().total.to_string() />
            <p class="note" aria-live="polite">{total_note}</p>
            <ShowLet some=other_points let:points>
                <button type="button" on:click=move |_| total.set(points.to_string())>{format!("Mark out of {points}, as the gradebook does")}</button>
            </ShowLet>
        </div>
        <AlertBox alert />
    }
}

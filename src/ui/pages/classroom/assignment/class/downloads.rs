use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    marks::WriteFeedback,
    submissions::{FillGradebook, Site},
};

use super::marking::ClassMarking;
use crate::ui::{
    browser::{files, worker},
    pages::classroom::assignment::OpenedAssignment,
    widgets::{Alert, AlertBox, Button},
};

#[component]
pub fn Downloads() -> impl IntoView {
    let ClassMarking { book, class, gradebook: roster, totals, is_running, .. } = expect_context();
    let (assignment, alert) = (expect_context::<OpenedAssignment>().assignment, Alert::new());
    let name = move |ending: &str| format!("{}-{ending}", assignment.read_value().file_stem());
    let is_marking =
        Signal::derive(move || is_running.get() && totals.with(|totals| totals.checked < totals.students));
    let message = RwSignal::new(String::new());

    let marks = move || files::download_text(&name("marks.csv"), &book.read().csv());
    let feedback = move || {
        let (name, job) = (
            name("feedback.zip"),
            WriteFeedback { assignment: assignment.get_value(), entries: book.read().entries.clone() },
        );
        spawn_local(async move { _ = alert.report(worker::download(&name, job).await) });
    };
    let gradebook = move || {
        let Some(roster) = roster.get_value() else { return };
        let marks = book
            .read()
            .entries
            .iter()
            .map(|entry| (entry.student.clone(), entry.mark(), entry.change.comment.clone()))
            .collect();
        let (name, job) = (
            name("gradebook.csv"),
            FillGradebook { roster, title: assignment.read_value().title.clone(), marks },
        );
        spawn_local(async move {
            let filled = worker::run(job, |_| ()).await.unwrap_or_else(|failure| Err(failure.to_string()));
            if let Some(filled) = alert.report(filled) {
                files::download(&name, &filled.bytes[..].into());
                message.try_set(filled.message);
            }
        });
    };
    let gradebook_label = move || match class.read().gradebook? {
        Site::Canvas => Some("Download Canvas gradebook"),
        Site::Moodle => Some("Download Moodle gradebook"),
    };

    view! {
        <div class="row">
            <Button label="Download marks" class="primary" disabled=is_marking on_click=marks />
            <ShowLet some=gradebook_label let:label><Button label disabled=is_marking on_click=gradebook /></ShowLet>
            <Button label="Download feedback" disabled=is_running on_click=feedback />
        </div>
        <AlertBox alert />
        <p class="note" aria-live="polite">{message}</p>
    }
}

//! Shows what will be written in the course site's gradebook, and lets the teacher change it before the download.

use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    marks::{Field, Posting, PostingRow},
    submissions::GradebookKind,
};

use super::marking::ClassMarking;
use crate::ui::{
    browser::{
        database::{self, storage},
        files, worker,
    },
    pages::classroom::assignment::OpenedAssignment,
    widgets::{Alert, AlertBox, Button, PagedTable, TextInput},
};

#[component]
pub fn GradebookPanel() -> impl IntoView {
    let marking @ ClassMarking { book, class, read, posting, .. } = expect_context();
    let (assignment, alert) = (expect_context::<OpenedAssignment>().assignment, Alert::new());
    let download = move || {
        let Some(posting) = posting.get() else { return };
        let job = posting.job(&book.read(), class.read_value().reading(storage(), &assignment.read_value()));
        let name = marking.file_name("gradebook.csv");
        spawn_local(async move {
            _ = alert.report(worker::attempt(job).await).map(|text| files::download_text(&name, &text))
        });
    };
    let kind = Memo::new(move |_| posting.read().as_ref().map(|posting| posting.kind));
    let heading = Memo::new(move |_| posting.read().as_ref().map(|posting| posting.heading.clone()));
    let obstacle = Memo::new(move |_| posting.read().as_ref()?.obstacle.clone());
    let summary = move || obstacle.get().or_else(|| posting.read().as_ref().map(Posting::summary));
    let usual_points = Signal::derive(move || {
        posting.read().as_ref().map_or(String::new(), |posting| posting.usual_points.to_string())
    });
    let points = move |heading: String| {
        view! { <TextInput label="Points" text=database::bind_key(class.read_value().key(&Posting::points_key(&heading))) placeholder=usual_points /> }
    };
    let table = move || {
        read.track();
        let (count, headings) = (
            book.read_untracked().entries.len(),
            ["Write for", "Has now", "Will have"].map(String::from).to_vec(),
        );
        view! {
            <PagedTable count row=|index| view! { <Row index /> } headings class="files posting" label="What will be written" earlier="Earlier rows" later="Later rows" />
        }
    };

    view! {
        <ShowLet some=kind let:kind>
            <section class="panel columns gradebook" aria-label="Gradebook">
                <div class="stack">
                    <h2>"For your gradebook"</h2>
                    <div class="pair">
                        {(kind != GradebookKind::MoodleWorksheet).then(|| view! { <ColumnChoice heading /> })}
                        {move || heading.get().map(points)}
                    </div>
                    <p class:notice=move || obstacle.read().is_some()>{summary}</p>
                    <div class="row">
                        <Button
                            label=if kind == GradebookKind::Canvas { "Download Canvas gradebook" } else { "Download Moodle gradebook" }
                            class="primary"
                            disabled=Signal::derive(move || marking.is_marking() || obstacle.read().is_some())
                            on_click=download
                        />
                    </div>
                    <AlertBox alert />
                </div>
                <div class="scrolling" tabindex="0" role="group" aria-label="Preview">{table}</div>
            </section>
        </ShowLet>
    }
}

#[component]
fn ColumnChoice(heading: Memo<Option<String>>) -> impl IntoView {
    let ClassMarking { book, class, .. } = expect_context();
    let options = Memo::new(move |_| {
        let book = book.read();
        let columns = book
            .gradebook
            .iter()
            .flat_map(|gradebook| &gradebook.columns)
            .map(|column| (column.heading.clone(), column.heading.clone()));
        let new = Posting::new_heading(&book);
        [(new.to_owned(), format!("A new column: {new}"))].into_iter().chain(columns).collect::<Vec<_>>()
    });
    let option = move |(value, label): (String, String)| {
        view! { <option value=value.clone() prop:selected=move || heading.read().as_ref() == Some(&value)>{label}</option> }
    };
    view! {
        <div class="select">
            <label for="column"><span>"Column"</span></label>
            <select id="column" on:change=move |event| class.read_value().set(storage(), Posting::COLUMN, &event_target_value(&event))>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

#[component]
fn Row(index: usize) -> impl IntoView {
    let marking @ ClassMarking { book, posting, .. } = expect_context();
    let row = Memo::new(move |_| {
        posting
            .read()
            .as_ref()
            .and_then(|posting| Some((posting.rows.get(index)?.clone(), posting.points)))
            .unwrap_or_default()
    });
    let label =
        book.read_untracked().entries.get(index).map(|entry| (entry.label().to_owned(), entry.other_names()));
    let outcome = move || match row.get() {
        (PostingRow { is_written: true, grade: Some(grade), .. }, points) => format!("{grade} of {points} "),
        _ => "No change. ".into(),
    };
    view! {
        <tr>
            <td>
                <label>
                    <input
                        type="checkbox"
                        prop:checked=move || row.read().0.is_written
                        disabled=move || !row.read().0.is_possible
                        on:change=move |event| _ = marking.enter(index, Field::Post, if event_target_checked(&event) { "yes" } else { "no" })
                    />
                    {label.map(|(label, others)| view! { <div>{label}" "<small>{others}</small></div> })}
                </label>
            </td>
            <td>{move || row.read().0.now.clone()}</td>
            <td>{outcome}<small>{move || row.read().0.remark}</small></td>
        </tr>
    }
}

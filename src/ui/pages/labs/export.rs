//! Ways to take a run elsewhere: as text in either form, or as a link.

use leptos::prelude::*;

use super::{FORMS, route_of};
use crate::{
    engine::{
        labs::{Form, Piece, Run, WholeText},
        query::MAX_SHARED_LINK,
    },
    ui::{
        browser::{address, files, worker::Worker},
        widgets::{Alert, Button, Choice, CopyButton, live, paragraph},
    },
};

#[component]
pub(super) fn Export(run: RwSignal<Run>, form: RwSignal<usize>) -> impl IntoView {
    let link = move || address::link_to(&route_of(&run.read()));
    let chosen_form = move || FORMS[form.get_untracked()];
    let is_long = move || run.read().transcript().is_shortened();
    // Only what is on screen: a browser puts text on the clipboard in one piece, and megabytes would stall it.
    let text = move |()| -> String {
        run.read_untracked().transcript().pieces(chosen_form()).map(Piece::shown).collect()
    };

    let (worker, alert) = (Worker::on_demand(), Alert::new());
    let is_busy = Signal::derive(move || worker.progress().is_some());
    let download = move |()| {
        let run = run.read_untracked();
        let suffix = if chosen_form() == Form::Piped { ".piped" } else { "" };
        let name = format!("{}{suffix}.txt", run.setup().lab().name());
        if !run.transcript().is_shortened() {
            return files::download(&name, text(()).as_bytes());
        }
        worker.write(&WholeText::of(&run, chosen_form()), move |blob| {
            alert.report(blob.map(|blob| files::download_blob(&name, &blob)));
        });
    };
    let warning = move || {
        if link().len() > MAX_SHARED_LINK {
            Some("This run has grown too long to share as a link. Download it instead.")
        } else {
            is_long()
                .then_some("Long arrays are shortened on screen and in a copy. Download gives every number.")
        }
    };
    let about_forms = if run.read_untracked().takes_input() {
        "With piped input the typed lines do not show. That is the form an autograder sees."
    } else {
        "Nothing is typed, so the two forms are the same."
    };

    view! {
        <div class="stack">
            {live(move || warning().map(|warning| paragraph("notice", warning)).into_any())}
            <div class="row">
                <Choice legend="Show as" options=&["Terminal", "Piped"] chosen=form on_choose=move |index| form.set(index) />
                <CopyButton label="Copy" text />
                <Button label="Download" disabled=is_busy on_click=download />
                <CopyButton label="Copy link" text=move |()| untrack(link) />
            </div>
            {alert.view()}
            {paragraph("note", about_forms)}
        </div>
    }
}

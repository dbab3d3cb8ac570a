//! `#/assignment/new`: from a reference solution to links for the students and the teacher.

mod cases;
mod form;
mod links;
mod options;

use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    assignment::{file_stem, format},
    draft::{Draft, ReadDraft, WriteDraft},
};

use self::{cases::CaseReview, form::Form, links::Links, options::Options};
use crate::ui::{
    browser::{files, worker},
    widgets::{Alert, AlertBox, Button, Page, TextArea, TextInput, announce},
};

const LEAD: &str =
    "Paste a solution and some inputs. What it prints becomes the tests, and its source stays with you.";
const INPUTS: &str = "3\n4\n---\n10\n-2";

#[component]
pub fn NewPage() -> impl IntoView {
    let form = Form::open();
    provide_context(form);
    view! {
        <Page title="Your own assignment" lead=LEAD class="authoring">
            <p class="notice" aria-live="polite" hidden=form.is_saved>
                "This is not being saved: the browser’s storage is blocked or full. Save it as a file before you leave."
            </p>
            <div class="flanked">
                <div class="stack">
                    <TextArea label="Reference solution" rows=14 placeholder="A complete Java program" text=form.reference />
                    <TextArea label="Example inputs" rows=6 placeholder=INPUTS text=form.examples />
                    <p class="note">"One case after another, with a line of --- between. Students see these."</p>
                    <TextArea label="Hidden inputs" rows=3 placeholder="Optional: only your own link and packs have these" text=form.hidden />
                </div>
                <div class="stack">
                    <TextInput label="Title" text=form.title placeholder="Assignment" />
                    <TextArea label="Task" rows=4 placeholder="What the program should do. Put code between `backticks`." text=form.task />
                    <Options />
                    <Links />
                    <DraftFile />
                </div>
                <div class="stack"><CaseReview /></div>
            </div>
        </Page>
    }
}

#[component]
fn DraftFile() -> impl IntoView {
    let (form, alert) = (expect_context::<Form>(), Alert::new());
    let save = move || {
        let name = format!("{}.sameseed.json", file_stem(&form.title.read()));
        let job = WriteDraft(form.draft());
        spawn_local(async move { _ = alert.report(worker::download(&name, job).await) });
    };
    let replace = move |draft: Draft| {
        let is_safe = form.reference.read().trim().is_empty() && form.task.read().trim().is_empty()
            || form.draft() == draft;
        if is_safe
            || window()
                .confirm_with_message("Replace what is in the form? Save it as a file first to keep it.")
                == Ok(true)
        {
            form.fill(draft);
            announce("The form is replaced.");
        }
    };
    let open = move |file: Option<web_sys::File>| {
        let Some(file) = file else { return };
        if file.size() > 2.0 * format::MAX_BYTES as f64 {
            return alert.show("That file is too large to be an assignment: the limit is 4 MB.");
        }
        spawn_local(async move {
            let Some(text) = files::read_text(&file).await else {
                return alert.show("That file could not be read.");
            };
            let draft =
                worker::run(ReadDraft(text), |_| ()).await.unwrap_or_else(|failure| Err(failure.to_string()));
            if let Some(draft) = alert.report(draft).filter(|_| !form.title.is_disposed()) {
                replace(draft);
            }
        });
    };
    view! {
        <div class="row compact">
            <Button label="Save as a file" on_click=save />
            <label class="button">
                "Open a file"
                <input type="file" class="unseen" on:change:target=move |event| open(files::take_chosen(&event.target()).pop()) />
            </label>
            <Button label="Start a new one" on_click=move || replace(Draft::default()) />
        </div>
        <AlertBox alert />
    }
}

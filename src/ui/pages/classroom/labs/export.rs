//! Ways to take a run elsewhere: as text in either form, or as a link.

use leptos::{prelude::*, task::spawn_local};
use sameseed_base::query::MAX_SHARED_LINK;
use sameseed_labs::{Form, WholeText};

use super::LabState;
use crate::ui::{
    browser::{address, files, worker},
    widgets::{Alert, AlertBox, Button, CopyButton, FormChoice},
};

#[component]
pub fn Export() -> impl IntoView {
    let state @ LabState { run, transcript, form, .. } = expect_context();
    let link = move || address::link_to(&state.route());
    let is_shortened = move || run.read().is_deferred() || transcript.read().is_shortened;
    // Only what is on screen: a browser puts text on the clipboard in one piece, and megabytes would stall it.
    let text = move || transcript.read().text(form.get());

    let (is_writing, alert) = (RwSignal::new(false), Alert::new());
    let download = move || {
        let suffix = if form.get() == Form::Piped { ".piped" } else { "" };
        let name = format!("{}{suffix}.txt", run.read().setup().lab().name());
        if !is_shortened() {
            return files::download_text(&name, &text());
        }
        let job = WholeText::of(&run.read(), form.get());
        is_writing.set(true);
        spawn_local(async move {
            alert.report(worker::download(&name, job).await);
            is_writing.try_set(false);
        });
    };
    let warning = move || match link().len() > MAX_SHARED_LINK {
        true => Some("This run has grown too long to share as a link. Download it instead."),
        false => is_shortened().then_some(
            "Long arrays are shortened on screen and in a copy. Press Download to get every number.",
        ),
    };
    let about_forms = match run.read_untracked().takes_input() {
        true => "Piped output leaves out the lines that you type. That is what an autograder sees.",
        false => "Nothing is typed in this run, so both views are the same.",
    };

    view! {
        <div class="stack">
            <ShowLet some=warning let:warning>
                <p class="notice">{warning}</p>
            </ShowLet>
            <div class="row">
                <FormChoice form />
                <CopyButton label="Copy" text />
                <Button label="Download" disabled=is_writing on_click=download />
                <CopyButton label="Copy link" text=link />
            </div>
            <AlertBox alert />
            <p class="note">{about_forms}</p>
        </div>
    }
}

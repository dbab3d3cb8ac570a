//! Ways to take a run elsewhere: as text in either form, or as a link.

use leptos::prelude::*;

use super::{FORMS, route_of};
use crate::{
    engine::{
        labs::{Form, Run},
        query::MAX_SHARED_LINK,
    },
    ui::{
        browser::{address, files},
        widgets::{Button, Choice, CopyButton},
    },
};

#[component]
pub(super) fn Export(run: RwSignal<Run>, form: RwSignal<usize>) -> impl IntoView {
    let link = move || address::link_to(&route_of(&run.read()));
    let text = move |()| run.read_untracked().transcript().text(FORMS[form.get_untracked()]);
    let download = move |()| {
        let suffix = if FORMS[form.get_untracked()] == Form::Piped { ".piped" } else { "" };
        let name = run.read_untracked().setup().lab().name();
        files::download(&format!("{name}{suffix}.txt"), text(()).as_bytes());
    };
    let warning = move || {
        if link().len() > MAX_SHARED_LINK {
            "This run has grown too long to share as a link. Download it instead."
        } else if run.read().transcript().is_shortened() {
            "Long arrays are shortened on screen. Copy and Download give every number."
        } else {
            ""
        }
    };

    view! {
        <div class="stack">
            <p class="notice" hidden=move || warning().is_empty()>{move || warning().to_string()}</p>
            <div class="row">
                <Choice legend="Show as" options=&["Terminal", "Piped"] chosen=form on_choose=move |index| form.set(index) />
                <CopyButton label="Copy" text />
                <Button label="Download" on_click=download />
                <CopyButton label="Copy link" text=move |()| untrack(link) />
            </div>
            <p class="note">"With piped input the typed lines do not show. That is the form an autograder sees."</p>
        </div>
    }
}

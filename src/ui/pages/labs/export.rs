//! Ways to take a run elsewhere: as text in either form, or as a link.

use leptos::prelude::*;

use super::{FORMS, long_export, route_of};
use crate::{
    engine::{
        labs::{Form, Run, WholeText},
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
    let chosen_form = move || FORMS[form.get_untracked()];
    let text = move |()| run.read_untracked().transcript().text(chosen_form());
    let name = move |()| {
        let suffix = if chosen_form() == Form::Piped { ".piped" } else { "" };
        format!("{}{suffix}.txt", run.read_untracked().setup().lab().name())
    };
    let is_long = Memo::new(move |_| run.read().transcript().is_shortened());
    let buttons = move || {
        if is_long.get() {
            let text = move |()| WholeText::of(&run.read_untracked(), chosen_form());
            return long_export::buttons(text.into(), name.into());
        }
        view! {
            <CopyButton label="Copy" text />
            <Button label="Download" on_click=move |()| files::download(&name(()), text(()).as_bytes()) />
        }
        .into_any()
    };
    let warning = move || {
        if link().len() > MAX_SHARED_LINK {
            "This run has grown too long to share as a link. Download it instead."
        } else if is_long.get() {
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
                {buttons}
                <CopyButton label="Copy link" text=move |()| untrack(link) />
            </div>
            <p class="note">"With piped input the typed lines do not show. That is the form an autograder sees."</p>
        </div>
    }
}

//! Ways to take a run elsewhere: as text in either form, or as a link.

use leptos::prelude::*;

use crate::{
    engine::{
        labs::{Form, Run},
        query::MAX_SHARED_LINK,
        route::Route,
    },
    ui::{
        browser::{address, files},
        widgets::{Button, Choice, CopyButton},
    },
};

const FORMS: [Form; 2] = [Form::Terminal, Form::Piped];

#[component]
pub(super) fn Export(run: RwSignal<Run>, form: RwSignal<Form>, route: Signal<Route>) -> impl IntoView {
    let chosen = Signal::derive(move || usize::from(form.get() == Form::Piped));
    let text = move |()| run.read_untracked().transcript().text(form.get_untracked());
    let download = move |()| {
        let suffix = if form.get_untracked() == Form::Piped { ".piped" } else { "" };
        let name = run.read_untracked().setup().lab().name();
        files::download(&format!("{name}{suffix}.txt"), text(()).as_bytes());
    };
    let warning = move || {
        let warning = if route.with(address::link_to).len() > MAX_SHARED_LINK {
            "This run has grown too long to share as a link. Download it instead."
        } else if run.read().transcript().is_shortened() {
            "Long arrays are shortened on screen. Copy and Download give every number."
        } else {
            return None;
        };
        Some(view! { <p class="notice">{warning}</p> })
    };

    view! {
        <div class="stack">
            {warning}
            <div class="row">
                <Choice legend="Show as" options=&["Terminal", "Piped"] chosen on_choose=move |index| form.set(FORMS[index]) />
                <CopyButton label="Copy" text />
                <Button label="Download" on_click=download />
                <CopyButton label="Copy link" text=move |()| route.with_untracked(address::link_to) />
            </div>
            <p class="note">"With piped input the typed lines do not show. That is the form an autograder sees."</p>
        </div>
    }
}

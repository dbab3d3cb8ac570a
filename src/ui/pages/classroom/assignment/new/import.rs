//! Fills the form from an existing assignment's files, and lets the teacher correct what each file is.

use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::draft::{Draft, ImportAssignment, Imported, Role, is_worth_importing};
use web_sys::{File, HtmlInputElement};

use super::form::Form;
use crate::ui::{
    browser::{confirm, files, worker},
    widgets::{Alert, AlertBox, announce},
};

const NOTE: &str = "Already have the assignment? Drop its folder, zip or files here. Maven, Gradle and \
    Exercism projects work too.";
const REPLACE: &str = "These files would replace some of what is in the form. Go on? To keep both, cancel and press “Start a new one” first.";

#[component]
pub fn Import() -> impl IntoView {
    let (form, alert, imported) =
        (expect_context::<Form>(), Alert::new(), RwSignal::new(Imported::default()));
    let take = move |chosen: Vec<(String, File)>| {
        spawn_local(async move {
            let uploads = files::uploads(chosen, is_worth_importing).await;
            let sorted = worker::attempt(ImportAssignment(uploads)).await;
            let Some(sorted) = alert.report(sorted).filter(|_| !form.id.is_disposed()) else { return };
            let (mut draft, mut emptied) = (untrack(|| form.draft()), untrack(|| form.draft()));
            Imported::default().fill(&mut emptied, &sorted.roles());
            if emptied == draft || confirm(REPLACE) {
                sorted.fill(&mut draft, &sorted.roles());
                form.set(Draft {
                    title: if draft.title.is_empty() { sorted.title.clone() } else { draft.title.clone() },
                    ..draft
                });
                imported.set(sorted);
                announce("The files are in the form.");
            }
        });
    };
    files::on_drop(take);
    let choose = move |field: HtmlInputElement| {
        let chosen: Vec<_> =
            files::take_chosen(&field).into_iter().map(|file| (files::path_of(&file), file)).collect();
        _ = (!chosen.is_empty()).then(|| take(chosen));
    };
    let paths =
        Memo::new(move |_| imported.read().files.iter().map(|file| file.path.clone()).collect::<Vec<_>>());
    view! {
        <div class="drop">
            <div class="row compact">
                <label>
                    <span>"Assignment files"</span>
                    <input type="file" multiple on:change:target=move |event| choose(event.target()) />
                </label>
                <label class="button">
                    "Choose a folder"
                    <input type="file" class="unseen" prop:webkitdirectory=true on:change:target=move |event| choose(event.target()) />
                </label>
            </div>
            <p class="note">{move || if paths.read().is_empty() { NOTE } else { "We guessed what each file is for. Change any guess that is wrong." }}</p>
            <AlertBox alert />
            {move || paths.get().into_iter().enumerate().map(|(index, path)| view! { <RoleChoice imported index path /> }).collect_view()}
        </div>
    }
}

#[component]
fn RoleChoice(imported: RwSignal<Imported>, index: usize, path: String) -> impl IntoView {
    let form: Form = expect_context();
    let role = move || imported.read().files.get(index).map(|file| file.role);
    let change = move |label: String| {
        let (new, _) = Role::ALL.into_iter().find(|(_, name)| *name == label)?;
        let old = std::mem::replace(&mut imported.write().files.get_mut(index)?.role, new);
        let mut draft = form.draft();
        imported.read().fill(&mut draft, &[old, new]);
        form.set(draft);
        Some(())
    };
    let option = move |(one, name): (Role, &'static str)| view! { <option prop:selected=move || role() == Some(one)>{name}</option> };
    view! {
        <label class="role">
            <code>{path}</code>
            <select on:change:target=move |event| _ = change(event.target().value())>{Role::ALL.map(option)}</select>
        </label>
    }
}

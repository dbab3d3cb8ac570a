//! `#/assignment/new`: from a reference solution to links for the students and the teacher.

mod checks;
mod fields;
mod form;
mod import;
mod links;
mod options;
mod review;

use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, file_stem, format},
    course::{self, Links as KeptLinks},
    draft::{Draft, ReadDraft, WriteDraft},
    storage::OtherVersion,
};
use web_sys::File;

use self::{
    fields::Fields,
    form::Form,
    import::Import,
    links::Links,
    options::Options,
    review::{CheckReview, Reviewing},
};
use crate::ui::{
    browser::{
        address, confirm,
        database::{storage, watched},
        files, worker,
    },
    pages::classroom::keeping::{FileButton, OtherVersions, TroubleNotice},
    widgets::{Alert, AlertBox, Button, Page},
};

const LEAD: &str = "Paste a solution, and we propose the checks. Students never see your solution.";

#[component]
pub fn NewPage(id: Option<String>) -> impl IntoView {
    let id = id.or_else(|| course::unfinished_draft(storage())).unwrap_or_else(|| course::new_id(storage()));
    address::replace(&route(id.clone()));
    let (form, prefix) = (Form::open(id.clone()), Draft::prefix(&id));
    provide_context(form);
    let reviewing = Reviewing::follow(form);
    let published = Memo::new(move |_| KeptLinks::load(watched(), &id).map(|links| links.title));
    let versions = Memo::new(move |_| {
        let describe = |other: OtherVersion| {
            (format!("The {}: {}", other.key()[prefix.len()..].replace('_', " "), other.value), other)
        };
        watched()
            .other_versions(&prefix)
            .into_iter()
            .map(describe)
            .map(|(text, other)| (other, text))
            .collect::<Vec<_>>()
    });
    view! {
        <Page title="Your own assignment" lead=LEAD class="authoring">
            <TroubleNotice />
            <OtherVersions versions />
            <DraftFile>
                {move || published.get().map(|title| format!("You are editing “{title}”. Its students keep \
                    their work, and your marks stay. For a different assignment, start a new one."))}
            </DraftFile>
            <div class="drafting">
                <div class="stack"><Import /><Fields made=reviewing.made() /><Options /></div>
                <div class="stack" tabindex="0" role="region" aria-label="Links and checks"><Links /><CheckReview reviewing /></div>
            </div>
        </Page>
    }
}

fn route(id: String) -> ClassroomRoute {
    ClassroomRoute::Assignment(AssignmentLink::New(Some(id)))
}

#[component]
fn DraftFile(
    /// A note beside the buttons.
    children: Children,
) -> impl IntoView {
    let (form, alert) = (expect_context::<Form>(), Alert::new());
    let save = move || {
        let (name, job) =
            (format!("{}.sameseed.json", file_stem(&form.title.read())), WriteDraft(form.draft()));
        spawn_local(async move { _ = alert.report(worker::download(&name, job).await) });
    };
    let open = move |file: File| {
        spawn_local(async move {
            let Some(draft) = alert.report(read_draft(file).await).filter(|_| !form.id.is_disposed()) else {
                return;
            };
            let kept = Draft::load(storage(), &draft.id);
            if kept.is_blank()
                || kept == draft
                || confirm("This browser has another version of that assignment. Replace it with the file’s?")
            {
                let route = route(draft.id.clone());
                draft.save(storage());
                address::go(&route);
            }
        });
    };
    view! {
        <div class="row level compact">
            <Button label="Start a new one" on_click=|| address::go(&route(course::new_id(storage()))) />
            <Button label="Save as a file" on_click=save />
            <FileButton label="Open a file" on_choose=open />
            <p class="note beside">"It is saved as you type, and listed under Teach. "{children()}</p>
        </div>
        <AlertBox alert />
    }
}

async fn read_draft(file: File) -> Result<Draft, String> {
    if file.size() > 2.0 * format::MAX_BYTES as f64 {
        return Err("That file is too large to be an assignment: the limit is 4 MB.".into());
    }
    worker::attempt(ReadDraft(
        files::read_text(&file).await.ok_or("That file could not be read. Choose it again.")?,
    ))
    .await
}

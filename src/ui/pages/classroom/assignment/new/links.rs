use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, Origin},
    course::{self, Unit},
    draft::MadeAssignment,
};

use super::form::Form;
use crate::ui::{
    browser::{address, database::storage, focus, worker},
    pages::classroom::assignment::Handout,
    widgets::{Alert, AlertBox, Button, CopyButton},
};

#[component]
pub fn Links() -> impl IntoView {
    let (form, alert) = (expect_context::<Form>(), Alert::new());
    // Remember which draft the links were made from, so that they are hidden once it changes.
    let latest = RwSignal::new(None);
    let made =
        Memo::new(move |_| latest.get().filter(|(draft, _)| *draft == form.draft()).map(|(_, made)| made));
    let make = move || {
        let (draft, job) = (form.draft(), form.job());
        spawn_local(async move {
            let made = alert.report(worker::attempt(job).await.map_err(|cause| cause.replace('`', "")));
            made.iter().for_each(|made| course::Links::publish(storage(), &draft, made));
            latest.try_set(made.map(|made| (draft, made)));
            focus::reveal(".making");
        });
    };
    let preview = move || {
        let job = form.job();
        spawn_local(async move {
            let made = alert.report(worker::attempt(job).await.map_err(|cause| cause.replace('`', "")));
            if let Some(made) = made.filter(|_| !form.id.is_disposed()) {
                address::go(&ClassroomRoute::Assignment(AssignmentLink::Preview(made.for_students)));
            }
        });
    };
    view! {
        <div class="stack making">
            <div class="row">
                <Button label="Make a link" class="primary" on_click=make />
                <Button label="Preview the student’s page" on_click=preview />
            </div>
            <AlertBox alert />
            <div class="links" aria-live="polite"><ShowLet some=made let:made><MadeLinks made /></ShowLet></div>
        </div>
    }
}

#[component]
fn MadeLinks(made: MadeAssignment) -> impl IntoView {
    let MadeAssignment { assignment, for_students, for_teacher, .. } = made;
    let address_of = |link| address::link_to(&ClassroomRoute::Assignment(link));
    let (for_students, for_teacher) =
        (Origin::Link(for_students), address_of(AssignmentLink::Class(Origin::Link(for_teacher), None)));
    let (unit, link) =
        (Unit::of_one(&assignment.title, &for_students), AssignmentLink::Student(for_students));
    view! {
        <div class="link-row">
            <a href=address_of(link.clone())>"Student link"</a>
            <p class="note">"It has the task, the starter code and the visible checks. It does not have your solution or any hidden check."</p>
            <div class="row compact"><Handout link unit /></div>
        </div>
        <div class="link-row">
            <a href=for_teacher.clone()>"Teacher link"</a>
            <p class="note">"It marks a class and makes test packs. It has the hidden checks, so keep it to yourself."</p>
            <div class="row compact"><CopyButton label="Copy for yourself" text=move || for_teacher.clone() /></div>
        </div>
    }
}

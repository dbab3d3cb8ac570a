use leptos::{prelude::*, task::spawn_local};
use sameseed_base::query::MAX_SHARED_LINK;
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, Origin},
    draft::MadeAssignment,
};

use super::form::Form;
use crate::ui::{
    browser::{address, worker},
    widgets::{Alert, AlertBox, Button, CopyButton, Prose},
};

const LONG: &str =
    "It has over 8,000 characters, and some mail and chat programs cut such links short. Put it on a page.";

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
            let made = worker::run(job, |_| ()).await.unwrap_or_else(|failure| Err(failure.to_string()));
            latest.try_set(
                alert.report(made.map_err(|cause| cause.replace('`', ""))).map(|made| (draft, made)),
            );
        });
    };
    view! {
        <div class="row"><Button label="Make a link" class="primary" on_click=make /></div>
        <AlertBox alert />
        <div class="links" aria-live="polite">
            <ShowLet some=made let(MadeAssignment { for_students, for_teacher, warnings, .. })>
                <LinkRow
                    name="Student link"
                    button="Copy for students"
                    note="It has the task and the examples, but neither your source nor the hidden cases."
                    link=AssignmentLink::Student(Origin::Link(for_students))
                />
                <LinkRow
                    name="Teacher link"
                    button="Copy for yourself"
                    note="It marks a class and makes test packs. It has the hidden cases, so keep it to yourself."
                    link=AssignmentLink::Class(Origin::Link(for_teacher))
                />
                {warnings.into_iter().map(|text| view! { <Prose class="notice" text /> }).collect_view()}
            </ShowLet>
        </div>
    }
}

#[component]
fn LinkRow(
    name: &'static str,
    button: &'static str,
    note: &'static str,
    link: AssignmentLink,
) -> impl IntoView {
    let address = address::link_to(&ClassroomRoute::Assignment(link));
    view! {
        <div class="link-row">
            <a href=address.clone()>{name}</a>
            <p class="note">{note}" "{(address.len() > MAX_SHARED_LINK).then_some(LONG)}</p>
            <div class="row compact"><CopyButton label=button text=move || address.clone() /></div>
        </div>
    }
}

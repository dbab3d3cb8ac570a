//! The two ways to give students an assignment or a unit: a link and a file.

use leptos::{prelude::*, task::spawn_local};
use sameseed_base::text::grouped;
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, file_stem},
    course::{Unit, WriteUnit},
};

use crate::ui::{
    browser::{address, worker},
    widgets::{Alert, AlertBox, Button, CopyButton},
};

/// The longest link that Google Classroom takes, which is the strictest of the course sites.
const MAX_COURSE_SITE_LINK: usize = 2024;

/// Buttons for a row.
#[component]
pub fn Handout(link: AssignmentLink, unit: Unit) -> impl IntoView {
    let (address, alert) = (address::link_to(&ClassroomRoute::Assignment(link)), Alert::new());
    let too_long = (address.len() > MAX_COURSE_SITE_LINK).then(|| {
        format!(
            "The link has {} characters, and some course sites allow only {}. Use “Save for students”, and \
             hand out that file.",
            grouped(address.len()),
            grouped(MAX_COURSE_SITE_LINK)
        )
    });
    let save = move || {
        let (name, job) = (format!("{}.for-students.json", file_stem(unit.title())), WriteUnit(unit.clone()));
        spawn_local(async move { _ = alert.report(worker::download(&name, job).await) });
    };
    view! {
        <CopyButton label="Copy for students" text=move || address.clone() />
        <Button label="Save for students" on_click=save />
        {too_long.map(|text| view! { <p class="note whole-row">{text}</p> })}
        <AlertBox alert />
    }
}

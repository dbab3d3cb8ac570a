//! `#/assignment/NAME/class`: drop a course site's download, and get its marks.

mod downloads;
mod intake;
mod marking;
mod student;
mod summary;
mod table;

use leptos::prelude::*;
use sameseed_classroom::assignment::AssignmentLink;

use self::{
    downloads::Downloads,
    intake::Intake,
    marking::ClassMarking,
    summary::{Files, Summary},
    table::MarksTable,
};
use super::{Heading, OpenedAssignment};
use crate::ui::pages::classroom::tools::PackOffers;

#[component]
pub fn ClassPage() -> impl IntoView {
    let opened @ OpenedAssignment { assignment, for_students, .. } = expect_context();
    let marking = ClassMarking::open(opened);
    provide_context(marking);
    let title = format!("Mark a class: {}", assignment.read_value().title);
    let has_class = move || marking.totals.read().students > 0;

    view! {
        <div class="page">
            <Heading title link=AssignmentLink::Student(for_students.get_value()) link_name="The students’ page" />
            <p class="notice" hidden=assignment.read_value().cases_withheld == 0>
                "This is the students’ link, which lacks the hidden cases. Mark with the teacher’s link."
            </p>
            <Intake />
            <Show when=has_class>
                <Downloads />
                <Summary />
                <MarksTable />
                <Files />
            </Show>
            <h2>"Test packs"</h2>
            <PackOffers assignment=assignment.get_value() />
        </div>
    }
}

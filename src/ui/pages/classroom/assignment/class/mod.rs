//! `#/assignment/NAME/class`: drop a course site's download, and get its marks.

mod causes;
mod classes;
mod downloads;
mod files;
mod gradebook;
mod intake;
mod marking;
mod student;
mod summary;
mod table;
mod unnamed;

use leptos::prelude::*;
use sameseed_classroom::{
    assignment::{AssignmentLink, Opened},
    course::{self, Class, Links},
};

use self::{
    classes::Classes, downloads::Downloads, files::Files, gradebook::GradebookPanel, intake::Intake,
    marking::ClassMarking, summary::Summary, table::MarksTable, unnamed::Unnamed,
};
use super::{Heading, OpenedAssignment};
use crate::ui::{
    browser::{
        address,
        database::{self, storage, watched},
    },
    pages::classroom::{
        keeping::{Loaded, OtherVersions, TroubleNotice},
        tools::PackOffers,
    },
};

/// `class` is the id of the class to show. Without one, it is the class that was changed last.
#[component]
pub fn ClassPage(opened: Opened, class: Option<String>) -> impl IntoView {
    let loading = {
        let opened = opened.clone();
        async move {
            for id in [&opened.assignment.id].into_iter().chain(&opened.earlier_id) {
                database::load(&[&Class::prefix_of_all(id)]).await;
            }
            course::adopt(storage(), &opened);
        }
    };
    view! { <Loaded loading><LatestVersion opened class /></Loaded> }
}

/// Opens the corrected assignment in place of this one, as soon as any tab has made it.
#[component]
fn LatestVersion(opened: Opened, class: Option<String>) -> impl IntoView {
    let assignment = OpenedAssignment::provide(opened).assignment;
    let id = assignment.read_value().id.clone();
    let class = class.map(|class| Class { assignment: id.clone(), id: class });
    let class = StoredValue::new(
        class.or_else(|| Class::latest(storage(), &id)).unwrap_or_else(|| Class::new(storage(), &id)),
    );
    let better = Memo::new(move |_| Links::better_than(watched(), &assignment.read_value()));
    Effect::new(move || {
        _ = better.get().map(|origin| address::reopen(&classes::route(origin, Some(class.get_value().id))))
    });
    view! { <Show when=move || better.read().is_none()><Marking class=class.get_value() /></Show> }
}

#[component]
fn Marking(class: Class) -> impl IntoView {
    let opened @ OpenedAssignment { assignment, for_students, .. } = expect_context();
    let marking @ ClassMarking { book, totals, .. } = ClassMarking::open(opened, class);
    provide_context(marking);
    let title = format!("Mark a class: {}", assignment.read_value().title);
    let versions = Memo::new(move |_| book.read().other_versions(watched()));

    view! {
        <div class="page marking">
            <Heading title link=AssignmentLink::Student(for_students.get_value()) link_name="The students’ page" />
            <p class="notice" hidden=assignment.read_value().cases_withheld == 0>
                "This is the students’ link, which does not have the hidden cases. Open the teacher’s link \
                 to mark with all of them."
            </p>
            <TroubleNotice />
            <Classes />
            <Intake />
            <OtherVersions versions />
            <Show when=move || { totals.read().students > 0 }>
                <Unnamed />
                <Downloads />
                <GradebookPanel />
                <Summary />
                <MarksTable />
            </Show>
            <Files />
            <h2>"Test packs"</h2>
            <PackOffers assignment=assignment.get_value() />
        </div>
    }
}

//! The pages for students and teachers.

mod check;
mod checker_input;
mod class_table;
mod pack;
mod pack_offers;
mod random;
mod report;

use leptos::prelude::*;
use sameseed_base::icon::Icon;
use sameseed_classroom::ToolLink;

pub use self::{check::CheckPage, pack::PackPage, pack_offers::PackOffers, random::RandomPage};
use crate::ui::{route::Route, widgets::Card};

const MAGNIFIER: Icon = Icon {
    tint: "M7 21a14 14 0 1 0 28 0 14 14 0 1 0-28 0",
    ink: "M7 21a14 14 0 1 0 28 0 14 14 0 1 0-28 0m24 10 11 11M15 21l4 5 8-10",
};
const BOX: Icon =
    Icon { tint: "M7 15l17 8v20L7 35Z", ink: "M7 15l17-9 17 9v20l-17 8-17-8Zl17 8 17-8M24 23v20" };
const BRACES: Icon = Icon {
    tint: "M15 9h18v30H15Z",
    ink: "M12 8C4 8 11 24 4 24c7 0 0 16 8 16M36 8c8 0 1 16 8 16-7 0 0 16-8 16M20 17h8l-6 14",
};

#[component]
pub fn ClassroomCards() -> impl IntoView {
    view! {
        <Card
            title="Check output"
            summary="Find the mistake behind a run of Guess, or a whole class’s."
            route=Route::Classroom(ToolLink::Check)
            icon=MAGNIFIER
        />
        <Card
            title="Test pack"
            summary="Tests and a grader for Guess, also for Gradescope and Moodle."
            route=Route::Classroom(ToolLink::pack())
            icon=BOX
        />
        <Card
            title="Java’s Random"
            summary="The values that any seed and calls give."
            route=Route::Classroom(ToolLink::random())
            icon=BRACES
        />
    }
}

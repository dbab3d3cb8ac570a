//! The pages for students and teachers.

mod check;
mod checking;
mod class;
mod class_table;
mod pack;
mod random;
mod reading;
mod report;
mod work;

use leptos::prelude::*;

use crate::{
    engine::{classroom::ClassroomLink, route::Route},
    ui::widgets::{Card, Icon},
};

pub(super) fn page(link: ClassroomLink) -> AnyView {
    match link {
        ClassroomLink::Check => check::page(),
        ClassroomLink::Pack { seed, cases } => pack::page(seed, cases),
        ClassroomLink::Random { seed, calls, times } => random::page(seed, calls, times),
    }
}

pub(super) fn cards() -> Vec<Card> {
    let address = |link| Route::Classroom(link).to_string();
    vec![
        Card {
            title: "Check output",
            summary: "Find the mistake behind a run of Guess, or a whole class’s.",
            address: address(ClassroomLink::Check),
            icon: Icon {
                tint: "M7 21a14 14 0 1 0 28 0 14 14 0 1 0-28 0",
                ink: "M7 21a14 14 0 1 0 28 0 14 14 0 1 0-28 0m24 10 11 11M15 21l4 5 8-10",
            },
        },
        Card {
            title: "Test pack",
            summary: "Tests and a grader for Guess, also for Gradescope and Moodle.",
            address: address(ClassroomLink::pack()),
            icon: Icon {
                tint: "M7 15l17 8v20L7 35Z",
                ink: "M7 15l17-9 17 9v20l-17 8-17-8Zl17 8 17-8M24 23v20",
            },
        },
        Card {
            title: "Java’s Random",
            summary: "The values that any seed and calls give.",
            address: address(ClassroomLink::random()),
            icon: Icon {
                tint: "M15 9h18v30H15Z",
                ink: "M12 8C4 8 11 24 4 24c7 0 0 16 8 16M36 8c8 0 1 16 8 16-7 0 0 16-8 16M20 17h8l-6 14",
            },
        },
    ]
}

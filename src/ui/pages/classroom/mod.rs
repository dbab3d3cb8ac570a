//! The classroom's module: the labs, the Java page, the assignments and the tools.

mod assignment;
mod java;
mod keeping;
mod labs;
mod teach;
mod tools;

use leptos::{either::either, prelude::*};
use sameseed_classroom::{ClassroomRoute, ToolLink, course::RECEIVED, playground::PROGRAMS};

use self::{
    assignment::AssignmentPage,
    java::JavaPage,
    keeping::{Loaded, load_teaching},
    labs::LabPage,
    teach::TeachPage,
    tools::{CheckPage, PackPage, RandomPage},
};
use crate::ui::{
    app,
    browser::{database, worker},
};

pub fn start() {
    app::mount(|route| view! { <ClassroomPage route /> });
}

#[component]
fn ClassroomPage(route: ClassroomRoute) -> impl IntoView {
    worker::start();
    either!(route,
        ClassroomRoute::Lab(link) => view! { <LabPage link /> },
        ClassroomRoute::Java(link) => view! { <Loaded loading=database::load(&[PROGRAMS, RECEIVED])><JavaPage link /></Loaded> },
        ClassroomRoute::Teach => view! { <Loaded loading=load_teaching()><TeachPage /></Loaded> },
        ClassroomRoute::Assignment(link) => view! { <AssignmentPage link /> },
        ClassroomRoute::Tool(ToolLink::Check) => view! { <CheckPage /> },
        ClassroomRoute::Tool(ToolLink::Pack { seed, cases }) => view! { <PackPage seed cases /> },
        ClassroomRoute::Tool(ToolLink::Random { seed, calls, times }) => view! { <RandomPage seed calls times /> },
    )
}

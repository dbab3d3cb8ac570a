//! The classroom's module: the labs, the Java page, the assignments and the tools.

mod assignment;
mod java;
mod labs;
mod tools;

use leptos::{either::either, prelude::*};
use sameseed_classroom::{ClassroomRoute, ToolLink};

use self::{
    assignment::AssignmentPage,
    java::JavaPage,
    labs::LabPage,
    tools::{CheckPage, PackPage, RandomPage},
};
use crate::ui::{app, browser::worker};

pub fn start() {
    app::mount(|route| view! { <ClassroomPage route /> });
}

#[component]
fn ClassroomPage(route: ClassroomRoute) -> impl IntoView {
    worker::start();
    either!(route,
        ClassroomRoute::Lab(link) => view! { <LabPage link /> },
        ClassroomRoute::Java(link) => view! { <JavaPage link /> },
        ClassroomRoute::Assignment(link) => view! { <AssignmentPage link /> },
        ClassroomRoute::Tool(ToolLink::Check) => view! { <CheckPage /> },
        ClassroomRoute::Tool(ToolLink::Pack { seed, cases }) => view! { <PackPage seed cases /> },
        ClassroomRoute::Tool(ToolLink::Random { seed, calls, times }) => view! { <RandomPage seed calls times /> },
    )
}

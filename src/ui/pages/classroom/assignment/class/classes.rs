//! An assignment's classes, such as its sections, of which the page shows one.

use leptos::prelude::*;
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, Origin},
    course::Class,
};

use super::marking::ClassMarking;
use crate::ui::{
    browser::{
        address,
        database::{self, storage, watched},
    },
    pages::classroom::assignment::OpenedAssignment,
    widgets::{Button, TextInput},
};

pub fn route(origin: Origin, class: Option<String>) -> ClassroomRoute {
    ClassroomRoute::Assignment(AssignmentLink::Class(origin, class))
}

#[component]
pub fn Classes() -> impl IntoView {
    let (ClassMarking { class, exists, .. }, OpenedAssignment { origin, .. }) =
        (expect_context(), expect_context());
    let route_to = move |class: Class| route(origin.get_value(), Some(class.id));
    Effect::new(move || _ = exists.get().then(|| address::replace(&route_to(class.get_value()))));
    let named = Memo::new(move |_| {
        Class::all(watched(), &class.read_value().assignment)
            .into_iter()
            .map(|class| (class.name(storage()), class))
            .collect::<Vec<_>>()
    });
    let tab = move |(name, other): (String, Class)| {
        let is_shown = other == *class.read_value();
        view! { <a href=route_to(other).to_string() aria-current=is_shown.then_some("true")>{name}</a> }
    };
    let add = move || {
        let new = Class::new(storage(), &class.read_value().assignment);
        new.create(storage());
        address::go(&route_to(new));
    };
    let name = database::bind_key(class.read_value().listed_key("name"));
    view! {
        <div class="row compact classes" hidden=move || named.read().is_empty()>
            <nav aria-label="Classes">{move || named.get().into_iter().map(tab).collect_view()}</nav>
            <Button label="Add a class" on_click=add />
            <Show when=move || exists.get()><TextInput label="This class’s name" text=name /></Show>
        </div>
    }
}

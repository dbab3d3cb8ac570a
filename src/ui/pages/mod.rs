//! One thin component for each screen.

mod broken_link;
mod classroom;
mod labs;
mod menu;

use leptos::prelude::*;

use crate::engine::{query::LinkError, route::Route};

pub(super) fn show(route: Result<Route, LinkError>) -> AnyView {
    match route {
        Ok(Route::Menu) => menu::page(),
        Ok(Route::Lab(link)) => labs::page(&link),
        Ok(Route::Classroom(link)) => classroom::page(link),
        Err(error) => broken_link::page(&error),
    }
}

//! One thin component for each screen.

mod broken_link;
mod classroom;
mod game;
mod labs;
mod menu;
mod stats;

use leptos::prelude::*;

use super::browser::{clock, random_seed};
use crate::engine::{games::Puzzle, query::LinkError, route::Route};

pub(super) fn show(route: Result<Route, LinkError>) -> AnyView {
    match route {
        Ok(Route::Menu) => menu::page(),
        Ok(Route::Game(link)) => game::page(link.into_puzzle(random_seed)),
        Ok(Route::Daily) => game::page(Puzzle::daily(clock::today())),
        Ok(Route::Stats) => stats::page(),
        Ok(Route::Lab(link)) => labs::page(&link),
        Ok(Route::Classroom(link)) => classroom::page(link),
        Err(error) => broken_link::page(&error),
    }
}

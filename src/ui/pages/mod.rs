//! One component for each screen.

mod assignment;
mod broken_link;
mod classroom;
mod game;
mod java;
mod labs;
mod menu;
mod stats;

use leptos::{either::either, prelude::*};
use sameseed_base::{query::LinkError, seed::Seed};
use sameseed_classroom::ToolLink;
use sameseed_games::{Puzzle, record::Round};

use self::{
    assignment::AssignmentPage,
    broken_link::BrokenLinkPage,
    classroom::{CheckPage, PackPage, RandomPage},
    game::GamePage,
    java::JavaPage,
    labs::LabPage,
    menu::MenuPage,
    stats::StatsPage,
};
use super::browser::{clock, random_seed, storage::BrowserStore};
use crate::ui::route::Route;

#[component]
pub fn RoutedPage(route: Result<Route, LinkError>) -> impl IntoView {
    either!(route,
        Ok(Route::Menu) => view! { <MenuPage /> },
        Ok(Route::Game(link)) => view! { <GamePage puzzle=link.into_puzzle(first_seed) /> },
        Ok(Route::Daily) => view! { <GamePage puzzle=Puzzle::daily(clock::today()) /> },
        Ok(Route::Stats) => view! { <StatsPage /> },
        Ok(Route::Lab(link)) => view! { <LabPage link /> },
        Ok(Route::Java(link)) => view! { <JavaPage link /> },
        Ok(Route::Assignment(link)) => view! { <AssignmentPage link /> },
        Ok(Route::Classroom(ToolLink::Check)) => view! { <CheckPage /> },
        Ok(Route::Classroom(ToolLink::Pack { seed, cases })) => view! { <PackPage seed cases /> },
        Ok(Route::Classroom(ToolLink::Random { seed, calls, times })) => view! { <RandomPage seed calls times /> },
        Err(error) => view! { <BrokenLinkPage error /> },
    )
}

/// For a link without a seed. An own list opens where the player stopped.
fn first_seed(puzzle: &Puzzle) -> Seed {
    Round::resumed_seed(&BrowserStore, puzzle).map_or_else(random_seed, Seed::from)
}

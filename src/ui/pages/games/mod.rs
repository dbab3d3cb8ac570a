//! The games' module: the menu, the games and the record.

mod game;
mod menu;
mod record_reader;
mod stats;
mod word_lists;

use leptos::{either::either, prelude::*};
use sameseed_base::seed::Seed;
use sameseed_games::{
    GamesRoute, Puzzle, decomposition,
    record::{self, Round},
};

use self::{
    game::GamePage,
    menu::{LabsPage, MenuPage},
    stats::StatsPage,
};
use crate::ui::{
    app,
    browser::{clock, random_seed, storage::BrowserStore},
};

pub fn start() {
    decomposition::provide(|text| js_sys::JsString::from(text).normalize("NFD").into());
    app::mount(|route| view! { <GamesPage route /> });
    // If the migration fails, the record is still read in its old format.
    _ = record::migrate(&BrowserStore);
}

#[component]
fn GamesPage(route: GamesRoute) -> impl IntoView {
    either!(route,
        GamesRoute::Menu => view! { <MenuPage /> },
        GamesRoute::Game(link) => view! { <GamePage puzzle=link.into_puzzle(first_seed) /> },
        GamesRoute::Daily => view! { <GamePage puzzle=Puzzle::daily(clock::today()) /> },
        GamesRoute::Stats => view! { <StatsPage /> },
        GamesRoute::Labs => view! { <LabsPage /> },
    )
}

/// The seed for a link that has none. An own list opens where the player stopped.
fn first_seed(puzzle: &Puzzle) -> Seed {
    Round::resumed_seed(&BrowserStore, puzzle).map_or_else(random_seed, Seed::from)
}

use leptos::prelude::*;
use sameseed_base::icon::Icon;
use sameseed_games::{Choice, GameLink, GamesRoute, Kind, Mode, Puzzle};

use crate::ui::widgets::Card;

const SUNRISE: Icon = Icon {
    tint: "M11 34a13 13 0 0 1 26 0Z",
    ink: "M11 34a13 13 0 0 1 26 0M4 34h40M14 40h20M24 9v6M8 17l4 4m28-4-4 4",
};

#[component]
pub fn GameCard(kind: &'static Kind, mode: Mode) -> impl IntoView {
    let summary = match mode {
        Mode::Classic => kind.summary,
        Mode::Evil => "There is no secret until you corner it.",
        Mode::Reversed => "You think of it, and the coach finds it.",
    };
    let link = GameLink::without_seed(Puzzle::new(kind, 0.into()).with_choice(Choice::Mode(mode)));
    view! { <Card title=kind.title_in(mode) summary href=GamesRoute::Game(link).to_string() icon=kind.icon /> }
}

#[component]
pub fn DailyCard() -> impl IntoView {
    view! { <Card title="Daily run" summary="Today’s three puzzles, the same for everyone." href=GamesRoute::Daily.to_string() icon=SUNRISE /> }
}

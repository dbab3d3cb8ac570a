//! Each lab's result as a [`Drawing`]. Their own classes are in `style/labs.css`.

mod array;
mod art;
mod bank;
mod calendar;
mod circler;
mod clamper;
mod dice;
mod geometry;
mod guess;
mod histogram;
mod tiles;

use leptos::prelude::*;

pub(super) use self::{dice::run_lengths, tiles::crossing};
use crate::{
    engine::labs::{Outcome, notation::trimmed},
    ui::widgets::{Drawing, Picture},
};

const WIDTH: f64 = 320.0;
const MIDDLE: f64 = WIDTH / 2.0;

pub(super) fn of(outcome: &Outcome) -> Drawing {
    match outcome {
        Outcome::Guess(search) => guess::draw(search),
        Outcome::Circler(circle) => circler::draw(circle),
        Outcome::Clamper(clamp) => clamper::draw(clamp),
        Outcome::Range(draw) => histogram::range(draw),
        Outcome::Usernamer(name) => tiles::username(name),
        Outcome::Ticker(teams) => tiles::ticker(teams),
        Outcome::Crossworder(words) => crossing(words, 0),
        Outcome::Array(array) => array::draw(array),
        Outcome::Calendar(dates) => calendar::draw(dates),
        Outcome::Art(scene) => art::draw(scene),
        Outcome::Geometry(shapes) => geometry::draw(shapes),
        Outcome::Bank(statement) => bank::draw(statement),
        Outcome::DiceMatch(game) => dice::rolls(game),
        Outcome::DiceCollect(collection) => dice::totals(collection),
    }
}

pub(super) fn view(drawing: Drawing) -> AnyView {
    view! { <Picture drawing /> }.into_any()
}

/// A number short enough for a label. The console has it exactly.
fn brief(value: f64) -> String {
    match trimmed(value) {
        text if text.len() <= 9 => text,
        _ if value.abs() < 1e6 => trimmed((value * 100.0).round() / 100.0),
        _ => format!("{value:.2e}"),
    }
}

//! Each lab's result as a [`Drawing`]. Their own classes are in `style/labs.css`.

mod array;
mod art;
mod bank;
mod calendar;
mod circler;
mod clamper;
mod crossworder;
mod dice;
mod geometry;
mod guess;
mod histogram;
mod range;
mod ticker;
mod tile;
mod usernamer;

pub(super) use self::{crossworder::draw as crossing, dice::run_lengths};
use crate::{
    engine::labs::{Outcome, notation::trimmed},
    ui::widgets::Drawing,
};

const WIDTH: f64 = 320.0;
const MIDDLE: f64 = WIDTH / 2.0;

pub(super) fn of(outcome: &Outcome) -> Drawing {
    match outcome {
        Outcome::Guess(search) => guess::draw(search),
        Outcome::Circler(circle) => circler::draw(circle),
        Outcome::Clamper(clamp) => clamper::draw(clamp),
        Outcome::Range(draw) => range::draw(draw),
        Outcome::Usernamer(name) => usernamer::draw(name),
        Outcome::Ticker(teams) => ticker::draw(teams),
        Outcome::Crossworder(words) => crossworder::draw(words, 0),
        Outcome::Array(array) => array::draw(array),
        Outcome::Calendar(dates) => calendar::draw(dates),
        Outcome::Art(scene) => art::draw(scene),
        Outcome::Geometry(shapes) => geometry::draw(shapes),
        Outcome::Bank(statement) => bank::draw(statement),
        Outcome::DiceMatch(game) => dice::rolls(game),
        Outcome::DiceCollect(collection) => dice::totals(collection),
    }
}

/// A number short enough for a label. The console has it exactly.
fn brief(value: f64) -> String {
    match trimmed(value) {
        text if text.len() <= 9 => text,
        _ if value.abs() < 1e6 => trimmed((value * 100.0).round() / 100.0),
        _ => format!("{value:.2e}"),
    }
}

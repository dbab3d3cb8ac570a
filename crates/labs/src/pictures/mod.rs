//! Draws each lab's result as a [`Drawing`]. CSS classes that only labs use are in `style/labs.css`.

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

use sameseed_base::drawing::Drawing;

pub(super) use self::dice::run_lengths;
use crate::{LabResult, notation::trimmed};

const WIDTH: f64 = 320.0;
const MIDDLE: f64 = WIDTH / 2.0;

/// Draws a result. Only the crossworder uses `crossing`, the index of the crossing to show.
pub(super) fn of(result: &LabResult, crossing: usize) -> Drawing {
    match result {
        LabResult::Guess(attempts) => guess::draw(attempts),
        LabResult::Circler(circle) => circler::draw(circle),
        LabResult::Clamper(clamp) => clamper::draw(clamp),
        LabResult::Range(draw) => range::draw(draw),
        LabResult::Usernamer(name) => usernamer::draw(name),
        LabResult::Ticker(teams) => ticker::draw(teams),
        LabResult::Crossworder(words) => crossworder::draw(words, crossing),
        LabResult::Array(array) => array::draw(array),
        LabResult::Calendar(dates) => calendar::draw(dates),
        LabResult::Art(scene) => art::draw(scene),
        LabResult::Geometry(shapes) => geometry::draw(shapes),
        LabResult::Bank(statement) => bank::draw(statement),
        LabResult::DiceMatch(game) => dice::rolls(game),
        LabResult::DiceCollect(collection) => dice::totals(collection),
    }
}

/// Rounds a number to fit a label. The console shows it more precisely.
fn brief(value: f64) -> String {
    match trimmed(value) {
        text if text.len() <= 9 => text,
        _ if value.abs() < 1e6 => trimmed((value * 100.0).round() / 100.0),
        _ => format!("{value:.2e}"),
    }
}

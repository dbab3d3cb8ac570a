//! A number held between two bounds, with `min` and `max`.

use std::cmp::{max_by, min_by};

use super::{Console, Outcome, Setting, Setup, Stop};
use crate::engine::java::printf::shortest;

pub(super) const SETTINGS: &[Setting] = &[
    Setting {
        name: "lo",
        label: "Low bound",
        default: 0.0,
        expected: "a number like -2.5, below 1e15 in size",
        accepts: |_, _| true,
    },
    Setting {
        name: "hi",
        label: "High bound",
        default: 100.0,
        expected: "a number like 7.5, below 1e15 in size and not below the low bound",
        accepts: |high, earlier| high >= earlier[0],
    },
];

#[derive(Clone, Debug, PartialEq)]
pub struct Clamp {
    pub low: f64,
    pub high: f64,
    pub number: f64,
    /// After `max`, and before `min`.
    pub raised: f64,
    pub clamped: f64,
}

pub(super) fn run(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    let (low, high) = (setup.values()[0], setup.values()[1]);
    console.print("Number: ");
    let number = console.next_double()?;

    // Like Java's, and unlike `f64::max`, these put -0.0 below 0.0.
    let raised = max_by(number, low, f64::total_cmp);
    let clamped = min_by(raised, high, f64::total_cmp);
    console.println("");
    console.print_value(&format!("Clamped to [{}, {}]", shortest(low), shortest(high)), &shortest(clamped));

    console.report(Outcome::Clamper(Clamp { low, high, number, raised, clamped }));
    Ok(())
}

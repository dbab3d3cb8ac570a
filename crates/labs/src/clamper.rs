//! A number held between two bounds, with `min` and `max`.

use std::cmp::{max_by, min_by};

use sameseed_base::printf::shortest;

use super::{Console, InvalidValue, LabResult, Parameter, Setup, Stop};

pub(super) const PARAMETERS: &[Parameter] = &[
    Parameter { name: "lo", label: "Low bound", default: 0.0, check: |_, _| Ok(()) },
    Parameter {
        name: "hi",
        label: "High bound",
        default: 100.0,
        check: |high, earlier| check_order(earlier[0], high),
    },
];

fn check_order(low: f64, high: f64) -> Result<(), InvalidValue> {
    if low <= high {
        return Ok(());
    }
    Err(InvalidValue::Conflict(format!("The low bound, {low}, is above the high bound, {high}.")))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clamp {
    pub low: f64,
    pub high: f64,
    pub number: f64,
    /// The value after `max(number, low)`, before `min` is applied.
    pub raised: f64,
    pub clamped: f64,
}

pub(super) fn run(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    let (low, high) = (setup.values()[0], setup.values()[1]);
    console.print("Number: ");
    let number = console.next_double()?;

    // Like Java's `Math.max` and `Math.min`, and unlike `f64::max`, these put -0.0 below 0.0.
    let raised = max_by(number, low, f64::total_cmp);
    let clamped = min_by(raised, high, f64::total_cmp);
    console.println("");
    console.print_value(&format!("Clamped to [{}, {}]", shortest(low), shortest(high)), &shortest(clamped));

    console.report(LabResult::Clamper(Clamp { low, high, number, raised, clamped }));
    Ok(())
}

//! A random integer in an inclusive range, computed by scaling a double as with `Math.random()`.

use sameseed_random::Random;

use super::{Bin, Console, LabResult, Setup, Stop};

/// How many draws the picture counts. The first is the one that is printed.
pub const DRAWS: u32 = 10_000;
const MAX_BINS: i64 = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Draw {
    pub number: i64,
    pub bins: Vec<Bin>,
}

pub(super) fn run(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    console.print("Low: ");
    let low = i64::from(console.next_int()?);
    console.print("High: ");
    let high = i64::from(console.next_int()?);
    if low > high {
        return Err(Stop::Refused(format!(
            "Low, {low}, is above high, {high}, so there is no number between them. High must be at least {low}."
        )));
    }

    let number = draw(&mut setup.random(), low, high);
    console.println("");
    console.print_value("Random integer", &number);

    console.report(LabResult::Range(Draw { number, bins: spread(setup.random(), low, high) }));
    Ok(())
}

fn draw(random: &mut Random, low: i64, high: i64) -> i64 {
    low + (random.next_double() * (high - low + 1) as f64) as i64
}

fn spread(mut random: Random, low: i64, high: i64) -> Vec<Bin> {
    let width = (high - low) / MAX_BINS + 1;
    let mut bins = Vec::new();
    let mut start = low;
    while start <= high {
        let end = high.min(start + width - 1);
        let expected = f64::from(DRAWS) * (end - start + 1) as f64 / (high - low + 1) as f64;
        bins.push(Bin { low: start, high: Some(end), count: 0, expected });
        start += width;
    }
    for _ in 0..DRAWS {
        bins[((draw(&mut random, low, high) - low) / width) as usize].count += 1;
    }
    bins
}

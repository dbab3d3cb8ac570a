//! The two labs that roll three dice. One rolls until the first total comes up again, and the other until
//! every total has come up.

use sameseed_base::printf::{fixed, right_aligned};
use sameseed_random::Random;

use super::{Bin, Console, LabResult, Setup, Stop};

pub const LOWEST: usize = 3;
pub const HIGHEST: usize = 18;
/// The number of equally likely outcomes of rolling three dice.
pub(super) const OUTCOMES: usize = 6 * 6 * 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub base: usize,
    /// The totals rolled after the base. The last one equals the base.
    pub rolls: Vec<usize>,
    pub higher: usize,
    pub lower: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    pub rolls: u32,
    pub bins: Vec<Bin>,
}

pub(super) fn run_match(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    let mut rolls = Vec::new();
    let base = roll_until_match(&mut setup.random(), |total| rolls.push(total));
    let higher = rolls.iter().filter(|total| **total > base).count();
    let lower = rolls.len() - higher - 1;
    console.print_value("Base roll", &base);
    console.print_value("Rolls to match it", &rolls.len());
    console.print_value("Higher", &higher);
    console.print_value("Lower", &lower);

    console.report(LabResult::DiceMatch(Match { base, rolls, higher, lower }));
    Ok(())
}

pub(super) fn run_collect(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    let mut counts = [0; HIGHEST + 1];
    roll_until_complete(&mut setup.random(), |total| counts[total] += 1);
    let rolls: u32 = counts.iter().sum();
    console.print_value("Rolls", &rolls);
    console.println("Total  Count  Percent");
    let mut bins = Vec::new();
    for (total, &count) in counts.iter().enumerate().skip(LOWEST) {
        let percent = fixed(100.0 * f64::from(count) / f64::from(rolls), 2);
        console.println(&format!("{total:5}{count:7}{}%", right_aligned(&percent, 8)));
        let expected = f64::from(rolls) * ways(total) as f64 / OUTCOMES as f64;
        bins.push(Bin { low: total as i64, high: Some(total as i64), count, expected });
    }

    console.report(LabResult::DiceCollect(Collection { rolls, bins }));
    Ok(())
}

/// Rolls a base total, then calls `each` with every later total until one equals the base. Returns the base.
pub(super) fn roll_until_match(random: &mut Random, mut each: impl FnMut(usize)) -> usize {
    let base = roll(random);
    loop {
        let total = roll(random);
        each(total);
        if total == base {
            return base;
        }
    }
}

/// Calls `each` with every total rolled, until all possible totals have come up.
pub(super) fn roll_until_complete(random: &mut Random, mut each: impl FnMut(usize)) {
    // One bit for each total.
    let mut missing: u32 = (2 << HIGHEST) - (1 << LOWEST);
    while missing != 0 {
        let total = roll(random);
        each(total);
        missing &= !(1 << total);
    }
}

fn roll(random: &mut Random) -> usize {
    (random.next_int_below(6) + random.next_int_below(6) + random.next_int_below(6) + 3) as usize
}

/// How many of the 216 outcomes of three dice add up to `total`.
pub fn ways(total: usize) -> usize {
    (0..OUTCOMES).filter(|outcome| outcome / 36 + outcome / 6 % 6 + outcome % 6 + 3 == total).count()
}

//! The dice labs' pictures: each roll compared with the base, and counts compared with the exact odds.

use sameseed_base::{drawing::Drawing, text::counted};

use super::{MIDDLE, WIDTH, histogram};
use crate::{
    dice::{Collection, HIGHEST, LOWEST, Match, ways},
    experiment::{Experiment, RunLengths},
};

const LEFT: f64 = 26.0;
/// The most rolls that are drawn. Matching a rare base can take thousands.
const MAX_ROLLS: usize = 150;

pub(super) fn rolls(Match { base, rolls, higher, lower }: &Match) -> Drawing {
    let took = counted(rolls.len(), "roll", "rolls");
    let description = format!("The base, {base}, returns after {took}: {higher} higher and {lower} lower.");
    let mut drawing = Drawing::new(WIDTH, 250.0, description);
    let y = |total: usize| 26.0 + (HIGHEST - total) as f64 * 11.0;
    for total in [LOWEST, HIGHEST] {
        drawing.line("grid", (LEFT, y(total)), (WIDTH, y(total)));
        if total.abs_diff(*base) > 1 {
            drawing.label("small end", (LEFT - 6.0, y(total) + 4.0), total.to_string());
        }
    }
    drawing.line("ink", (LEFT, y(*base)), (WIDTH - 1.0, y(*base)));
    drawing.label("strong end", (LEFT - 6.0, y(*base) + 5.0), base.to_string());

    let shown = &rolls[rolls.len().saturating_sub(MAX_ROLLS)..];
    let step = (WIDTH - LEFT - 8.0) / shown.len() as f64;
    for (index, total) in shown.iter().enumerate() {
        let x = LEFT + step * (index as f64 + 0.5);
        if total == base {
            drawing.circle("ink hollow", (x, y(*base)), 6.0);
        } else {
            let (stem, dot, beyond) =
                if total > base { ("bar", "solid", -8.0) } else { ("gold", "gold full", 16.0) };
            drawing.line(stem, (x, y(*base)), (x, y(*total)));
            drawing.circle(dot, (x, y(*total)), (step / 2.0).min(4.0));
            if step >= 14.0 {
                drawing.label("small", (x, y(*total) + beyond), total.to_string());
            }
        }
    }

    let part = if shown.len() < rolls.len() { format!(" (last {MAX_ROLLS} shown)") } else { String::new() };
    drawing.label("plain", (MIDDLE, 226.0), format!("{higher} higher, {lower} lower, 1 match{part}"));
    let odds = format!(
        "{} in 216 to roll {base}: expect {:.1} rolls",
        counted(ways(*base), "way", "ways"),
        216.0 / ways(*base) as f64
    );
    drawing.label("", (MIDDLE, 244.0), odds);
    drawing
}

pub(super) fn totals(Collection { rolls, bins }: &Collection) -> Drawing {
    histogram::draw(bins, format!("Totals of {}", counted(*rolls as usize, "roll", "rolls")), None)
}

pub(in super::super) fn run_lengths(experiment: Experiment, lengths: &RunLengths) -> Drawing {
    histogram::draw(&experiment.bins(lengths), "Runs, by how many rolls they took".into(), None)
}

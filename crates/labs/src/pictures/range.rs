//! A histogram of many draws, to show that they cover the whole range.

use sameseed_base::{drawing::Drawing, text::grouped};

use super::histogram;
use crate::range::{DRAWS, Draw};

pub(super) fn draw(Draw { number, bins }: &Draw) -> Drawing {
    let width = bins[0].high.map_or(1, |high| high - bins[0].low + 1);
    let each = if width == 1 { "value".into() } else { format!("{} values", grouped(width as usize)) };
    histogram::draw(bins, format!("{} draws, a bar for each {each}", grouped(DRAWS as usize)), Some(*number))
}

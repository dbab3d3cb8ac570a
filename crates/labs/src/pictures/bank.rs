//! Where the balance falls among the three rules, and the statement that follows.

use sameseed_base::drawing::Drawing;

use super::WIDTH;
use crate::bank::{FEE, MAX_BALANCE, Rule, Statement, dollars, percent};

const LEFT: f64 = 6.0;
const RIGHT: f64 = WIDTH - 6.0;

pub(super) fn draw(&Statement { opening, minimum, rule, rate, interest, closing }: &Statement) -> Drawing {
    let mut entries = vec![("Opening balance".into(), opening)];
    if rule == Rule::Fee {
        entries.push(("Less the fee".into(), FEE));
    }
    entries.push((format!("Interest at {}", percent(rate)), interest));
    entries.push(("Closing balance".into(), closing));
    let mut description = format!("{}.", rule.text());
    for (name, amount) in &entries {
        description += &format!(" {name}: {}.", dollars(*amount));
    }
    let mut drawing = Drawing::new(WIDTH, 146.0 + 24.0 * entries.len() as f64, description);

    let x = |amount: f64| LEFT + amount / MAX_BALANCE * (RIGHT - LEFT);
    let twice = 2.0 * minimum;
    let zones = [
        (Rule::Fee, "gold", 0.0, minimum, format!("Below ${minimum}: $100 fee")),
        (Rule::Neither, "axis sunken", minimum, twice, "In between: no change".into()),
        (Rule::DoubleRate, "bar", twice, MAX_BALANCE, format!("${twice} or more: rate doubles")),
    ];
    for (index, (zone, class, from, to, text)) in zones.into_iter().enumerate() {
        let y = 74.0 + 22.0 * index as f64;
        drawing.rectangle(class, (x(from), 30.0), (x(to) - x(from), 20.0));
        drawing.rectangle(class, (LEFT, y - 11.0), (13.0, 13.0));
        drawing.label(if zone == rule { "start strong" } else { "start" }, (LEFT + 21.0, y), text);
        if zone == rule {
            drawing.path("accent", format!("M{} {}l4 5 9-11", RIGHT - 14.0, y - 5.0));
        }
    }
    drawing.path("ink", format!("M{} 50V20", x(opening)));
    drawing.label("strong", (x(opening).clamp(42.0, WIDTH - 42.0), 14.0), dollars(opening));

    let last = entries.len() - 1;
    for (index, (name, amount)) in entries.into_iter().enumerate() {
        let y = 160.0 + 24.0 * index as f64;
        let (line, left, right) = if index == last {
            ("ink", "start strong", "end strong")
        } else {
            ("grid", "start plain", "end plain")
        };
        drawing.line(line, (LEFT, y - 17.0), (RIGHT, y - 17.0));
        drawing.label(left, (LEFT, y), name);
        drawing.label(right, (RIGHT, y), dollars(amount));
    }
    drawing
}

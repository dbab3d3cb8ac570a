//! Five formulas, each with a worked example.

use std::f64::consts::PI;

use sameseed_base::printf::fixed;

use super::{Console, InvalidValue, LabResult, Parameter, Setup, Stop, notation::trimmed};

pub(super) const PARAMETERS: &[Parameter] = &[
    length("width", "Rectangle width", 8.0),
    length("height", "Rectangle height", 5.0),
    length("base", "Triangle base", 6.0),
    length("altitude", "Triangle height", 4.0),
    length("radius", "Circle radius", 3.0),
];

const fn length(name: &'static str, label: &'static str, default: f64) -> Parameter {
    const EXPECTED: InvalidValue = InvalidValue::Expected("from 0.01 to 1,000,000");
    Parameter {
        name,
        label,
        default,
        check: |length, _| (0.01..=1e6).contains(&length).then_some(()).ok_or(EXPECTED),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shapes {
    /// The lengths, in the order of `PARAMETERS`.
    pub lengths: [f64; 5],
    /// The answers, in the order in which they are printed.
    pub answers: [f64; 5],
}

pub(super) fn run(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    let lengths: [f64; 5] = setup.values().try_into().expect("there are five parameters");
    let [width, height, base, altitude, radius] = lengths;
    let [w, h, b, a, r] = lengths.map(trimmed);

    let mut solve = |title, formula, example: String, answer| {
        console.print_value(title, &formula);
        console.println(&format!("  {example} = {}", fixed(answer, 2)));
        answer
    };
    let answers = [
        solve("Rectangle area", "A = w * h", format!("A = {w} * {h}"), width * height),
        solve(
            "Rectangle perimeter",
            "P = 2 * (w + h)",
            format!("P = 2 * ({w} + {h})"),
            2.0 * (width + height),
        ),
        solve("Triangle area", "A = b * h / 2", format!("A = {b} * {a} / 2"), base * altitude / 2.0),
        solve("Circle area", "A = pi * r^2", format!("A = pi * {r}^2"), PI * radius * radius),
        solve("Circle circumference", "C = 2 * pi * r", format!("C = 2 * pi * {r}"), 2.0 * PI * radius),
    ];

    console.report(LabResult::Geometry(Shapes { lengths, answers }));
    Ok(())
}

//! The equation of the circle that has two points as its diameter.

use super::{Console, LabResult, Setup, Stop, notation::trimmed};

#[derive(Clone, Debug, PartialEq)]
pub struct Circle {
    pub a: (f64, f64),
    pub b: (f64, f64),
    pub centre: (f64, f64),
    pub radius: f64,
}

pub(super) fn run(console: &mut Console, _: &Setup) -> Result<(), Stop> {
    let mut ask = |prompt| {
        console.print(prompt);
        console.next_double()
    };
    let (ax, ay) = (ask("ax: ")?, ask("ay: ")?);
    let (bx, by) = (ask("bx: ")?, ask("by: ")?);

    let (x, y) = ((ax + bx) / 2.0, (ay + by) / 2.0);
    // `hypot` is avoided because its last digit depends on the platform.
    let radius = ((bx - ax) * (bx - ax) + (by - ay) * (by - ay)).sqrt() / 2.0;
    console.println("");
    console.println(&format!("(x - {})^2 + (y - {})^2 = {}^2", trimmed(x), trimmed(y), trimmed(radius)));

    console.report(LabResult::Circler(Circle { a: (ax, ay), b: (bx, by), centre: (x, y), radius }));
    Ok(())
}

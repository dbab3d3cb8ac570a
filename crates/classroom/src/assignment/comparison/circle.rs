//! Compares the circler's equation: its pattern must be right, and so must its numbers, to as many decimals as it
//! prints. A number that is not whole needs at least one.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::{
    Mismatch, Trial, excerpt,
    numbers::{self, Number},
    rows::{line_mismatch, nearest_line},
};

/// Accepts any spacing, and `(x + 2)` in place of `(x - -2)`.
static EQUATION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"\( x ([-+]) \(?(N)\)? \) \^ 2 \+ \( y ([-+]) \(?(N)\)? \) \^ 2 = \(?(N)\)? \^ 2\b";
    Regex::new(&pattern.replace(' ', " *").replace('N', r"-?\d*\.?\d+")).expect("the pattern is valid")
});

/// Writes out the equation. `expected` holds the centre's x and y, and then the radius.
pub fn equation(expected: &str) -> String {
    let short = |number: &Number| ((number.value * 1e6).round() / 1e6).to_string();
    filled(&numbers::all(expected).iter().map(short).collect::<Vec<_>>())
}

fn filled(numbers: &[String]) -> String {
    match numbers {
        [x, y, radius] => format!("(x - {x})^2 + (y - {y})^2 = {radius}^2"),
        _ => String::new(),
    }
}

/// The first equation that a program prints for these points which is not their circle's. If the program prints it for
/// other points too, it is a sample.
pub fn sample(probe: &dyn Fn(&str) -> Trial) -> Option<String> {
    let run = probe("31\n47\n43\n63\n");
    let sample =
        EQUATION.captures_iter(run.answer()).find(|found| wrong_number("37 55 10", found).is_some())?;
    Some(sample[0].into())
}

/// Every equation after the last input must be right, apart from one `sample`. One before it may be part of a prompt.
pub fn mismatch(expected: &str, run: &Trial, sample: Option<&String>) -> Option<Mismatch> {
    let is_in_answer = |found: &Captures| found.get(0).is_some_and(|whole| whole.start() >= run.answer_start);
    let mut equations: Vec<_> = EQUATION.captures_iter(&run.output).filter(is_in_answer).collect();
    if let Some(index) = equations
        .iter()
        .position(|found| equations.len() > 1 && sample.is_some_and(|sample| *sample == found[0]))
    {
        equations.remove(index);
    }
    if equations.is_empty() {
        return Some(without_pattern(expected, run));
    }
    equations.iter().find_map(|found| wrong_number(expected, found))
}

fn wrong_number(expected: &str, found: &Captures) -> Option<Mismatch> {
    let parts = [("The centre's x", Some(1), 2), ("The centre's y", Some(3), 4), ("The radius", None, 5)];
    parts.into_iter().zip(numbers::all(expected)).find_map(|((name, sign, group), exact)| {
        let printed = found.get(group)?;
        let value: f64 = printed.as_str().parse().ok()?;
        let value = if sign.is_some_and(|sign| &found[sign] == "+") { -value } else { value };
        let number = Number { at: printed.start(), text: printed.as_str(), value };
        (!number.shows(exact.value)).then(|| Mismatch {
            problem: format!("{name} is {value}, but it should be {}.", (exact.value * 1e6).round() / 1e6),
            at: number.at,
            ..Mismatch::default()
        })
    })
}

fn without_pattern(expected: &str, run: &Trial) -> Mismatch {
    let model = equation(expected);
    let problem = format!(
        "The program should print an equation in this form: {}. Check the parentheses, the \
        signs and each `^2`.",
        excerpt(&model)
    );
    let Some((start, line)) = nearest_line(run, &model) else { return Mismatch::in_answer(run, problem) };
    // Only the pattern is wrong here, so the wanted line keeps the student's numbers and any words before the equation.
    let (words, rest) = line.split_at(line.find('(').unwrap_or(0));
    let own = numbers::all(rest).into_iter().filter(|number| !rest[..number.at].ends_with('^'));
    let own = filled(&own.map(|number| number.text.into()).collect::<Vec<_>>());
    let wanted = [words, if own.is_empty() { &model } else { &own }].concat();
    Mismatch { problem, ..line_mismatch(run, start, line, &wanted) }
}

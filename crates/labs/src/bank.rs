//! One period of a random bank account, with a fee or a bonus.

use sameseed_base::printf::fixed;

use super::{Console, LabResult, Setup, Stop};

pub const MAX_BALANCE: f64 = 10_000.0;
pub const FEE: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Fee,
    Neither,
    DoubleRate,
}

impl Rule {
    pub fn text(self) -> &'static str {
        match self {
            Self::Fee => "Below the minimum: $100.00 fee",
            Self::Neither => "Minimum met: no fee, no bonus",
            Self::DoubleRate => "Twice the minimum or more: rate doubled",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub opening: f64,
    pub minimum: f64,
    pub rule: Rule,
    /// The interest rate that was applied, after any doubling.
    pub rate: f64,
    pub interest: f64,
    pub closing: f64,
}

pub(super) fn run(console: &mut Console, setup: &Setup) -> Result<(), Stop> {
    let mut random = setup.random();
    let opening = random.next_double() * MAX_BALANCE;
    let rate = random.next_double() * 0.1;
    let minimum = f64::from(random.next_int_below(51) * 100);
    console.print_value("Opening balance", &dollars(opening));
    console.print_value("Interest rate", &percent(rate));
    console.print_value("Minimum balance", &dollars(minimum));

    let (rule, balance, rate) = if opening < minimum {
        (Rule::Fee, opening - FEE, rate)
    } else if opening >= 2.0 * minimum {
        (Rule::DoubleRate, opening, 2.0 * rate)
    } else {
        (Rule::Neither, opening, rate)
    };
    let interest = balance * rate;
    let closing = balance + interest;
    console.println(rule.text());
    console.print_value(&format!("Interest at {}", percent(rate)), &dollars(interest));
    console.print_value("Closing balance", &dollars(closing));

    console.report(LabResult::Bank(Statement { opening, minimum, rule, rate, interest, closing }));
    Ok(())
}

/// Formats an amount as `$%.2f`, with any minus sign before the `$`.
pub fn dollars(amount: f64) -> String {
    format!("{}${}", if amount < 0.0 { "-" } else { "" }, fixed(amount.abs(), 2))
}

/// Formats a fraction as a percentage with two decimals: 0.05 is `5.00%`.
pub fn percent(rate: f64) -> String {
    fixed(rate * 100.0, 2) + "%"
}

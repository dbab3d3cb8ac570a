//! The ways in which programs choose the secret, right and wrong.

use sameseed_random::Random;

use super::Mistake::{self, *};

#[derive(Clone, Copy, Debug)]
pub(super) struct Formula {
    pub mistakes: &'static [Mistake],
    /// An estimate of how common this formula is, where the right one has 1. It only ranks the formulas that fit.
    pub weight: f64,
    draw: Draw,
    plus: i32,
    /// How many draws are thrown away first.
    skipped: usize,
}

#[derive(Clone, Copy, Debug)]
enum Draw {
    Below(i32),
    /// `nextInt(100)` of a generator that was given the seed plus this.
    OffSeed(i64),
    BelowSeed,
    Unbounded,
    ScaledDouble,
    Remainder,
    SignedRemainder,
    /// Nothing is drawn, and the secret is the seed itself.
    Seed,
    /// Nothing is drawn, and the secret is a variable that was never set.
    Unset,
}

const fn formula(mistakes: &'static [Mistake], weight: f64, draw: Draw, plus: i32) -> Formula {
    Formula { mistakes, weight, draw, plus, skipped: 0 }
}

static COMMON: [Formula; 31] = [
    formula(&[], 1.0, Draw::Below(100), 1),
    formula(&[NoPlusOne], 0.15, Draw::Below(100), 0),
    formula(&[WrongOffset], 0.02, Draw::Below(100), 2),
    formula(&[WrongOffset], 0.02, Draw::Below(100), -1),
    formula(&[WrongBound], 0.05, Draw::Below(101), 0),
    formula(&[WrongBound], 0.05, Draw::Below(99), 1),
    formula(&[WrongBound], 0.04, Draw::Below(101), 1),
    formula(&[WrongBound], 0.015, Draw::Below(99), 0),
    formula(&[WrongBound], 0.02, Draw::Below(10), 1),
    formula(&[WrongBound], 0.004, Draw::Below(50), 1),
    formula(&[WrongBound], 0.015, Draw::Below(1000), 1),
    formula(&[WrongBound], 0.005, Draw::Unbounded, 0),
    formula(&[WrongBound], 0.004, Draw::BelowSeed, 1),
    formula(&[RedrawnEachGuess], 0.03, Draw::Below(100), 1),
    formula(&[RedrawnEachGuess], 0.02, Draw::Below(100), 1).after(1),
    formula(&[ExtraDraw], 0.03, Draw::Below(100), 1).after(1),
    formula(&[ExtraDraw], 0.002, Draw::Below(100), 1).after(2),
    formula(&[ScaledDouble], 0.025, Draw::ScaledDouble, 1),
    formula(&[Remainder], 0.02, Draw::Remainder, 1),
    formula(&[Remainder], 0.01, Draw::SignedRemainder, 1),
    formula(&[WrongSeed], 0.003, Draw::OffSeed(1), 1),
    formula(&[WrongSeed], 0.001, Draw::OffSeed(-1), 1),
    formula(&[SeedAsSecret], 0.015, Draw::Seed, 0),
    formula(&[Unseeded], 0.02, Draw::Unset, 0),
    formula(&[ExtraDraw, NoPlusOne], 0.002, Draw::Below(100), 0).after(1),
    formula(&[ExtraDraw, WrongBound], 0.001, Draw::Below(101), 0).after(1),
    formula(&[ScaledDouble, NoPlusOne], 0.003, Draw::ScaledDouble, 0),
    formula(&[Remainder, NoPlusOne], 0.002, Draw::Remainder, 0),
    formula(&[Remainder, NoPlusOne], 0.001, Draw::SignedRemainder, 0),
    formula(&[RedrawnEachGuess, NoPlusOne], 0.003, Draw::Below(100), 0),
    formula(&[WrongBound, NoPlusOne], 0.001, Draw::Below(10), 0),
];

impl Formula {
    /// The common formulas, starting with the right one.
    pub(super) fn common() -> impl Iterator<Item = Self> {
        COMMON.iter().copied()
    }

    /// The rare formulas. There are enough of them for one to fit almost any single run, so it takes several runs to
    /// identify one.
    pub(super) fn rare() -> impl Iterator<Item = Self> {
        let bounds = (2..=1000)
            .filter(|&bound| bound != 100)
            .flat_map(|bound| [0, 1].map(|plus| formula(&[WrongBound], 0.000_002, Draw::Below(bound), plus)));
        let offsets = (-100..=101).filter(|plus| !matches!(plus, 0 | 1));
        bounds.chain(offsets.map(|plus| formula(&[WrongOffset], 0.000_005, Draw::Below(100), plus)))
    }

    const fn after(self, skipped: usize) -> Self {
        Self { skipped, ..self }
    }

    pub(super) fn draws(self) -> bool {
        !matches!(self.draw, Draw::Seed | Draw::Unset)
    }

    pub(super) fn redraws(self) -> bool {
        self.mistakes.contains(&RedrawnEachGuess)
    }

    /// The formula as a phrase for a message.
    pub(super) fn description(self) -> String {
        let call = match self.draw {
            Draw::Below(bound) => format!("nextInt({bound})"),
            Draw::OffSeed(by) => format!("new Random(seed{}).nextInt(100)", added(by)),
            Draw::BelowSeed => "nextInt(seed)".into(),
            Draw::Unbounded => "nextInt()".into(),
            Draw::ScaledDouble => "(int) (nextDouble() * 100)".into(),
            Draw::Remainder => "Math.abs(nextInt()) % 100".into(),
            Draw::SignedRemainder => "nextInt() % 100".into(),
            Draw::Seed => "seed".into(),
            Draw::Unset => return "a secret that is never set".into(),
        };
        let java = format!("`{call}{}`", added(self.plus.into()));
        match self.skipped {
            _ if self.redraws() => format!("a new {java} for each guess"),
            0 => java,
            1 => format!("a second {java}"),
            _ => format!("a third {java}"),
        }
    }

    /// The secret at the first guess.
    pub(super) fn secret(self, seed: i32) -> i32 {
        self.secrets(seed).next().unwrap_or_default()
    }

    /// The secret at each guess in turn. The sequence is empty if the draw would throw an exception.
    pub(super) fn secrets(self, seed: i32) -> impl Iterator<Item = i32> {
        let mut random =
            Random::new(i64::from(seed) + if let Draw::OffSeed(by) = self.draw { by } else { 0 });
        let mut draw = move || {
            let drawn = match self.draw {
                Draw::Below(bound) => random.next_int_below(bound),
                Draw::OffSeed(_) => random.next_int_below(100),
                Draw::BelowSeed => (seed > 0).then(|| random.next_int_below(seed))?,
                Draw::Unbounded => random.next_int(),
                Draw::ScaledDouble => (random.next_double() * 100.0) as i32,
                Draw::Remainder => random.next_int().wrapping_abs() % 100,
                Draw::SignedRemainder => random.next_int() % 100,
                Draw::Seed => seed,
                Draw::Unset => 0,
            };
            Some(drawn.wrapping_add(self.plus))
        };
        let first = (0..=self.skipped).fold(None, |_, _| draw());
        let redraws = self.redraws();
        std::iter::successors(first, move |&last| if redraws { draw() } else { Some(last) })
    }
}

fn added(number: i64) -> String {
    match number {
        0 => String::new(),
        1.. => format!(" + {number}"),
        _ => format!(" - {}", -number),
    }
}

//! The table of labs, and the types of their results.

use super::{
    Console, Parameter, Setup, Stop, array, art, bank, calendar, circler, clamper, crossworder, dice,
    experiment, geometry, guess, range, ticker, usernamer,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lab {
    Guess,
    Circler,
    Clamper,
    Range,
    Usernamer,
    Ticker,
    Crossworder,
    Array,
    Calendar,
    Art,
    Geometry,
    Bank,
    DiceMatch,
    DiceCollect,
}

/// A lab's result as data, for its picture.
#[derive(Clone, Debug, PartialEq)]
pub enum LabResult {
    Guess(guess::Attempts),
    Circler(circler::Circle),
    Clamper(clamper::Clamp),
    Range(range::Draw),
    Usernamer(usernamer::Username),
    Ticker([ticker::Team; 2]),
    Crossworder(crossworder::Crossword),
    Array(array::Array),
    Calendar(calendar::Dates),
    Art(art::Scene),
    Geometry(geometry::Shapes),
    Bank(bank::Statement),
    DiceMatch(dice::Match),
    DiceCollect(dice::Collection),
}

/// One bar of a histogram: how often a value from `low` to `high` came up, and the expected count.
#[derive(Clone, Debug, PartialEq)]
pub struct Bin {
    pub low: i64,
    /// The inclusive upper end, or `None` for a last bar that has no upper end.
    pub high: Option<i64>,
    pub count: u32,
    pub expected: f64,
}

type Main = fn(&mut Console, &Setup) -> Result<(), Stop>;

struct Program {
    name: &'static str,
    main: Main,
    seeded: bool,
    parameters: &'static [Parameter],
}

impl Lab {
    pub const ALL: [Self; 14] = [
        Self::Guess,
        Self::Circler,
        Self::Clamper,
        Self::Range,
        Self::Usernamer,
        Self::Ticker,
        Self::Crossworder,
        Self::Array,
        Self::Calendar,
        Self::Art,
        Self::Geometry,
        Self::Bank,
        Self::DiceMatch,
        Self::DiceCollect,
    ];

    fn program(self) -> Program {
        let plain = |name, main: Main, parameters| Program { name, main, seeded: false, parameters };
        let seeded = |name, main: Main, parameters| Program { name, main, seeded: true, parameters };
        match self {
            Self::Guess => plain("guess", |console, _| guess::run(console), &[][..]),
            Self::Circler => plain("circler", circler::run, &[]),
            Self::Clamper => plain("clamper", clamper::run, clamper::PARAMETERS),
            Self::Range => seeded("range", range::run, &[][..]),
            Self::Usernamer => plain("usernamer", usernamer::run, &[]),
            Self::Ticker => plain("ticker", ticker::run, &[]),
            Self::Crossworder => plain("crossworder", crossworder::run, &[]),
            Self::Array => seeded("array", array::run, &[]),
            Self::Calendar => plain("calendar", calendar::run, &[]),
            Self::Art => seeded("art", art::run, &[]),
            Self::Geometry => plain("geometry", geometry::run, geometry::PARAMETERS),
            Self::Bank => seeded("bank", bank::run, &[]),
            Self::DiceMatch => seeded("dice-match", dice::run_match, experiment::PARAMETERS),
            Self::DiceCollect => seeded("dice-collect", dice::run_collect, experiment::PARAMETERS),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lab| lab.name().eq_ignore_ascii_case(name))
    }

    /// The lab's name in a link, such as `dice-match`.
    pub fn name(self) -> &'static str {
        self.program().name
    }

    /// Whether the lab takes its seed from its [`Setup`]. Guess does not: it reads its seed as input.
    pub fn is_seeded(self) -> bool {
        self.program().seeded
    }

    pub fn parameters(self) -> &'static [Parameter] {
        self.program().parameters
    }

    pub(super) fn main(self) -> Main {
        self.program().main
    }
}

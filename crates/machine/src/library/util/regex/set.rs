//! Sets of characters, such as `[a-z]` and `\p{L}`.

use sameseed_base::scanner;
use unicode_general_category::get_general_category;

use crate::library::lang::character;

pub const LINE_ENDS: &str = "\n\n\r\r\u{85}\u{85}\u{2028}\u{2029}";
const CATEGORIES: &str =
    "L Lu Ll Lt Lm Lo M Mn Mc Me N Nd Nl No P Pc Pd Ps Pe Pi Pf Po S Sm Sc Sk So Z Zs Zl Zp Cc Cf";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Exact,
    IgnoredInAscii,
    Ignored,
}

#[derive(Clone)]
pub enum Set {
    /// The first and the last code point.
    Range(u32, u32, Case),
    /// The Unicode categories whose abbreviations start with this.
    Category(&'static str),
    Test(fn(char) -> bool),
    Not(Box<Set>),
    Any(Vec<Set>),
    All(Vec<Set>),
}

impl Set {
    /// Builds a set from the first and last character of each range: `"azAZ"` is `[a-zA-Z]`.
    pub fn of(ends: &str) -> Self {
        let ends: Vec<u32> = ends.chars().map(u32::from).collect();
        Self::Any(ends.chunks(2).map(|range| Self::Range(range[0], range[1], Case::Exact)).collect())
    }

    /// The set that `\p{name}` stands for, if we have it.
    pub fn named(name: &str, case: Case) -> Option<Self> {
        let is_cased = matches!(name, "Lower" | "Upper");
        Some(match name {
            _ if is_cased && case != Case::Exact => Self::of("AZaz"),
            "Alpha" => Self::of("AZaz"),
            "Lower" => Self::of("az"),
            "Upper" => Self::of("AZ"),
            "Digit" => Self::of("09"),
            "Alnum" => Self::of("09AZaz"),
            "XDigit" => Self::of("09AFaf"),
            "Punct" => Self::of("!/:@[`{~"),
            "Space" => Self::of("\t\r  "),
            "Blank" => Self::of("\t\t  "),
            "Cntrl" => Self::of("\0\x1f\x7f\x7f"),
            "ASCII" => Self::of("\0\x7f"),
            "Graph" => Self::of("!~"),
            "Print" => Self::of(" ~"),
            "IsLetter" | "javaLetter" => Self::Category("L"),
            "IsDigit" | "javaDigit" => Self::Category("Nd"),
            "IsPunctuation" => Self::Category("P"),
            "javaLetterOrDigit" => Self::Any(vec![Self::Category("L"), Self::Category("Nd")]),
            "IsAlphabetic" | "javaAlphabetic" => Self::Test(character::is_alphabetic),
            "javaWhitespace" => Self::Test(scanner::is_whitespace),
            "IsWhite_Space" | "IsWhiteSpace" => Self::Test(char::is_whitespace),
            "InCombiningDiacriticalMarks" => Self::of("\u{300}\u{36f}"),
            "Lu" | "Ll" | "Lt" if case != Case::Exact => {
                Self::Any(["Lu", "Ll", "Lt"].map(Self::Category).into())
            }
            "IsLowercase" | "javaLowerCase" if case == Case::Exact => Self::Test(character::is_lower_case),
            "IsUppercase" | "javaUpperCase" if case == Case::Exact => Self::Test(character::is_upper_case),
            _ => Self::Category(
                CATEGORIES.split(' ').find(|known| *known == name.strip_prefix("Is").unwrap_or(name))?,
            ),
        })
    }

    pub fn complement(self) -> Self {
        Self::Not(Box::new(self))
    }

    pub fn contains(&self, point: u32) -> bool {
        let c = char::from_u32(point);
        match self {
            Self::Range(first, last, case) => {
                let has = |point: u32| (*first..=*last).contains(&point);
                has(point)
                    || c.is_some_and(|c| match case {
                        Case::Exact => false,
                        Case::IgnoredInAscii => c.is_ascii_alphabetic() && has(point ^ 0x20),
                        Case::Ignored => {
                            let upper = character::upper(c);
                            has(upper.into()) || has(character::lower(upper).into())
                        }
                    })
            }
            Self::Category(start) => {
                c.is_some_and(|c| get_general_category(c).abbreviation().starts_with(start))
            }
            Self::Test(test) => c.is_some_and(test),
            Self::Not(set) => !set.contains(point),
            Self::Any(sets) => sets.iter().any(|set| set.contains(point)),
            Self::All(sets) => sets.iter().all(|set| set.contains(point)),
        }
    }

    /// The number of its parts, which is about the work of one test.
    pub fn size(&self) -> usize {
        match self {
            Self::Not(set) => 1 + set.size(),
            Self::Any(sets) | Self::All(sets) => 1 + sets.iter().map(Self::size).sum::<usize>(),
            _ => 1,
        }
    }

    /// A bit for each ASCII character in the set.
    pub fn ascii_members(&self) -> u128 {
        match self {
            Self::Range(first, last, Case::Exact) if *first < 128 => {
                u128::MAX << first & u128::MAX >> (127 - last.min(&127))
            }
            Self::Not(set) => !set.ascii_members(),
            Self::Any(sets) => sets.iter().fold(0, |bits, set| bits | set.ascii_members()),
            _ => (0..128).filter(|&point| self.contains(point)).fold(0, |bits, point| bits | 1 << point),
        }
    }
}

//! The kinds of small mistake, each identified by the edit that fixes it.

use serde::{Deserialize, Serialize};

/// The kinds are in the order in which they are tried. An edit that corrects existing code comes before one that only
/// compensates for it, because it explains the mistake better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EditKind {
    StraySemicolon,
    UnusedResult,
    StringEquality,
    Unseeded,
    LineEnd,
    Text,
    Format,
    MissingBraces,
    Shadowing,
    SharedField,
    Overriding,
    UnstoredParameter,
    NotMade,
    Parentheses,
    Swapped,
    Negation,
    Comparison,
    Logic,
    Method,
    Power,
    IntegerDivision,
    NumberType,
    Constant,
    Operator,
    Branching,
    ExtraStatement,
    ExtraTerm,
    OffByOne,
    Variable,
    IndexOrItem,
    Misplaced,
    NotReset,
    Rounding,
    MissingStep,
    LeftoverLine,
    MissingStatement,
    Value,
    TwoChanges,
    MissingCase,
    /// This and the next two take a piece of a right program.
    BorrowedCondition,
    BorrowedValue,
    BorrowedStatement,
}

impl EditKind {
    pub const ALL: [Self; 42] = [
        Self::StraySemicolon,
        Self::UnusedResult,
        Self::StringEquality,
        Self::Unseeded,
        Self::LineEnd,
        Self::Text,
        Self::Format,
        Self::MissingBraces,
        Self::Shadowing,
        Self::SharedField,
        Self::Overriding,
        Self::UnstoredParameter,
        Self::NotMade,
        Self::Parentheses,
        Self::Swapped,
        Self::Negation,
        Self::Comparison,
        Self::Logic,
        Self::Method,
        Self::Power,
        Self::IntegerDivision,
        Self::NumberType,
        Self::Constant,
        Self::Operator,
        Self::Branching,
        Self::ExtraStatement,
        Self::ExtraTerm,
        Self::OffByOne,
        Self::Variable,
        Self::IndexOrItem,
        Self::Misplaced,
        Self::NotReset,
        Self::Rounding,
        Self::MissingStep,
        Self::LeftoverLine,
        Self::MissingStatement,
        Self::Value,
        Self::TwoChanges,
        Self::MissingCase,
        Self::BorrowedCondition,
        Self::BorrowedValue,
        Self::BorrowedStatement,
    ];

    /// The kind's name in `data-mistake`, its title, and its advice. None of them reveals the edit itself.
    pub fn texts(self) -> [&'static str; 3] {
        match self {
            Self::StraySemicolon => [
                "stray-semicolon",
                "An extra semicolon",
                "A `;` straight after a condition ends the statement, so what follows no longer depends on it.",
            ],
            Self::UnusedResult => [
                "unused-result",
                "A result is thrown away",
                "This call gives back a value, but nothing keeps it. Store the value, or return it.",
            ],
            Self::StringEquality => [
                "string-equality",
                "Strings compared as objects",
                "`==` and `!=` ask whether two strings are the same object, not whether they have the same letters.",
            ],
            Self::Unseeded => [
                "unseeded",
                "The Random has the wrong seed",
                "Look at the number that you pass to `new Random`.",
            ],
            Self::LineEnd => [
                "line-end",
                "A line ends in the wrong place",
                "Should the output start a new line here? `println` starts one, and `print` does not.",
            ],
            Self::Text => [
                "text",
                "The text differs",
                "Compare the text in quotation marks with the expected output, letter for letter and space for space.",
            ],
            Self::Format => [
                "format",
                "The format is wrong",
                "Look at the widths, the signs and the decimals after each `%`.",
            ],
            Self::MissingBraces => [
                "missing-braces",
                "Braces are missing",
                "Without braces, only the very next statement belongs to an `if`, an `else` or a loop.",
            ],
            Self::Shadowing => [
                "shadowing",
                "One name, two variables",
                "A variable on this line has the same name as a field, and hides it. Check which of the two you mean.",
            ],
            Self::SharedField => [
                "shared-field",
                "All objects share one field",
                "A `static` field is the same for every object. Ask whether each object needs its own.",
            ],
            Self::Overriding => [
                "overriding",
                "A mistake in overriding a method",
                "To override a method, its name and its parameters must be exactly the same. To call the version in the parent class, use `super`.",
            ],
            Self::UnstoredParameter => [
                "unstored-parameter",
                "A parameter is never stored",
                "One of the parameters of this method is never used. Should a field keep its value?",
            ],
            Self::NotMade => [
                "not-made",
                "A field is still null",
                "Declaring a list or a map does not make one. Check that this constructor gives every field a value.",
            ],
            Self::IndexOrItem => [
                "index-or-item",
                "An index is mixed up with an item",
                "`i` is a position in an array, and `a[i]` is the value at that position. Check which one this line needs.",
            ],
            Self::Comparison => [
                "comparison",
                "The wrong comparison",
                "Try this condition with a smaller, an equal and a larger value.",
            ],
            Self::Power => [
                "power",
                "This does not calculate a power",
                "Neither `^` nor doubling squares a number in Java.",
            ],
            Self::TwoChanges | Self::BorrowedValue => [
                "expression",
                "A calculation is wrong",
                "Work this line through by hand, with the smallest and the largest values that it can meet.",
            ],
            Self::Negation | Self::Logic | Self::BorrowedCondition => [
                "logic",
                "The logic of a condition",
                "Say aloud when this should be true, and look at `&&`, `||`, `!`, `true` and `false`.",
            ],
            Self::Method => {
                ["method", "The wrong method", "A method with a similar name or purpose is needed here."]
            }
            Self::NumberType => [
                "number-type",
                "The wrong type of number",
                "The type on this line cannot hold every value that it needs to. Think about fractions, and about very large numbers.",
            ],
            Self::IntegerDivision => [
                "integer-division",
                "Whole numbers are divided",
                "Dividing an `int` by an `int` drops the fraction.",
            ],
            Self::Constant => [
                "constant",
                "A number is off",
                "One of the numbers written on this line is not the right one.",
            ],
            Self::Operator => [
                "operator",
                "The wrong operator",
                "Work this line through by hand, and look at each operator.",
            ],
            Self::Swapped => [
                "swapped",
                "Two things are swapped",
                "Two values on this line are the wrong way round. Check their order.",
            ],
            Self::Parentheses => [
                "parentheses",
                "The order of operations",
                "Java does not work this out in the order that you meant. Look at the parentheses, and at what a cast applies to.",
            ],
            Self::Branching => [
                "branching",
                "The wrong kind of branch or loop",
                "Think about whether this should run once or repeat, and whether it should depend on the condition before it.",
            ],
            Self::ExtraStatement => [
                "extra-statement",
                "An extra statement",
                "The program does better without something on this line. Ask what it is for.",
            ],
            Self::ExtraTerm => [
                "extra-term",
                "An extra part in a calculation",
                "Something on this line should not be there. Check what each part is for.",
            ],
            Self::OffByOne => [
                "off-by-one",
                "Off by one",
                "A value on this line is one too large or too small. Try the smallest and the largest that it can be.",
            ],
            Self::Variable => [
                "variable",
                "The wrong variable",
                "Check that each name on this line is the one that you mean.",
            ],
            Self::Misplaced => [
                "misplaced",
                "A statement in the wrong place",
                "This runs too early, too late, or too often. Check which loops and branches it should be inside.",
            ],
            Self::NotReset => [
                "not-reset",
                "A variable keeps an old value",
                "When the loop on this line starts, one of its variables still has a value from earlier. Should it start afresh?",
            ],
            Self::Rounding => [
                "rounding",
                "Rounding goes the wrong way",
                "A cast to `int` cuts towards zero, which for a negative number is upwards.",
            ],
            Self::MissingStep => {
                ["missing-step", "A step is missing", "A value on this line needs one more thing done to it."]
            }
            Self::LeftoverLine => [
                "leftover-line",
                "The rest of a line is left unread",
                "Reading a number or a word leaves the end of its line, and this `nextLine` gets only that.",
            ],
            Self::MissingStatement | Self::BorrowedStatement => [
                "missing-statement",
                "A statement is missing",
                "Something more has to happen next to this line. Check that every variable is updated when it should be.",
            ],
            Self::MissingCase => [
                "missing-case",
                "A case is not handled",
                "Some inputs need a branch of their own at this line. Ask what is special about the case that fails.",
            ],
            Self::Value => {
                ["value", "The wrong value", "A value on this line is not the one that is needed."]
            }
        }
    }

    pub fn is_about_text(self) -> bool {
        matches!(self, Self::LineEnd | Self::Text | Self::Format)
    }

    /// Whether such an edit to a right program makes a common mistake, which a teacher's cases should catch.
    pub fn is_common_mistake(self) -> bool {
        matches!(
            self,
            Self::Comparison | Self::Logic | Self::Constant | Self::Operator | Self::ExtraStatement
        )
    }
}

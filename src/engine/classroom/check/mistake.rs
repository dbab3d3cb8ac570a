//! The mistakes that the checker can name, causes before their effects.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    NoPlusOne,
    WrongBound,
    ExtraDraw,
    ScaledDouble,
    Remainder,
    RedrawnEachGuess,
    Unseeded,
    HintsSwapped,
    CountOff,
    SecretPrinted,
    Crashed,
    PromptNewline,
    Spacing,
    LetterCase,
    Wording,
    MissingLine,
    ExtraLine,
}

impl Mistake {
    pub const ALL: [Self; 17] = [
        Self::NoPlusOne,
        Self::WrongBound,
        Self::ExtraDraw,
        Self::ScaledDouble,
        Self::Remainder,
        Self::RedrawnEachGuess,
        Self::Unseeded,
        Self::HintsSwapped,
        Self::CountOff,
        Self::SecretPrinted,
        Self::Crashed,
        Self::PromptNewline,
        Self::Spacing,
        Self::LetterCase,
        Self::Wording,
        Self::MissingLine,
        Self::ExtraLine,
    ];

    /// As in `data-mistake` and the CSV.
    pub fn name(self) -> &'static str {
        self.texts()[0]
    }

    pub fn title(self) -> &'static str {
        self.texts()[1]
    }

    /// What to look at in the program. Java is between backticks.
    pub fn advice(self) -> &'static str {
        self.texts()[2]
    }

    fn texts(self) -> &'static [&'static str; 3] {
        match self {
            Self::NoPlusOne => &[
                "no-plus-one",
                "The secret lacks its + 1",
                "`nextInt(100)` gives 0 to 99. Add 1 outside the parentheses: `nextInt(100) + 1`.",
            ],
            Self::WrongBound => &[
                "wrong-bound",
                "The number given to nextInt is not 100",
                "Another bound gives quite different numbers. Write exactly `nextInt(100) + 1`.",
            ],
            Self::ExtraDraw => &[
                "extra-draw",
                "The secret is not the first random number",
                "Every call to `nextInt` moves the generator on, even one inside a `println`. \
                 Call it once, and keep the result in a variable.",
            ],
            Self::ScaledDouble => &[
                "scaled-double",
                "The secret comes from nextDouble",
                "Scaling a `double` gives other numbers from the same seed. Write exactly `nextInt(100) + 1`.",
            ],
            Self::Remainder => &[
                "remainder",
                "The secret comes from a remainder",
                "`nextInt() % 100` gives other numbers from the same seed. Write exactly `nextInt(100) + 1`.",
            ],
            Self::RedrawnEachGuess => &[
                "redrawn-each-guess",
                "The secret changes with every guess",
                "Look for `nextInt(100)` inside your loop, and move it above the loop.",
            ],
            Self::Unseeded => &[
                "unseeded",
                "The secret does not come from the seed",
                "Look for `new Random()` or `Math.random()`. Read the seed first, then write \
                 `new Random(seed).nextInt(100) + 1`.",
            ],
            Self::HintsSwapped => &[
                "hints-swapped",
                "The hints point the wrong way",
                "Look at `<` and `>` in your `if`. When `guess < secret`, the hint says higher.",
            ],
            Self::CountOff => &[
                "count-off",
                "The count of guesses is off",
                "Print a counter that starts at 0 and gains 1 with each guess, the winning one too.",
            ],
            Self::SecretPrinted => &[
                "secret-printed",
                "The program gives the secret away",
                "Nothing may show the secret. Remove any `println` that is there only to show it.",
            ],
            Self::Crashed => &[
                "crashed",
                "The program crashed",
                "In the error, the first line that names your file gives the line number to look at.",
            ],
            Self::PromptNewline => &[
                "prompt-newline",
                "A prompt ends its line",
                "Print prompts with `print`, not `println`, and without `\\n`.",
            ],
            Self::Spacing => &[
                "spacing",
                "The spacing differs",
                "Count the spaces inside the quotation marks. A prompt ends with a colon and one space; \
                 everything else is printed with `println`.",
            ],
            Self::LetterCase => &[
                "letter-case",
                "Capital and small letters differ",
                "Find this text in your program, and match it letter for letter.",
            ],
            Self::Wording => &[
                "wording",
                "The wording differs",
                "Find this text in your program, and copy the expected text over it, punctuation included.",
            ],
            Self::MissingLine => &[
                "missing-line",
                "Something is not printed",
                "Check that your program prints it at this point, and that no `if` or loop condition skips it.",
            ],
            Self::ExtraLine => &[
                "extra-line",
                "The program prints something extra",
                "The output must be exact, so the `print` or `\\n` behind this must not run here, however friendly.",
            ],
        }
    }
}

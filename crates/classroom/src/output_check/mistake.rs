//! The mistakes that the checker can name, causes before their effects.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mistake {
    NoPlusOne,
    WrongOffset,
    WrongBound,
    ExtraDraw,
    ScaledDouble,
    Remainder,
    RedrawnEachGuess,
    WrongSeed,
    SeedAsSecret,
    Unseeded,
    WrongSecret,
    HintsSwapped,
    SameHint,
    HintAlwaysPrinted,
    HintOnWin,
    LoopEndsEarly,
    EndlessLoop,
    ExtraRead,
    WrongAnswer,
    CountOff,
    SecretPrinted,
    Crashed,
    PromptAfterRead,
    ColourCodes,
    PromptNewline,
    Spacing,
    LetterCase,
    Wording,
    MissingLine,
    ExtraLine,
}

impl Mistake {
    pub const ALL: [Self; 30] = [
        Self::NoPlusOne,
        Self::WrongOffset,
        Self::WrongBound,
        Self::ExtraDraw,
        Self::ScaledDouble,
        Self::Remainder,
        Self::RedrawnEachGuess,
        Self::WrongSeed,
        Self::SeedAsSecret,
        Self::Unseeded,
        Self::WrongSecret,
        Self::HintsSwapped,
        Self::SameHint,
        Self::HintAlwaysPrinted,
        Self::HintOnWin,
        Self::LoopEndsEarly,
        Self::EndlessLoop,
        Self::ExtraRead,
        Self::WrongAnswer,
        Self::CountOff,
        Self::SecretPrinted,
        Self::Crashed,
        Self::PromptAfterRead,
        Self::ColourCodes,
        Self::PromptNewline,
        Self::Spacing,
        Self::LetterCase,
        Self::Wording,
        Self::MissingLine,
        Self::ExtraLine,
    ];

    /// The stable name, which is used in `data-mistake` and in the CSV.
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

    /// Whether this is one of the causes of [`Self::WrongSecret`].
    pub fn is_about_the_formula(self) -> bool {
        self < Self::WrongSecret
    }

    /// Whether this mistake also makes the count, the prompts or the input go wrong, so that those are not reported
    /// separately.
    pub(super) fn disrupts_the_game(self) -> bool {
        matches!(self, Self::LoopEndsEarly | Self::ExtraRead | Self::WrongAnswer)
    }

    fn texts(self) -> &'static [&'static str; 3] {
        match self {
            Self::NoPlusOne => &[
                "no-plus-one",
                "The secret is missing its + 1",
                "`nextInt(100)` gives 0 to 99. Add 1 outside the parentheses: `nextInt(100) + 1`.",
            ],
            Self::WrongOffset => &[
                "wrong-offset",
                "The number added to the secret is not 1",
                "`nextInt(100)` gives 0 to 99, so add exactly 1: `nextInt(100) + 1`.",
            ],
            Self::WrongSeed => &[
                "wrong-seed",
                "Random is not given the seed as it was typed",
                "Pass the seed to `Random` without changing it: `new Random(seed)`.",
            ],
            Self::SeedAsSecret => &[
                "seed-as-secret",
                "The guesses are compared with the seed",
                "Compare each guess with the number that `nextInt(100) + 1` gave, not with the seed.",
            ],
            Self::WrongSecret => &[
                "wrong-secret",
                "The secret is the wrong number",
                "It must be the first `nextInt(100) + 1` of `new Random(seed)`. Compare that with your program.",
            ],
            Self::SameHint => &[
                "same-hint",
                "Every wrong guess gets the same hint",
                "Compare your two hints: one condition must use `<` and the other `>`, and they must print \
                 different text.",
            ],
            Self::HintAlwaysPrinted => &[
                "hint-always-printed",
                "One hint is printed for every guess",
                "No `if` controls that `println`. Look for a `;` right after `if (…)`, or a missing `else`.",
            ],
            Self::HintOnWin => &[
                "hint-on-win",
                "The right guess gets a hint",
                "Give a hint only when `guess < secret` or `guess > secret`, and never when they are equal.",
            ],
            Self::LoopEndsEarly => &[
                "loop-ends-early",
                "The game ends too early",
                "Look at your loop's condition, and at any `break`. It must go on for as long as `guess != secret`.",
            ],
            Self::EndlessLoop => &[
                "endless-loop",
                "The program does not stop when it should",
                "The loop must read a new guess each time it repeats, and the right guess must end it. Look \
                 for a `;` right after `while (…)` too.",
            ],
            Self::ExtraRead => &[
                "extra-read",
                "Some guesses are read and then ignored",
                "Each `nextInt()` on the `Scanner` takes another number. Call it once for each prompt, and answer that guess.",
            ],
            Self::WrongAnswer => &[
                "wrong-answer",
                "A guess gets the wrong answer",
                "The output does not show why. Follow your program by hand with this seed and guess.",
            ],
            Self::PromptAfterRead => &[
                "prompt-after-read",
                "The prompt comes after its read",
                "Print the prompt first, and then call `nextInt()`.",
            ],
            Self::ColourCodes => &[
                "colour-codes",
                "The output holds colour codes",
                "They do not show on a screen, but the output must be exact. Remove each `\\u001B[…` or `\\033[…`.",
            ],
            Self::WrongBound => &[
                "wrong-bound",
                "The number given to nextInt is not 100",
                "Any other number there gives a completely different secret. Write exactly `nextInt(100) + 1`.",
            ],
            Self::ExtraDraw => &[
                "extra-draw",
                "The secret is not the first random number",
                "Every call to `nextInt` uses up a random number, even one inside a `println`. Call it once, \
                 and keep the result in a variable.",
            ],
            Self::ScaledDouble => &[
                "scaled-double",
                "The secret comes from nextDouble",
                "Multiplying a `double` gives different numbers from the same seed. Write exactly `nextInt(100) + 1`.",
            ],
            Self::Remainder => &[
                "remainder",
                "The secret comes from a remainder",
                "`nextInt() % 100` gives different numbers from the same seed. Write exactly `nextInt(100) + 1`.",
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
                "Start the counter at 0, and add 1 for each guess, including the winning one.",
            ],
            Self::SecretPrinted => &[
                "secret-printed",
                "The program gives the secret away",
                "The player must not see the secret. Remove the `println` that shows it.",
            ],
            Self::Crashed => &[
                "crashed",
                "The program crashed",
                "In the error, the first line that names your file gives the line number to look at.",
            ],
            Self::PromptNewline => &[
                "prompt-newline",
                "There is a new line after a prompt",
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
                "The output must match exactly, so even a friendly extra message is wrong. Remove the \
                 `print` or `\\n` that prints this.",
            ],
        }
    }
}

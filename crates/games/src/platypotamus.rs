//! Platypotamus: three games in a row, which is also the daily run.

use sameseed_base::icon::Icon;

use super::{Kind, Stages, Unit, hangman::HANGMAN, mastermind::MASTERMIND, scramble::SCRAMBLE};

pub static PLATYPOTAMUS: Kind = Kind {
    name: "platypotamus",
    title: "Platypotamus",
    summary: "Three games in a row, on fifteen lives.",
    icon: Icon {
        tint: "M7 32c0-9 34-9 34 0s-34 9-34 0",
        ink: "M7 32c0-9 34-9 34 0s-34 9-34 0m4-4C8 6 40 6 37 28M14 16C7 9 16 5 18 13m16 3c7-7-2-11-4-3M19 20h.1m10 0h.1\
             M19 30v2m10-2v2",
    },
    rules: &[
        "Hangman, Scramble and Mastermind in a row, on fifteen lives. Each miss, wrong guess or hint costs one.",
    ],
    unit: Unit::Lives,
    limit: |_| Some(15),
    settings: &[],
    own: None,
    needs_words: true,
    stages: Stages::Several(&[&HANGMAN, &SCRAMBLE, &MASTERMIND]),
};

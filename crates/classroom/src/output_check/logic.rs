//! The ways in which programs answer guesses and end their loop, right and wrong.

use sameseed_base::guess::Clue;

use super::Mistake::{self, *};

/// What a program does with one guess: `H`, `L` and `W` print the hints and the win, and `.` ends the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reaction(&'static str);

impl Reaction {
    pub(super) fn replies(self) -> impl Iterator<Item = Clue> {
        self.0.bytes().filter_map(|mark| match mark {
            b'H' => Some(Clue::Higher),
            b'L' => Some(Clue::Lower),
            b'W' => Some(Clue::Correct),
            _ => None,
        })
    }

    pub(super) fn ends(self) -> bool {
        self.0.ends_with('.')
    }
}

/// The reactions to a guess below, at and above the secret.
type Reactions = [&'static str; 3];

#[derive(Clone, Copy, Debug)]
pub(super) struct Logic {
    pub mistakes: &'static [Mistake],
    /// An estimate of how common this logic is, where the right one has 1. It only ranks the logics that fit.
    pub weight: f64,
    /// The sentence that describes the last of `mistakes` to the student.
    pub evidence: &'static str,
    reactions: Reactions,
    /// The index of one guess that is treated differently, and the reactions to it.
    exception: Option<(usize, Reactions)>,
    /// The index of the first guess that the program uses, and the step from each to the next.
    reads: (usize, usize),
}

const RIGHT: Reactions = ["H", "W.", "L"];
const PLAIN: Logic =
    Logic { mistakes: &[], weight: 1.0, evidence: "", reactions: RIGHT, exception: None, reads: (0, 1) };

/// A set of mistakes, the sentence that describes them, and each form that they take with its weight.
type Family = (&'static [Mistake], &'static str, &'static [(f64, Reactions)]);

static FAMILIES: [Family; 15] = [
    (
        &[HintsSwapped],
        "It says higher where it should say lower, and the other way round.",
        &[(0.08, ["L", "W.", "H"])],
    ),
    (
        &[HintOnWin],
        "The right guess gets the hint to go higher. That happens when the condition has `<=` instead of `<`.",
        &[
            (0.03, ["H", "HW.", "L"]),
            (0.003, ["H", "WH.", "L"]),
            (0.01, ["H", "H.", "L"]),
            (0.01, ["H", "H", "L"]),
        ],
    ),
    (
        &[HintOnWin],
        "The right guess gets the hint to go lower. That happens when the condition has `>=` instead of `>`, \
         or when the hint is in a plain `else`.",
        &[
            (0.04, ["H", "LW.", "L"]),
            (0.003, ["H", "WL.", "L"]),
            (0.01, ["H", "L.", "L"]),
            (0.01, ["H", "L", "L"]),
        ],
    ),
    (
        &[HintsSwapped, HintOnWin],
        "The right guess gets a hint too.",
        &[(0.002, ["L", "HW.", "H"]), (0.002, ["L", "LW.", "H"])],
    ),
    (&[SameHint], "Guesses above the secret are told to go higher too.", &[(0.02, ["H", "W.", "H"])]),
    (&[SameHint], "Guesses below the secret are told to go lower too.", &[(0.015, ["L", "W.", "L"])]),
    (
        &[HintAlwaysPrinted],
        "It says to go higher whatever the guess, even when it also says lower.",
        &[
            (0.01, ["H", "HW.", "HL"]),
            (0.004, ["H", "W.", "HL"]),
            (0.003, ["H", "HW.", "LH"]),
            (0.003, ["H", "W.", "LH"]),
        ],
    ),
    (
        &[HintAlwaysPrinted],
        "It says to go lower whatever the guess, even when it also says higher.",
        &[
            (0.01, ["HL", "LW.", "L"]),
            (0.004, ["HL", "W.", "L"]),
            (0.003, ["LH", "LW.", "L"]),
            (0.003, ["LH", "W.", "L"]),
        ],
    ),
    (
        &[LoopEndsEarly],
        "The first guess above the secret ends the game.",
        &[
            (0.015, ["H", "W.", "LW."]),
            (0.01, ["H", "W.", "L."]),
            (0.004, ["H", "W.", "W."]),
            (0.004, ["H", "W.", "."]),
        ],
    ),
    (
        &[LoopEndsEarly],
        "The first guess below the secret ends the game.",
        &[
            (0.01, ["HW.", "W.", "L"]),
            (0.01, ["H.", "W.", "L"]),
            (0.004, ["W.", "W.", "L"]),
            (0.004, [".", "W.", "L"]),
        ],
    ),
    (
        &[LoopEndsEarly],
        "The first guess ends the game, right or wrong.",
        &[
            (0.02, ["HW.", "W.", "LW."]),
            (0.02, ["H.", "W.", "L."]),
            (0.004, ["W.", "W.", "W."]),
            (0.004, [".", "W.", "."]),
        ],
    ),
    (&[EndlessLoop], "The right guess gets no answer, and it asks again.", &[(0.015, ["H", "", "L"])]),
    (
        &[MissingLine],
        "Guesses on one side of the secret get no hint.",
        &[(0.02, ["", "W.", "L"]), (0.02, ["H", "W.", ""])],
    ),
    (&[MissingLine], "Wrong guesses get no hint.", &[(0.005, ["", "W.", ""])]),
    (&[MissingLine], "The right guess gets no `GOT IT` line.", &[(0.02, ["H", ".", "L"])]),
];

impl Logic {
    pub(super) const RIGHT: Self = PLAIN;
    /// Stands for every program that ends without asking for a guess.
    pub(super) const NEVER_STARTS: Self = Self {
        mistakes: &[LoopEndsEarly],
        weight: 0.015,
        evidence: "It ends without reading a single guess.",
        ..PLAIN
    };

    /// Every known logic. `longest` is the most guesses in any run, which may be a limit that the program imposes.
    pub(super) fn all(longest: usize) -> Vec<Self> {
        let mut all = vec![Self::RIGHT];
        for &(mistakes, evidence, forms) in &FAMILIES {
            all.extend(forms.iter().map(|&(weight, reactions)| Self {
                mistakes,
                weight,
                evidence,
                reactions,
                ..PLAIN
            }));
        }
        let rereads = Self {
            mistakes: &[ExtraRead],
            weight: 0.005,
            evidence: "Your program seems to read some guesses and then ignore them.",
            ..PLAIN
        };
        all.extend([(1, 1), (0, 2), (1, 2)].map(|reads| Self { reads, ..rereads }));
        all.push(Self { exception: Some((0, ["", "", ""])), weight: 0.01, ..rereads });
        let evidence = "Every answer fits the first guess. The later guesses seem to be read, but not \
            stored in the variable.";
        all.push(Self { reads: (0, 0), weight: 0.015, evidence, ..rereads });
        if longest > 1 {
            all.extend([["H.", "W.", "L."], ["HW.", "W.", "LW."], ["W.", "W.", "W."], [".", "W.", "."]].map(
                |last| Self {
                    mistakes: &[LoopEndsEarly],
                    weight: if last[0] == "W." { 0.0005 } else { 0.004 },
                    evidence: "Its hints are right, but it ends before the secret is guessed.",
                    exception: Some((longest - 1, last)),
                    ..PLAIN
                },
            ));
        }
        all
    }

    /// The reaction to each guess that the program uses, until its loop ends.
    pub(super) fn play(
        &self,
        secrets: impl Iterator<Item = i32>,
        guesses: &[i32],
    ) -> impl Iterator<Item = Reaction> {
        let (first, step) = self.reads;
        let guesses = (0..guesses.len()).map_while(move |turn| guesses.get(first + turn * step));
        guesses.zip(secrets).enumerate().scan(false, move |has_ended, (index, (guess, secret))| {
            let reactions =
                self.exception.filter(|&(at, _)| at == index).map_or(self.reactions, |(_, own)| own);
            let reaction = Reaction(reactions[(guess.cmp(&secret) as i8 + 1) as usize]);
            (!std::mem::replace(has_ended, reaction.ends())).then_some(reaction)
        })
    }
}

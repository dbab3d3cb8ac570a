//! What a run did, ignoring its wording: its replies to each guess, and how it ended.

use std::{iter::repeat, ops::RangeInclusive};

use sameseed_base::guess::{Clue, secret};

use super::{Mistake, OutputFinding, logic::Logic, report::excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The program ended without asking for a guess.
    Unplayed,
    /// The program ended by itself.
    Over,
    /// The program was waiting for another guess.
    Asking,
    /// The program asked for another guess after the win.
    GoesOn,
    /// The program crashed or was stopped, or the paste is incomplete.
    Unknown,
}

pub(super) struct Behaviour {
    pub seed: i32,
    /// All the guesses of the input, including any that the program never read.
    pub guesses: Vec<i32>,
    /// The replies to each guess. `None` is a hint whose direction could not be read.
    pub turns: Vec<Vec<Option<Clue>>>,
    pub ending: Ending,
    /// Whether a grader launched the run, in which case the program was not edited before the next one.
    pub is_scripted: bool,
}

impl Behaviour {
    pub(super) fn is_right(&self) -> bool {
        self.fits(&Logic::RIGHT, repeat(secret(self.seed)))
    }

    /// Whether a program with this logic and these secrets would give every reply of the run, and end in the same way.
    pub(super) fn fits(&self, logic: &Logic, mut secrets: impl Iterator<Item = i32>) -> bool {
        if self.ending == Ending::Unplayed {
            // Most programs start with `guess = 0`, so a secret of 0 counts as guessed already.
            return logic.mistakes.is_empty() && secrets.next() == Some(0);
        }
        let mut reactions = logic.play(secrets, &self.guesses);
        let mut has_ended = false;
        for seen in &self.turns {
            match reactions.next() {
                Some(reaction) if are_same(seen, reaction.replies()) => has_ended = reaction.ends(),
                _ => return false,
            }
        }
        match self.ending {
            Ending::Over => has_ended,
            Ending::Asking => !has_ended,
            Ending::GoesOn => !logic.mistakes.contains(&Mistake::LoopEndsEarly),
            Ending::Unplayed | Ending::Unknown => true,
        }
    }

    /// The secrets that agree with the last reply to every guess. Empty if the replies contradict each other.
    pub(super) fn possible_secrets(&self, swaps_hints: bool) -> RangeInclusive<i32> {
        let meant = |clue| if swaps_hints { Clue::opposite(clue) } else { clue };
        let answers = (self.guesses.iter().zip(&self.turns))
            .filter_map(|(&guess, replies)| Some((guess, meant((*replies.last()?)?))));
        answers.fold(i32::MIN..=i32::MAX, |possible, (guess, clue)| clue.narrow(possible, guess))
    }

    /// A sentence that compares the right secret with the one that the run seems to have.
    pub(super) fn contrast(&self, swaps_hints: bool) -> String {
        let apparent = match self.possible_secrets(swaps_hints).into_inner() {
            _ if self.ending == Ending::Unplayed => {
                "it ends before any guess, as if the secret were 0".into()
            }
            (low, high) if low > high => "its hints do not fit any single secret".into(),
            (low, high) if low == high => format!("it plays as if the secret were {low}"),
            (i32::MIN, i32::MAX) => "it does not accept that number".into(),
            (i32::MIN, high) => format!("it plays as if the secret were {high} or less"),
            (low, i32::MAX) => format!("it plays as if the secret were {low} or more"),
            (low, high) => format!("it plays as if the secret were from {low} to {high}"),
        };
        let (seed, right) = (self.seed, secret(self.seed));
        format!("For seed {seed} your program's secret should be {right}, but {apparent}.")
    }

    /// Describes the first reply that differs from a right program's, without naming a cause.
    pub(super) fn first_difference(&self) -> OutputFinding {
        let (seed, right) = (self.seed, secret(self.seed));
        let mut turns = (1..).zip(self.guesses.iter().zip(&self.turns));
        let Some((number, (&guess, seen))) =
            turns.find(|(_, (guess, seen))| !are_same(seen, [Clue::of(right, **guess)].into_iter()))
        else {
            let evidence =
                format!("For seed {seed} your program ends before the secret, {right}, is guessed.");
            return OutputFinding::proven(Mistake::LoopEndsEarly, evidence);
        };
        let name = |reply: &Option<Clue>| match reply {
            Some(Clue::Higher) => "“higher”",
            Some(Clue::Lower) => "“lower”",
            Some(Clue::Correct) => "the winning message",
            None => "a hint",
        };
        let (mistake, got) = match &seen[..] {
            [] => (Mistake::MissingLine, "no answer".into()),
            _ => (Mistake::WrongAnswer, seen.iter().take(3).map(name).collect::<Vec<_>>().join(" and ")),
        };
        let expected = excerpt(&Clue::of(right, guess).text(number));
        OutputFinding::proven(
            mistake,
            format!(
                "For seed {seed} the secret is {right}, so the guess {guess} should get {expected}. It gets {got}."
            ),
        )
    }
}

fn are_same(seen: &[Option<Clue>], mut replies: impl Iterator<Item = Clue>) -> bool {
    let is_next = |seen: &Option<Clue>| {
        replies.next().is_some_and(|reply| seen.map_or(reply != Clue::Correct, |seen| seen == reply))
    };
    seen.iter().all(is_next) && replies.next().is_none()
}

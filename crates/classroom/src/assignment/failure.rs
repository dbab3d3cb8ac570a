//! Says why a run did not pass, and whether that is the program's fault.

use sameseed_machine::{Limit, Outcome, Place};

use super::{Assignment, Case, Comparison, Help, State, comparison::Mismatch, steps_text, trial::Trial};

pub const OUT_OF_MEMORY: &str = "The program needs more than the 256 MB of memory that we can give it. Look for a \
    very large array, or a list that never stops growing.";

/// What went wrong in a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Difference,
    Crash,
    MoreInput,
    EndlessOutput,
    TimeLimit,
    StackOverflow,
    /// The check does not compile with the program, which lacks a method or has it with another signature.
    Signature,
    /// The output differs, but a right program may use its random numbers in another way.
    OtherDraws,
    /// Whether the output is right depends on an order that Java leaves to chance.
    ArbitraryOrder,
    /// The program needs more memory than we give it, which a JDK might have.
    Memory,
    /// We cannot run the program as its author could.
    Unsupported,
}

impl Fault {
    pub fn state(self) -> State {
        match self {
            Self::OtherDraws | Self::ArbitraryOrder | Self::Memory | Self::Unsupported => State::Inconclusive,
            _ => State::Failed,
        }
    }
}

/// Why a case did not pass.
pub struct Failure {
    pub fault: Fault,
    /// The line of source at which the fault showed, if it is known.
    pub place: Option<Place>,
    /// One or more sentences that explain it to the student.
    pub problem: String,
}

impl Failure {
    /// Returns `None` if the run passes.
    pub fn of(
        assignment: &Assignment,
        case: &Case,
        trial: &Trial,
        mismatch: Option<&Mismatch>,
    ) -> Option<Self> {
        let ending = abnormal_ending(trial, assignment.time_limit, assignment.help != Help::Case);
        let is_exact =
            case.is_run() && matches!(assignment.comparison, Comparison::Exact | Comparison::Verbatim);
        // A wrong output comes before a crash or a limit, which may only be a result of the same mistake.
        let difference = mismatch
            .filter(|mismatch| ending.is_none() || is_exact && mismatch.at < trial.output.len())
            .map(|mismatch| Self {
                fault: Fault::Difference,
                place: trial.printer(mismatch.at),
                problem: mismatch.problem.clone(),
            });
        let failure = if may_draw_differently(assignment, case, trial) {
            // With other random numbers a game goes differently, and the case's input may then not fit it.
            let is_input_unfit =
                matches!(trial.exception(), Some("InputMismatchException" | "NumberFormatException"));
            match ending {
                Some(ending) if ending.fault != Fault::MoreInput && !is_input_unfit => ending,
                ending => other_draws(difference.or(ending)?, case, trial),
            }
        } else {
            difference.or(ending)?
        };
        Some(match &trial.doubt {
            Some(doubt) => {
                Self { fault: Fault::Unsupported, problem: format!("{} {doubt}", failure.problem), ..failure }
            }
            None => failure,
        })
    }

    pub fn arbitrary_order(place: Option<Place>) -> Self {
        let problem = "The order of this output can change from one computer to another, so we cannot tell \
            whether it is right. That happens with `Set.of`, and with a `HashMap` whose keys are enums or \
            objects. Use a `TreeMap`, a `TreeSet` or a list instead.";
        Self { fault: Fault::ArbitraryOrder, place, problem: problem.into() }
    }
}

/// A program that uses no random number and no clock cannot be right where the solution's output is random.
fn may_draw_differently(assignment: &Assignment, case: &Case, trial: &Trial) -> bool {
    !assignment.prescribes_draws
        && !case.draws.is_empty()
        && (trial.first_draw.is_some() || trial.has_read_clock)
}

/// The message mentions random numbers only if the program's calls for them differ from the solution's. With the same
/// calls the case is still inconclusive, because `6 - nextInt(6)` is as good a die as `nextInt(6) + 1`.
fn other_draws(failure: Failure, case: &Case, trial: &Trial) -> Failure {
    let cause = if trial.draws == case.draws {
        "But the result depends on chance, so a correct program could do this too. Check it against the task \
         yourself."
    } else {
        "But the program gets its random numbers in a different way from the teacher's, so we cannot compare \
         the results. Check it against the task yourself."
    };
    Failure { fault: Fault::OtherDraws, problem: format!("{} {cause}", failure.problem), ..failure }
}

/// Describes a run that crashed, met a limit or needed something unsupported. Returns `None` if it finished normally.
pub fn abnormal_ending(trial: &Trial, time_limit: u64, names_lines: bool) -> Option<Failure> {
    let named = |noun: &str, place: Option<Place>| match place.filter(|_| names_lines) {
        Some(place) => format!("The {noun} on line {}", place.line),
        None => format!("A {noun}"),
    };
    let (fault, place, problem) = match &trial.outcome {
        Outcome::Finished { .. } => return None,
        Outcome::Crashed(crash) => match trial.exception().unwrap_or_default() {
            "StackOverflowError" => {
                let place = crash.repeated_call();
                let problem = " repeats until the stack overflows. The method needs a base \
                    case that stops the recursion.";
                (Fault::StackOverflow, place, named("call", place) + problem)
            }
            "OutOfMemoryError" => (Fault::Memory, crash.place, OUT_OF_MEMORY.into()),
            "NoSuchElementException" | "NumberFormatException" | "NullPointerException"
                if trial.unanswered.is_some() =>
            {
                let problem =
                    "The program asks for more input than this case gives it. Check how many times it reads.";
                (Fault::MoreInput, crash.place, problem.into())
            }
            name => (Fault::Crash, crash.place, format!("The program crashed with `{name}`.")),
        },
        Outcome::Uncompiled(error) => (Fault::Signature, None, error.message.clone()),
        Outcome::Unsupported { message, place } => {
            (Fault::Unsupported, *place, format!("Not supported here: {message}"))
        }
        Outcome::Stopped { limit: Some(Limit::Output), place, .. } => (
            Fault::EndlessOutput,
            *place,
            "The program never stops printing. Look for a loop that does not end.".into(),
        ),
        Outcome::Stopped { place, .. } if trial.is_surely_endless => (
            Fault::TimeLimit,
            *place,
            named("loop", *place)
                + " never ends, because nothing inside it can make it stop. Check its condition.",
        ),
        Outcome::Stopped { place, is_in_loop, .. } => {
            let culprit = named(if *is_in_loop { "loop" } else { "call" }, *place);
            (
                Fault::TimeLimit,
                *place,
                format!(
                    "{culprit} was still running at the time limit of {}. Check that it can end.",
                    steps_text(time_limit)
                ),
            )
        }
    };
    Some(Failure { fault, place, problem })
}

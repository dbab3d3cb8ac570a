//! The moves that the user can make through a run, and the steps that they lead to.

use sameseed_machine::{
    Place, Status, Stream, Verdict,
    debug::{Cell, Debugger},
};
use serde::{Deserialize, Serialize};

use super::{scene::pictured_step, subject::shown_case};
use crate::{
    assignment::{Assignment, Case, CaseKind, CaseResult, Kind, State, TestName},
    playground::report::shortened,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The first statement of `main`.
    Main,
    Step(u64),
    Forward,
    Back,
    Over,
    Out,
    /// The next breakpoint, or else the end.
    Continue,
    /// The step that last set a value. The text is the value's name.
    LastWrite(Cell, String),
    /// The step that printed the console's text that was chosen.
    Printer(u64),
    Failure(Failure),
    /// The last time that a line ran before a failure.
    LineBefore(Place, Failure),
}

/// How a run went wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// It crashed, did not end, or ended too soon.
    Ending,
    /// It printed `actual`, which is wrong from this byte on.
    Output { actual: String, wrong_from: usize },
    /// A call gave the wrong value.
    Value,
    /// A test failed. An empty title stands for any test of the method.
    Test { class: String, method: String, title: String },
}

impl Goal {
    /// Where to open one of an assignment's cases.
    pub fn for_case(assignment: &Assignment, result: &CaseResult) -> Self {
        Self::for_known_case(shown_case(assignment, result), result)
    }

    pub(crate) fn for_known_case(case: Option<&Case>, result: &CaseResult) -> Self {
        Self::Failure(match (case.map(|case| &case.kind), result.first_difference) {
            (Some(CaseKind::Test(TestName { class, method, .. })), _) => {
                Failure::Test { class: class.clone(), method: method.clone(), title: String::new() }
            }
            _ if result.state != State::Failed => return Self::Main,
            _ if result.was_stopped || !result.stack_trace.is_empty() => Failure::Ending,
            (_, Some([_, wrong_from])) => Failure::Output { actual: result.actual.clone(), wrong_from },
            _ if result.kind == Kind::Call => Failure::Value,
            _ => Failure::Ending,
        })
    }

    /// Moves a goal that is a failure back to this line.
    pub fn at_line(self, line: Option<Place>) -> Self {
        match (self, line) {
            (Self::Failure(failure), Some(line)) => Self::LineBefore(line, failure),
            (goal, _) => goal,
        }
    }

    /// Whether it makes the moves before it pointless.
    pub fn is_absolute(&self) -> bool {
        matches!(
            self,
            Self::Main | Self::Step(_) | Self::Printer(_) | Self::Failure(_) | Self::LineBefore(..)
        )
    }

    /// The step that it leads to, with a sentence that says why, or `None` if that depends on what is not recorded yet.
    /// The step after the last stands for the end of the run.
    pub(super) fn find(
        &self,
        debugger: &mut Debugger,
        from: u64,
        breakpoints: &[Place],
    ) -> Option<(u64, String)> {
        let (end, is_whole) = (debugger.step_count(), *debugger.status() != Status::Running);
        let found = match self {
            Self::Main => debugger.first_step_of_main().or(is_whole.then_some(0)),
            Self::Step(step) => Some(*step),
            Self::Forward => Some(from + 1),
            Self::Back => Some(from.saturating_sub(1)),
            Self::Over => debugger.step_over(from),
            Self::Out => debugger.step_out(from),
            Self::Continue => debugger.next_breakpoint(from, breakpoints),
            Self::Printer(step) => return Some((*step, "This line prints the text that you chose.".into())),
            Self::LastWrite(cell, name) => {
                let shown = pictured_step(debugger, from);
                return Some(match debugger.last_write(shown, *cell) {
                    Some(step) => (step, format!("This line sets `{name}`.")),
                    None => (from, format!("`{name}` has had this value since the first step.")),
                });
            }
            Self::Failure(failure) => {
                return is_whole.then(|| failure.find(debugger).unwrap_or((end, String::new())));
            }
            Self::LineBefore(line, failure) => {
                let (failed, reason) =
                    is_whole.then(|| failure.find(debugger).unwrap_or((end, String::new())))?;
                // A statement's step comes before those of the methods that it calls.
                let last = debugger.step_over(failed).unwrap_or(end).max(failed + 1) - 1;
                let found = debugger.last_breakpoint(last, *line);
                return Some(found.map_or((failed, reason), |step| {
                    (step, "This is the last time that this line runs before the case goes wrong.".into())
                }));
            }
        };
        found.filter(|&step| step < end).or(is_whole.then_some(end)).map(|step| (step, String::new()))
    }
}

impl Failure {
    pub(crate) fn find(&self, debugger: &Debugger) -> Option<(u64, String)> {
        let last = debugger.step_count().checked_sub(1)?;
        let wrong_value = || (last, "The call ends here, and its result is not the expected one.".into());
        match self {
            Self::Ending => None,
            Self::Value => Some(wrong_value()),
            Self::Output { actual, wrong_from } => match printer(debugger, actual, *wrong_from) {
                Printer::Step(step) => {
                    Some((step, "This line prints the first text that is not as expected.".into()))
                }
                Printer::Missing => None,
                Printer::NotOutput => Some(wrong_value()),
            },
            Self::Test { class, method, title } => {
                let named = debugger.tests().iter().filter(|test| {
                    (&test.result.class, &test.result.method) == (class, method)
                        && (title.is_empty() || test.result.title() == *title)
                });
                let test = named.min_by_key(|test| !matches!(test.result.verdict, Verdict::Failed(_)))?;
                Some(match &test.result.verdict {
                    _ if test.first_step > test.last_step => {
                        (test.last_step, "This test runs no line of your code.".into())
                    }
                    Verdict::Failed(failure) => {
                        let message = shortened(&failure.summary().replace('`', "'"));
                        (test.last_step, format!("The test fails after it comes here: {message}"))
                    }
                    _ => (test.first_step, "The test starts here.".into()),
                })
            }
        }
    }
}

enum Printer {
    Step(u64),
    /// All that was printed is right, and more should have followed.
    Missing,
    /// The text is not the run's output, but a call's value.
    NotOutput,
}

/// A check may show only the end of the output, and may add or drop spaces, so the texts are compared without spaces.
fn printer(debugger: &Debugger, actual: &str, wrong_from: usize) -> Printer {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let pieces = debugger.printed(u64::MAX).iter().filter(|piece| piece.stream == Some(Stream::Out));
    let (mut output, mut ends) = (String::new(), Vec::new());
    for piece in pieces {
        output += &squeezed(&piece.text);
        ends.push((output.len(), piece.step));
    }
    let Some(start) = output.rfind(&squeezed(actual)) else { return Printer::NotOutput };
    let right = start + squeezed(actual.get(..wrong_from).unwrap_or(actual)).len();
    // If a space or a line's end is what is wrong, the text before it was printed by the same statement, as a rule.
    let is_space = actual.get(wrong_from..).is_some_and(|rest| rest.starts_with(char::is_whitespace));
    let found = ends.into_iter().find(|&(end, _)| end + usize::from(is_space) > right);
    found.map_or(Printer::Missing, |(_, step)| Printer::Step(step))
}

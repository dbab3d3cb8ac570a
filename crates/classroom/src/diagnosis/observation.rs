//! What can be said of a failure without a fix: the compiler's warnings, code that is still to write, the method whose
//! calls fail, and where the wrong value comes from.

use sameseed_compiler::{
    source::SourceFile,
    syntax::tree::{Method, StatementKind},
};
use sameseed_machine::{Outcome, Place, compile_with};

use super::{origin::Origin, survey::Survey};
use crate::{
    assignment::{
        Assignment, Basis, Finding, Kind, State,
        examiner::Attempt,
        failure::Fault,
        materials::names_in,
        part::{Part, Sources},
    },
    declarations::{Class, Declarations},
};

const NO_FIX: &str = "We could not find a quick fix.";
const STEP_THROUGH: &str = "There may be several mistakes, or a step that is still to write. Step through the case, and compare \
                            each value with what you expect.";
/// What a method returns until it has been written.
const PLACEHOLDERS: [&str; 9] = ["0", "0.0", "0L", "-1", "false", "true", "null", "\"\"", "' '"];

pub struct Observer<'a> {
    assignment: &'a Assignment,
    files: &'a [SourceFile],
    declarations: Declarations<'a>,
}

impl<'a> Observer<'a> {
    pub fn new(assignment: &'a Assignment, files: &'a [SourceFile]) -> Self {
        Self { assignment, files, declarations: Declarations::of(files) }
    }

    /// A finding that no small edit could improve on: a method that is as the starter had it, or a missing `toString`.
    pub fn missing_code(&self, attempt: &Attempt) -> Option<Finding> {
        let starter = Declarations::of(&self.assignment.materials.starter);
        let is_in_starter = |method: &Method| {
            let is_same =
                |class, other: &Method| other.name.text == method.name.text && is_stub(class, other);
            starter.classes().any(|class| class.methods().any(|other| is_same(class, other)))
        };
        self.stubs(attempt)
            .find(|method| is_in_starter(method))
            .map(stub)
            .or_else(|| self.missing_to_string(attempt))
    }

    /// The methods that a case uses, and that do nothing yet.
    fn stubs<'b>(&'b self, attempt: &'b Attempt) -> impl Iterator<Item = &'b Method> {
        let Attempt { visited, result, .. } = attempt;
        let line = |place: &Place| {
            self.files.get(usize::from(place.file.0))?.text.lines().nth(place.line as usize - 1)
        };
        let is_used =
            move |method: &Method| match method.body.as_ref().and_then(|body| body.statements.first()) {
                Some(first) => visited.contains(&first.span.into()),
                // An empty method has no line to trace.
                None => {
                    (visited.iter().filter_map(line).chain([&*result.name, &result.code]).flat_map(names_in))
                        .any(|name| name == &*method.name.text)
                }
            };
        let methods =
            self.declarations.classes().flat_map(|class| class.methods().map(move |method| (class, method)));
        methods
            .filter(move |&(class, method)| is_stub(class, method) && is_used(method))
            .map(|(_, method)| method)
    }

    fn missing_to_string(&self, attempt: &Attempt) -> Option<Finding> {
        let is_printed = |class: &Class| {
            let address = format!("{}@", class.name());
            attempt.result.actual.contains(&address) && !attempt.result.expected.contains(&address)
        };
        let class = self.declarations.classes().find(is_printed)?;
        let (name, misspelt) =
            (class.name(), class.methods().find(|method| method.name.text.eq_ignore_ascii_case("toString")));
        let advice = match misspelt {
            Some(method) => format!(
                "Java does not use your `{}`. Its heading must be exactly `public String toString()`.",
                method.name.text
            ),
            None => {
                format!("Give `{name}` a method `public String toString()` that returns the text to show.")
            }
        };
        Some(Finding {
            place: Some(misspelt.map_or(class.tree.name.span, |method| method.name.span).into()),
            evidence: format!(
                "A `{name}` is shown as `{name}@` and a code, because its class has no `toString` method."
            ),
            advice,
            ..Finding::new("missing-to-string", "A class has no toString", Basis::Code)
        })
    }

    /// The compiler's warnings about the lines that a failed case runs.
    pub fn warnings(&self, survey: &Survey) -> Vec<Finding> {
        let part = survey
            .failed
            .first()
            .and_then(|(index, _)| self.assignment.cases.get(*index))
            .map_or(Part::Runs, Part::of);
        let sources = Sources::new(self.assignment, self.files, part);
        let Ok(program) = compile_with(&sources.files, sources.options(false)) else { return Vec::new() };
        let relevant = program.warnings().iter().filter(|warning| {
            sources.is_own(warning.span.into()) && survey.is_run_by_a_failure(warning.span.into())
        });
        let finding = |warning| {
            let finding = Finding::of_diagnostic(
                "compiler-warning",
                "The compiler warns about a line",
                Basis::Code,
                warning,
            );
            Finding { evidence: format!("Line {}: {}", warning.span.line, finding.evidence), ..finding }
        };
        relevant.map(finding).collect()
    }

    /// `attempt` is that of the first failed case, which has this index.
    pub fn best(&self, survey: &Survey, index: usize, attempt: &Attempt) -> Finding {
        if let Some(method) = self.stubs(attempt).next().filter(|method| !method.parameters.is_empty()) {
            return Finding { basis: Basis::Observation, ..stub(method) };
        }
        // A method's calls may fail only because it uses another whose own calls fail, so start with that one.
        let is_inner = |inner: &Attempt| {
            let (group, is_run) = (&*inner.result.group, |place: &Place| self.method_name(*place));
            inner.result.kind == Kind::Call
                && attempt.visited.iter().filter_map(is_run).any(|name| name == group)
        };
        let inner = survey
            .failed
            .iter()
            .filter(|(_, other)| is_inner(other) && other.result.group != attempt.result.group);
        let inner = inner.min_by_key(|(_, other)| (other.result.is_hidden, other.visited.len()));
        let (index, attempt) = inner.map_or((index, attempt), |(index, other)| (*index, other));

        let mut finding = Finding { case: Some(index), ..symptom(attempt) };
        if attempt.fault == Some(Fault::Difference)
            && let Some(origin) = Origin::of(self.assignment, self.files, index, attempt)
        {
            (finding.place, finding.evidence) = (Some(origin.place), format!("{NO_FIX} {origin}"));
        }
        let method = &attempt.result.group;
        if attempt.result.kind == Kind::Call && attempt.fault == Some(Fault::Difference) && !method.is_empty()
        {
            (finding.mistake, finding.title) = ("wrong-method".into(), "A method gives wrong results".into());
            finding.evidence =
                format!("The calls of `{method}` fail. {}", finding.evidence).trim_end().into();
        }
        finding
    }

    fn method_name(&self, place: Place) -> Option<&str> {
        Some(&self.declarations.method_at(place)?.name.text)
    }
}

fn is_stub(class: Class, method: &Method) -> bool {
    let Some(body) = method.body.as_ref().filter(|_| &*method.name.text != "main") else { return false };
    match &body.statements[..] {
        [] => method.result.is_some() || !method.parameters.is_empty(),
        [only] => match &only.kind {
            StatementKind::Return(Some(value)) => PLACEHOLDERS.contains(&class.text(value.span)),
            StatementKind::Throw(_) => true,
            _ => false,
        },
        _ => false,
    }
}

fn stub(method: &Method) -> Finding {
    let name = &method.name.text;
    Finding {
        place: Some(method.name.span.into()),
        evidence: format!(
            "The case that fails uses `{name}`, on line {}, which does no work yet.",
            method.name.span.line
        ),
        advice: format!("Write the body of `{name}` next. The task says what it must do."),
        ..Finding::new("stub", "A method is not written yet", Basis::Code)
    }
}

pub fn while_searching(finding: &Finding) -> Finding {
    Finding {
        evidence: finding.evidence.replace(NO_FIX, "We have not found a quick fix yet."),
        ..finding.clone()
    }
}

/// Describes what went wrong, and where it showed.
pub fn symptom(attempt: &Attempt) -> Finding {
    let is_after_output =
        attempt.mismatch.as_ref().is_some_and(|mismatch| mismatch.at >= attempt.trial.output.len());
    let (mistake, title, event) = match attempt.fault.unwrap_or(Fault::Difference) {
        Fault::Difference if attempt.result.kind != Kind::Run && attempt.place.is_none() => {
            ("difference", "A result differs", "")
        }
        Fault::Signature => ("signature", "A method is missing, or has another signature", ""),
        Fault::Difference if is_after_output => {
            ("difference", "The output differs", "was the last to print anything")
        }
        Fault::Difference => ("difference", "The output differs", "printed the first difference"),
        Fault::Crash => ("crashed", "The program crashed", "is where it crashed"),
        Fault::MoreInput => ("more-input", "The program asks for too much input", "asked for more input"),
        Fault::EndlessOutput => ("endless-output", "The program never stops printing", "was still running"),
        Fault::TimeLimit => ("time-limit", "The program does not finish in time", "was still running"),
        Fault::StackOverflow => {
            ("stack-overflow", "A method keeps calling itself", "has the call that repeats")
        }
        Fault::OtherDraws => {
            ("other-draws", "The result depends on chance", "is where the difference showed")
        }
        Fault::ArbitraryOrder => {
            ("arbitrary-order", "The order of the output can change", "printed that part")
        }
        Fault::Memory => ("limit", "The program needs too much memory", "is where the memory ran out"),
        Fault::Unsupported => {
            ("unsupported", "Not supported here", "needs something that this page cannot run")
        }
    };
    let is_doubt = attempt.result.state == State::Inconclusive;
    let advice = match (&attempt.trial.outcome, attempt.fault) {
        _ if is_doubt => String::new(),
        // The explanation of a crash quotes its message, which may quote the input.
        (Outcome::Crashed(crash), Some(Fault::Crash)) if !attempt.result.is_hidden => {
            [&crash.meaning, &crash.advice].into_iter().flatten().cloned().collect::<Vec<_>>().join(" ")
        }
        _ => STEP_THROUGH.into(),
    };
    let event = attempt.place.map_or_else(String::new, |place| format!("Line {} {event}.", place.line));
    Finding {
        place: attempt.place,
        evidence: if is_doubt { event } else { format!("{NO_FIX} {event}").trim_end().into() },
        advice,
        ..Finding::new(mistake, title, if is_doubt { Basis::Doubt } else { Basis::Observation })
    }
}

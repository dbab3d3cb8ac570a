//! Describes the state of a run in words for a beginner.

use sameseed_base::text::{counted, grouped};
use sameseed_compiler::diagnostic::{Diagnostic, Severity};
use sameseed_machine::{
    Crash, Limit, Limits, MAX_FOLDER_BYTES, MAX_FOLDER_ENTRIES, Outcome, Place, Read, Refusal,
};
use serde::{Deserialize, Serialize};

use crate::project::Project;

const MAX_REMARKS: usize = 20;
const MAX_TRACE_LINES: usize = 6;
const MAX_LINE_LENGTH: usize = 300;
const CRASHED: &str = "Crashed";
const LOOP_ADVICE: &str = "If it should have ended, check that something inside it changes its condition.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    NotRun,
    Running,
    Waiting,
    /// The user is stepping through the run.
    Paused,
    Finished,
    Stopped,
    Failed,
}

impl Phase {
    /// Whether a run is under way.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Running | Self::Waiting | Self::Paused)
    }

    /// The CSS class that shows this phase.
    pub fn class(self) -> &'static str {
        match self {
            Self::NotRun => "not-run",
            Self::Running => "busy",
            Self::Waiting => "waiting",
            Self::Paused => "paused",
            Self::Finished => "finished",
            Self::Stopped => "stopped",
            Self::Failed => "failed",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RemarkKind {
    Problem,
    Warning,
}

impl RemarkKind {
    /// The CSS class that shows this kind of remark.
    pub fn class(self) -> &'static str {
        if self == Self::Problem { "problem" } else { "warning" }
    }
}

/// A message about a line. The page leaves out any empty field, and code stands between backticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub kind: RemarkKind,
    pub place: Option<Place>,
    /// The place in words, such as `Line 3 of Dog.java`.
    pub place_name: String,
    /// Text to show verbatim above the message, such as the line's source or a stack trace.
    pub listing: String,
    pub message: String,
    pub advice: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunReport {
    pub phase: Phase,
    pub headline: String,
    pub remarks: Vec<Remark>,
}

impl RunReport {
    pub fn new(phase: Phase, headline: &str) -> Self {
        Self { phase, headline: headline.into(), remarks: Vec::new() }
    }

    pub fn has_crashed(&self) -> bool {
        self.headline == CRASHED
    }

    pub fn first_problem(&self) -> Option<Place> {
        self.remarks.first().filter(|remark| remark.kind == RemarkKind::Problem)?.place
    }
}

/// Describes what happens to the project that is being run, in the terms of the editor's files.
pub(super) struct Sources(pub Project);

impl Sources {
    /// A remark whose listing is the source of its line.
    pub fn remark(&self, place: Option<Place>, message: &str, advice: Option<&str>) -> Remark {
        let found = place.and_then(|place| Some((place, self.0.files.get(usize::from(place.file.0))?)));
        let code = found.and_then(|(place, file)| file.text.lines().nth(place.line.checked_sub(1)? as usize));
        let place_name = found.map(|(place, file)| match self.0.all_count {
            1 => format!("Line {}", place.line),
            _ => format!("Line {} of {}", place.line, file.name),
        });
        Remark {
            kind: RemarkKind::Problem,
            place: found.map(|(place, _)| self.0.among_all(place)),
            place_name: place_name.unwrap_or_default(),
            listing: shortened(code.unwrap_or_default().trim()),
            message: message.into(),
            advice: advice.unwrap_or_default().into(),
        }
    }

    /// Turns diagnostics into remarks, with the warnings last.
    pub fn remarks(&self, diagnostics: &[Diagnostic]) -> Vec<Remark> {
        let (warnings, problems): (Vec<_>, Vec<_>) =
            diagnostics.iter().partition(|diagnostic| diagnostic.severity == Severity::Warning);
        let remark = |Diagnostic { severity, span, message, advice }: &Diagnostic| {
            let remark =
                self.remark(Some(Place { file: span.file, line: span.line }), message, advice.as_deref());
            match severity {
                Severity::Warning => {
                    Remark { kind: RemarkKind::Warning, message: format!("Warning: {message}"), ..remark }
                }
                Severity::Error | Severity::Unsupported => remark,
            }
        };
        problems.into_iter().chain(warnings).take(MAX_REMARKS).map(remark).collect()
    }

    pub fn refused(&self, refusal: &Refusal) -> RunReport {
        let problems = refusal.diagnostics.iter().filter(|found| found.severity != Severity::Warning).count();
        let headline = match problems {
            _ if refusal.is_unsupported() => "Not supported here".into(),
            1 => "Does not compile".into(),
            _ => format!(
                "Does not compile: {}. Start with the first.",
                counted(problems, "problem", "problems")
            ),
        };
        RunReport { phase: Phase::Failed, headline, remarks: self.remarks(&refusal.diagnostics) }
    }

    pub fn ended(&self, outcome: &Outcome) -> RunReport {
        let (phase, headline, remark) = match outcome {
            Outcome::Finished { status: 0 } => (Phase::Finished, "Finished".into(), None),
            Outcome::Finished { status } => {
                (Phase::Finished, format!("Finished, with exit status {status}"), None)
            }
            Outcome::Crashed(crash) => (Phase::Failed, CRASHED.into(), Some(self.crash(crash))),
            Outcome::Unsupported { message, place } => {
                (Phase::Failed, "Not supported here".into(), Some(self.remark(*place, message, None)))
            }
            Outcome::Uncompiled(error) => {
                (Phase::Failed, "Does not compile".into(), Some(self.remark(None, &error.message, None)))
            }
            Outcome::Stopped { limit, place, is_in_loop } => {
                let remark = match is_in_loop {
                    true => self.remark(*place, "This loop was still running.", Some(LOOP_ADVICE)),
                    false => self.remark(*place, "The program was at this line when it stopped.", None),
                };
                let remark = Remark { kind: RemarkKind::Warning, ..remark };
                (Phase::Stopped, stopped(*limit), place.map(|_| remark))
            }
        };
        RunReport { phase, headline, remarks: remark.into_iter().collect() }
    }

    fn crash(&self, crash: &Crash) -> Remark {
        // Leave out the library's stack frames, which would push the explanation out of view.
        let mut own = crash.report.lines().filter(|line| !line.starts_with("\tat java.base/"));
        let mut lines: Vec<_> = own.by_ref().take(MAX_TRACE_LINES).map(shortened).collect();
        if let left_out @ 1.. = own.count() {
            lines.push(format!("\t… and {}", counted(left_out, "more line", "more lines")));
        }
        let meaning =
            crash.meaning.as_deref().unwrap_or("The program threw this exception, and nothing caught it.");
        Remark { listing: lines.join("\n"), ..self.remark(crash.place, meaning, crash.advice.as_deref()) }
    }
}

pub(super) fn waiting(read: Read) -> RunReport {
    let wanted = match read {
        Read::Line => "a line",
        Read::Word => "a word",
        Read::Integer => "a whole number",
        Read::Decimal => "a number",
        Read::Boolean => "true or false",
        Read::Character => "a character",
    };
    RunReport::new(Phase::Waiting, &format!("Waiting for input: {wanted}"))
}

fn stopped(limit: Option<Limit>) -> String {
    let Limits { steps, output, .. } = Limits::default();
    match limit {
        None => "Stopped".into(),
        Some(Limit::Steps) => {
            format!("Stopped at the limit of {} million steps", grouped((steps / 1_000_000) as usize))
        }
        Some(Limit::Files) => format!(
            "Stopped at the limit of {} MB or {} files in its folder",
            MAX_FOLDER_BYTES >> 20,
            grouped(MAX_FOLDER_ENTRIES)
        ),
        Some(Limit::Output) => format!("Stopped at the limit of {} MB of output", output >> 20),
    }
}

pub(super) fn shortened(line: &str) -> String {
    match line.char_indices().nth(MAX_LINE_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}

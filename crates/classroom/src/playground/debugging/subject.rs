//! What is stepped through: a run from the editor, or one call or test of an assignment.

use sameseed_compiler::source::{FileId, SourceFile};
use sameseed_machine::{Limits, Options, Run, Settings, compile_with};
use serde::{Deserialize, Serialize};

use crate::{
    assignment::{
        Assignment, Case, CaseResult,
        part::{self, Part},
    },
    playground::{Phase, RunReport, Start, launch::Launched, report::Sources},
};

/// Lower than a plain run's limits, since the run is recorded to its end before it is known to be wanted.
const LIMITS: Limits = Limits { steps: 500_000_000, output: 4 << 20, ..Limits::USUAL };

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Subject {
    Run(Box<Start>),
    /// The student's files, with the teacher's code for a case that is not hidden.
    Case {
        assignment: Box<Assignment>,
        files: Vec<SourceFile>,
        case: Box<CaseResult>,
    },
}

impl Subject {
    pub(super) fn launch(self) -> Result<Launched, RunReport> {
        match self {
            Self::Run(start) => start.launch(Some(LIMITS)),
            Self::Case { assignment, files, case } => launch_case(&assignment, &files, &case),
        }
    }
}

/// The case that gave a result, unless it is hidden.
pub(super) fn shown_case<'a>(assignment: &'a Assignment, result: &CaseResult) -> Option<&'a Case> {
    assignment
        .cases
        .iter()
        .find(|case| !case.is_hidden && (&case.name, &case.group) == (&result.name, &result.group))
}

fn launch_case(
    assignment: &Assignment,
    files: &[SourceFile],
    result: &CaseResult,
) -> Result<Launched, RunReport> {
    let case = shown_case(assignment, result).ok_or_else(|| {
        RunReport::new(
            Phase::Stopped,
            "Not started. This check is hidden, so you cannot step \
            through it.",
        )
    })?;
    let sources = Sources(assignment.project(files));
    let part = part::Sources::new(assignment, &sources.0.files, Part::of(case));
    // The teacher's code is stepped over, as the library's is.
    let stepped: Vec<_> = (0..sources.0.files.len() as u16).map(FileId).collect();
    let program = compile_with(&part.files, Options { stepped: &stepped, ..part.options(false) });
    let program = program.map_err(|refusal| sources.refused(&refusal))?;
    let mut run =
        Run::new(&program, Settings { seed: result.seed.into(), limits: LIMITS, ..Settings::default() });
    part.prepare(&mut run, case);
    Ok(Launched { run, sources, warnings: Vec::new() })
}

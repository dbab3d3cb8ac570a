//! The results of a program's JUnit tests, as the page lists them.

use sameseed_machine::{Place, Tally, TestResult, Verdict};
use serde::{Deserialize, Serialize};

use super::{
    Phase, Remark, RemarkKind, RunReport,
    report::{Sources, shortened},
};

/// The page lists this many tests, with those that did not pass first.
const MAX_ROWS: usize = 500;
const NO_TESTS: &str = "No tests were found";
const HOW_TO_WRITE: &str =
    "A test is a method with `@Test`. In JUnit 5 it returns `void`, and is not `private` or `static`.";

/// In the order in which the page lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TestStatus {
    Failed,
    Unsupported,
    Passed,
    Skipped,
}

impl TestStatus {
    pub fn label(self) -> &'static str {
        match self {
            Self::Failed => "Failed",
            Self::Unsupported => "Not supported here",
            Self::Passed => "Passed",
            Self::Skipped => "Skipped",
        }
    }

    /// The CSS class that shows this status.
    pub fn class(self) -> &'static str {
        match self {
            Self::Failed => "test-failed",
            Self::Unsupported | Self::Skipped => "test-skipped",
            Self::Passed => "test-passed",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestRow {
    pub status: TestStatus,
    /// Such as `DogTest: barks()`.
    pub title: String,
    /// Where the test is declared.
    pub place: Option<Place>,
    /// The assertion's or the exception's own message, or why the test is skipped. It may be empty.
    pub message: String,
    /// The expected and the actual value.
    pub values: Option<[String; 2]>,
    /// The line at which it went wrong.
    pub remark: Option<Remark>,
}

impl TestRow {
    pub(super) fn new(result: TestResult, sources: &Sources) -> Self {
        let title = shortened(&format!(
            "{}: {}",
            result.class.rsplit('.').next().unwrap_or_default(),
            result.title()
        ));
        let row = |status| Self {
            status,
            title,
            place: result.place,
            message: String::new(),
            values: None,
            remark: None,
        };
        match result.verdict {
            Verdict::Passed => row(TestStatus::Passed),
            Verdict::Skipped { reason } => {
                Self { message: reason.unwrap_or_default(), ..row(TestStatus::Skipped) }
            }
            Verdict::Unsupported { message, place } => {
                let remark = Remark { kind: RemarkKind::Warning, ..sources.remark(place, &message, None) };
                Self { remark: Some(remark), ..row(TestStatus::Unsupported) }
            }
            Verdict::Uncompiled(error) => Self { message: error.message, ..row(TestStatus::Failed) },
            Verdict::Failed(failure) => Self {
                message: failure.summary().into(),
                remark: Some(sources.remark(
                    failure.place.or(result.place),
                    failure.explanation.as_deref().unwrap_or_default(),
                    None,
                )),
                values: failure.values,
                ..row(TestStatus::Failed)
            },
        }
    }
}

/// The rows that the page shows of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TestList {
    pub rows: Vec<TestRow>,
    pub left_out: usize,
}

impl TestList {
    pub fn add(&mut self, rows: Vec<TestRow>) {
        for row in rows {
            let rank = |row: &TestRow| (row.status, row.place);
            self.rows.insert(self.rows.partition_point(|listed| rank(listed) <= rank(&row)), row);
        }
        self.left_out += self.rows.len().saturating_sub(MAX_ROWS);
        self.rows.truncate(MAX_ROWS);
    }
}

pub(super) fn ended(tally: Tally, sources: &Sources) -> RunReport {
    if tally == Tally::default() {
        return RunReport {
            remarks: vec![sources.remark(None, HOW_TO_WRITE, None)],
            ..RunReport::new(Phase::Stopped, NO_TESTS)
        };
    }
    let phase = match tally {
        Tally { failed: 1.., .. } => Phase::Failed,
        Tally { unsupported: 1.., .. } => Phase::Stopped,
        _ => Phase::Finished,
    };
    RunReport::new(phase, &format!("Tests: {tally}"))
}

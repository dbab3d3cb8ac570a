//! Marks one submission, and writes Gradescope's `results.json`.

use serde::Serialize;

use super::{Graded, Grader, results::one_line};
use crate::{
    assignment::{CaseResult, State},
    diagnosis::diagnose,
    marks::Feedback,
    submissions::{Work, read_project},
};

#[derive(Serialize)]
struct Results {
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    score: f64,
    max_score: f64,
    status: &'static str,
    output: String,
    /// Always `text`, so that a student's output is never taken for HTML.
    output_format: &'static str,
    visibility: &'static str,
}

impl Test {
    fn new(name: &str, passes: bool, output: String) -> Self {
        let status = if passes { "passed" } else { "failed" };
        Self {
            name: name.into(),
            score: 0.0,
            max_score: 0.0,
            status,
            output,
            output_format: "text",
            visibility: "visible",
        }
    }

    fn of_case(case: &CaseResult) -> Self {
        let output = match case.state {
            State::Passed => String::new(),
            _ if case.is_hidden || !case.was_run => case.problem.clone(),
            _ => format!("{}\n\n{}", case.problem, Feedback::details(case)),
        };
        let visibility = if case.is_hidden { "hidden" } else { "visible" };
        Self { visibility, ..Self::new(&case.name, case.state == State::Passed, output) }
    }
}

/// One test carries the mark, and the rest only pass or fail. Work with no mark has one test, worth 0 of 0.
pub fn mark(grader: &Grader, submission: &str, results: &str) -> Result<(), String> {
    let assignment = &grader.assignment;
    let read =
        grader.uploads(submission, None).and_then(|uploads| read_project(uploads, assignment.main_class()));
    let Graded { marked, points, checked } =
        grader.grade(0, &read.map_or_else(Work::Unreadable, |(work, _)| work));
    // Gradescope shows what is printed to the teacher alone.
    grader.host.print(&format!("{}\n", one_line(&marked.reason)));

    let feedback = checked.map(|(report, files)| {
        let cause = marked.undiagnosed.and_then(|_| diagnose(assignment, &files));
        Feedback::of(assignment, report, cause.as_ref())
    });
    let summary = feedback.as_ref().map_or(marked.reason, Feedback::summary);
    let tests = match points {
        Some(score) => {
            let cases = feedback.iter().flat_map(|feedback| &feedback.report.cases).map(Test::of_case);
            [Test {
                score,
                max_score: assignment.total,
                ..Test::new("Mark", score == assignment.total, summary)
            }]
            .into_iter()
            .chain(cases)
            .collect()
        }
        None => {
            let output = format!(
                "We could not mark this automatically. That does not mean that it is wrong. Please ask your \
                 teacher to mark it.\n\n{summary}"
            );
            vec![Test::new("Not marked", false, output)]
        }
    };
    let json = serde_json::to_string_pretty(&Results { score: points, tests }).expect("it is plain data");
    grader.host.write(results, &json, false)
}

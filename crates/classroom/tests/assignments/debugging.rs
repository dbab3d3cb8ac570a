//! A check that fails opens in the debugger where it went wrong.

use sameseed_classroom::{
    assignment::{Assignment, BuiltIn, CaseResult, State},
    draft::{Draft, split_files},
    playground::{
        RunReport,
        debugging::{DebugRequest, DebugSession, Goal, Scene, Subject},
    },
};
use sameseed_compiler::source::FileId;
use sameseed_machine::Place;

use crate::{
    calls::{MONTHS, report},
    programs::{draft, made},
};

fn opened(assignment: &Assignment, source: &str, case: &CaseResult) -> Result<Scene, RunReport> {
    opened_at(assignment, source, case, None)
}

fn opened_at(
    assignment: &Assignment,
    source: &str,
    case: &CaseResult,
    line: Option<u32>,
) -> Result<Scene, RunReport> {
    let files = split_files(source, assignment.main_class());
    let start = Subject::Case { assignment: assignment.clone().into(), files, case: case.clone().into() };
    let goals =
        vec![Goal::for_case(assignment, case).at_line(line.map(|line| Place { file: FileId(0), line }))];
    let request =
        DebugRequest { start: Some(start), goals, ends_input: true, width: 600, ..DebugRequest::default() };
    Ok(DebugSession::default().answer(request, &|| 0.0)?.scene.unwrap())
}

fn first_failure(assignment: &Assignment, source: &str) -> CaseResult {
    report(assignment, source).cases.into_iter().find(|case| case.state == State::Failed).unwrap()
}

#[test]
fn a_call_opens_at_its_wrong_result_unless_it_is_hidden() {
    let mut assignment = made(Draft { calls: "isLeap(1900)".into(), ..draft(MONTHS, "") }).assignment;
    let source = MONTHS.replace("100 != 0", "100 == 0");
    let case = first_failure(&assignment, &source);
    let scene = opened(&assignment, &source, &case).unwrap();
    assert!(scene.position.starts_with("Line 4 runs next. The call ends here"), "{}", scene.position);
    let names: Vec<_> = scene.diagram.figures.iter().map(|figure| &*figure.name).collect();
    assert_eq!(names, ["Call of isLeap, at line 4"]);

    assignment.cases.iter_mut().for_each(|case| case.is_hidden = true);
    assert_eq!(
        opened(&assignment, &source, &case).unwrap_err().headline,
        "Not started. This check is hidden, so you cannot step through it."
    );
}

#[test]
fn a_test_opens_at_the_last_line_of_the_student_s_that_it_ran() {
    let assignment = BuiltIn::Calendar.assignment();
    let source = assignment.starter().remove(0).text;
    let scene = opened(&assignment, &source, &first_failure(&assignment, &source)).unwrap();
    assert!(scene.position.contains("The test fails"), "{}", scene.position);
    let line = source.lines().nth(scene.place.unwrap().line as usize - 1).unwrap();
    assert!(line.contains("return") || line.contains("throw"), "{line}");
}

#[test]
fn a_named_line_opens_at_the_last_time_that_it_ran() {
    let right = "class Sum { static int to(int n) {\nint sum = 0;\nfor (int i = 1; i <= n; i++)\nsum += i;\nreturn sum; } }";
    let assignment = made(Draft { calls: "to(50000)".into(), ..draft(right, "") }).assignment;
    let source = right.replace("+= i", "+= 2");
    let case = first_failure(&assignment, &source);
    let [first, in_loop, last] =
        [2, 4, 5].map(|line| opened_at(&assignment, &source, &case, Some(line)).unwrap());
    assert_eq!([&first, &in_loop, &last].map(|scene| scene.place.unwrap().line), [2, 4, 5]);
    assert!(last.step - in_loop.step < 5 && first.step < 5, "{} {} {}", first.step, in_loop.step, last.step);
}

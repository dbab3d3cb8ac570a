//! Makes a check of each of a draft's JUnit tests, by running them on the solution.

use sameseed_base::text::counted;
use sameseed_machine::Verdict;

use super::{
    runs,
    solution::{Check, Solution},
};
use crate::assignment::{
    Case, CaseKind, MAX_TEST_STEPS, TestFile, TestName,
    failure::Fault,
    materials::names_in,
    steps_text, test_judging,
    trial::{Conditions, Runner, TestRun},
};

pub const RANDOM_TEMPLATE: &str = include_str!("RandomTest.java");

pub fn has_tests(source: &str) -> bool {
    source.contains("junit")
        && names_in(source).any(|name| matches!(name, "Test" | "ParameterizedTest" | "RepeatedTest"))
}

/// The checks, and a warning if some tests were left out.
pub fn all(solution: &Solution) -> Result<(Vec<Check>, Option<String>), String> {
    let (mut checks, mut skipped) = (Vec::<Check>::new(), 0);
    let files = &solution.base.materials.tests;
    for TestFile { file, is_hidden } in files.iter().filter(|test| has_tests(&test.file.text)) {
        let case = |class: &str, method: &str| Case {
            kind: CaseKind::Test(TestName {
                file: file.name.clone(),
                class: class.into(),
                method: method.into(),
            }),
            is_hidden: *is_hidden,
            ..Case::default()
        };
        let conditions = Conditions {
            steps: MAX_TEST_STEPS,
            output_limit: case("", "").output_limit(),
            ..runs::conditions(0)
        };
        let trial =
            solution.compile(vec![case("", "")], false, |program| program.run(&case("", ""), conditions))?;
        if let Some(fault) = solution.fault_in(&trial, MAX_TEST_STEPS) {
            return Err(format!("The tests in `{}` cannot be run. {fault}", file.name));
        }
        let mut in_order: Vec<&TestRun> = trial.tests.iter().collect();
        in_order.sort_by_key(|run| run.result.place);
        for TestRun { result, .. } in in_order {
            let case = case(&result.class, &result.method);
            let CaseKind::Test(test) = &case.kind else { continue };
            let is_skipped = |run: &TestRun| matches!(run.result.verdict, Verdict::Skipped { .. });
            if test_judging::runs_of(&trial, test).any(is_skipped) {
                skipped += 1;
            } else if let Some((failure, _)) = test_judging::failure(&trial, test, MAX_TEST_STEPS) {
                let too_slow = format!(
                    "It takes more than {}, which is the limit. Remove that test, or give it less to do.",
                    steps_text(MAX_TEST_STEPS)
                );
                let cause = if failure.fault == Fault::TimeLimit {
                    too_slow
                } else {
                    solution.at_line(failure.place, &failure.problem)
                };
                return Err(format!("The reference solution fails the test “{}”. {cause}", result.title()));
            } else if checks.iter().all(|check| check.case.kind != case.kind) {
                let steps = test_judging::runs_of(&trial, test).map(|run| run.steps).max().unwrap_or(0);
                let name =
                    if result.is_invocation { &result.method } else { result.name.trim_end_matches("()") };
                let group = result.class.rsplit(['.', '$']).next().unwrap_or_default().into();
                let typed = format!("{}.{}", result.class, result.method);
                checks.push(Check {
                    case: Case { name: name.into(), group, ..case },
                    typed,
                    reason: String::new(),
                    steps,
                });
            }
        }
    }
    if checks.is_empty() && !files.is_empty() {
        return Err("No JUnit test ran. Each test needs `@Test`, and must not be disabled.".into());
    }
    let skipped = (skipped > 0).then(|| counted(skipped, "test is", "tests are"));
    Ok((
        checks,
        skipped.map(|tests| {
            format!(
                "{tests} disabled or skipped, and will not count. To include a test, remove its `@Disabled`."
            )
        }),
    ))
}

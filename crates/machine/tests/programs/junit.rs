//! Test classes. Those in `junit` must end as they do with the real JUnit, AssertJ and Hamcrest.

use std::{fs, process::Command};

use sameseed_machine::{Failure, Limits, Outcome, Run, Settings, Status, TestResult, Verdict, compile_tests};
use tempfile::tempdir;

use crate::{
    Answer, assert_no_faults,
    case::{self, Case},
    engine, jdk,
};

const JUDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/JUnitJudge.java");
const LIBRARIES: &str = include_str!("../../../../tests/java/test-libraries.txt");

fn line(result: &TestResult) -> String {
    let ending = match &result.verdict {
        Verdict::Passed => "passed".into(),
        Verdict::Skipped { .. } => "skipped".into(),
        Verdict::Failed(_) if result.class == "AssertJTest" => "failed ".into(),
        Verdict::Failed(failure) => format!("failed {}", failure.message.replace('\n', "\\n")),
        Verdict::Uncompiled(error) => format!("uncompiled {}", error.message),
        Verdict::Unsupported { message, .. } => format!("unsupported {message}"),
    };
    format!("{}: {ending}\n", result.name)
}

/// Its output has a line for each test, and then what the tests printed.
pub fn answer(case: &Case, settings: Settings, prepare: fn(&mut Run)) -> Answer {
    engine::build_and(case, compile_tests, move |case, program| {
        let mut run = engine::start(case, program, settings);
        prepare(&mut run);
        let Answer { verdict, output } = engine::finish(&mut run);
        Answer::new(verdict, run.take_test_results().iter().map(line).collect::<String>() + &output)
    })
}

#[test]
fn tests_end_as_with_the_real_libraries() {
    let cases = case::read("junit");
    let folders: Vec<_> = cases.iter().map(|_| tempdir().unwrap()).collect();
    cases.iter().zip(&folders).for_each(|(case, folder)| case.save(folder.path()));
    let mut java = Command::new("java");
    java.args(jdk::OPTIONS).args(["-cp", &LIBRARIES.trim().replace('\n', ":"), JUDGE]);
    let ended = java.args(folders.iter().map(|folder| folder.path())).output().expect(jdk::NEEDED);
    assert!(
        ended.status.success(),
        "scripts/test installs the libraries\n{}",
        String::from_utf8_lossy(&ended.stderr)
    );
    assert_no_faults(cases.iter().zip(&folders).map(|(case, folder)| {
        let java =
            ["results", "output"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap()).concat();
        assert!(java.contains(": passed") && java.contains(": failed"), "{}\n{java}", case.name);
        let ours = answer(case, engine::settings(), |_| ());
        let pairs = java.lines().zip(ours.output.lines().chain(std::iter::repeat("")));
        let differences: String = pairs
            .filter(|(a, b)| a != b)
            .take(8)
            .map(|(a, b)| format!("\n  JUnit {a}\n  ours  {b}"))
            .collect();
        (case, (java != ours.output).then(|| ours.verdict + &differences))
    }));
}

/// The class's members start on line 2. The results are in the order of their methods' names.
fn results(members: &str, prepare: fn(&mut Run)) -> Vec<Verdict> {
    let imports = "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;";
    let program =
        compile_tests(&Case::new("", format!("{imports} class MainTest {{\n{members}\n}}")).files).unwrap();
    let limits = Limits { steps: 2_000_000, ..Limits::for_each_test() };
    let mut run = Run::new(&program, Settings { limits, ..engine::settings() });
    prepare(&mut run);
    assert_eq!(engine::advance(&mut run), Status::Ended(Outcome::Finished { status: 0 }));
    let mut results = run.take_test_results();
    results.sort_by(|a, b| a.method.cmp(&b.method));
    results.into_iter().map(|result| result.verdict).collect()
}

#[track_caller]
fn failure(verdict: &Verdict) -> &Failure {
    let Verdict::Failed(failure) = verdict else { panic!("{verdict:?}") };
    failure
}

#[test]
fn a_failure_has_its_line_and_both_values() {
    let verdicts = results(
        "@Test void a() {\n assertEquals(4, 2 + 3); }
        @Test void b() { org.assertj.core.api.Assertions.assertThat(5).isEqualTo(4); }
        @Test void c() { org.junit.Assert.assertEquals(4, 5); }",
        |_| (),
    );
    assert_eq!(verdicts.len(), 3);
    for (line, verdict) in (3..).zip(&verdicts) {
        assert_eq!(failure(verdict).values, Some(["4".into(), "5".into()]));
        assert_eq!(failure(verdict).place.unwrap().line, line);
    }
}

#[test]
fn a_test_that_does_not_end_fails_alone() {
    for (test, words) in [
        ("void a() { while (true) {} }", "steps"),
        ("void a() { while (true) try { a(); } catch (Throwable e) {} }", "steps"),
        ("void a() { while (true) System.out.println(\"x\".repeat(999)); }", "print"),
        ("void a() { a(); }", "StackOverflowError"),
        ("void a() { System.exit(0); }", "System.exit"),
        (
            "@Timeout(value = 1, unit = java.util.concurrent.TimeUnit.MILLISECONDS) void a() { while (true) {} }",
            "timed out",
        ),
        (
            "void a() { assertTimeoutPreemptively(java.time.Duration.ofMillis(1), () -> { while (true) {} }); }",
            "timed out",
        ),
    ] {
        let verdicts = results(&format!("@Test {test}\n@Test void b() {{ System.out.println(1); }}"), |_| ());
        assert!(failure(&verdicts[0]).message.contains(words), "{test}\n{verdicts:?}");
        assert_eq!(verdicts[1], Verdict::Passed, "{test}");
    }
}

#[test]
fn disabled_tests_run_when_asked() {
    let members = "@Disabled(\"later\") @Test void a() {}";
    assert_eq!(results(members, |_| ()), [Verdict::Skipped { reason: Some("later".into()) }]);
    assert_eq!(results(members, Run::include_disabled_tests), [Verdict::Passed]);
}

#[test]
fn what_we_lack_is_named_and_fails_no_test() {
    for (source, name) in [
        ("@org.junit.runner.RunWith(org.junit.runners.Suite.class) class A {}", "RunWith"),
        ("class A { @org.junit.jupiter.api.TestFactory Object a() { return null; } }", "TestFactory"),
        ("import org.mockito.Mockito; class A {}", "org.mockito"),
        ("class A extends junit.framework.TestCase {}", "TestCase"),
    ] {
        let ours = answer(&Case::new("", source), engine::settings(), |_| ());
        assert!(ours.verdict == "unsupported" && ours.output.contains(name), "{ours}");
    }
}

//! A `Recompiler` must give what a fresh compiler gives, whatever it has compiled before.

use sameseed_machine::{Entry, Limits, Options, Program, Recompiler, Settings, compile_with};

use crate::{
    assert_no_faults,
    case::{self, Case},
    engine,
};

/// Everything that a host can see of a run.
fn observed(case: &Case, program: &Program) -> String {
    let limits = Limits { steps: 300_000, memory: 4 << 20, ..Limits::default() };
    let mut run = engine::start(case, program, Settings { limits, ..engine::settings() });
    let status = engine::advance(&mut run);
    let seen = (run.steps(), run.take_output(), run.take_test_results(), run.certain_endless_loop());
    format!("{status:?} {seen:?} {:?} {:?}", run.take_visited(), run.warnings())
}

fn difference(recompiler: &mut Recompiler, case: &Case, options: Options) -> Option<String> {
    let fresh = compile_with(&case.files, options).map(|program| observed(case, &program));
    let shared = recompiler.with(&case.files, options, |program| observed(case, program));
    (fresh != shared)
        .then(|| format!("fresh  {:.600}\n  shared {:.600}", format!("{fresh:?}"), format!("{shared:?}")))
}

#[test]
fn every_case_is_the_same_after_the_others() {
    let kinds = ["run", "wrong", "junit", "folder", "unsupported"];
    let mut cases: Vec<_> =
        kinds.into_iter().flat_map(|kind| case::read(kind).into_iter().enumerate()).collect();
    // This interleaves the kinds, so that refusals come between programs that run.
    cases.sort_by_key(|&(index, _)| index);
    let mut recompiler = Recompiler::default();
    assert_no_faults(cases.iter().map(|(index, case)| {
        let start = if case.name.starts_with("junit/") { Entry::Tests(None) } else { Entry::Main };
        let options = Options {
            start,
            is_traced: index % 7 == 0,
            lenient_from: (index % 3 == 0).then_some(0),
            stepped: &[],
        };
        (case, difference(&mut recompiler, case, options))
    }));
}

#[test]
fn each_program_gets_the_parts_of_junit_that_it_uses() {
    let mut recompiler = Recompiler::default();
    let imports = "import org.junit.jupiter.api.*; import org.junit.jupiter.params.provider.*;";
    let tests = [
        "@Test void a() {}",
        "@org.junit.Test public void a() {}",
        "@RepeatedTest(1) void a() {}",
        "@Test void a(@org.junit.jupiter.api.io.TempDir java.io.File folder) {}",
        "@org.junit.jupiter.params.ParameterizedTest @ValueSource(ints = 1) void a(long n) {}",
        "@org.junit.jupiter.params.ParameterizedTest @EmptySource void a(String text) {}",
        "@org.junit.jupiter.params.ParameterizedTest @MethodSource void a(int n) {} static int[] a() { return new int[1]; }",
        "@Nested class Inner { @Test void a() {} }",
    ];
    for test in tests.iter().chain(&tests) {
        let case = Case::new("", format!("{imports} public class Main {{ {test} }}"));
        let options = Options { start: Entry::Tests(None), ..Options::default() };
        let seen = recompiler.with(&case.files, options, |program| observed(&case, program)).unwrap();
        assert_eq!(
            (seen.matches("verdict: ").count(), seen.contains("verdict: Passed")),
            (1, true),
            "{seen}"
        );
        assert_eq!(difference(&mut recompiler, &case, options), None, "{test}");
    }
}

#[test]
fn nothing_of_an_earlier_program_can_be_seen() {
    let earlier = "package pets; import org.junit.jupiter.api.*;
        class Dog { static int count; void mian() { int total = 0; System.exit(new Dog[0].length); }
        @Test void barks() { new java.util.TreeMap<Dog, Dog>(); new java.io.File(\"a\").exists(); } }";
    let mut recompiler = Recompiler::default();
    for later in [
        "void main() { new Dog(); }",
        "void main() { new Dgo(); }",
        "void main() { Dog(); }",
        "void main() { count++; }",
        "void main() { total++; }",
        "import pets.*; void main() {}",
        "class Cat {}",
        "void main() { while (true) {} }",
        "void main() throws Exception { Class.forName(\"pets.Dog\"); }",
        "void main() throws Exception { IO.println(Class.forName(\"java.util.TreeMap\")); }",
    ] {
        for start in [Entry::Main, Entry::Tests(None)] {
            let tests = Options { start: Entry::Tests(None), ..Options::default() };
            recompiler.with(&Case::new("", earlier).files, tests, |_| ()).unwrap();
            let options = Options { start, ..Options::default() };
            assert_eq!(difference(&mut recompiler, &Case::new("", later), options), None, "{later}");
        }
    }
}

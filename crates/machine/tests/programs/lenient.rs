//! A teacher's files, in which an error spoils only the body that has it. javac has nothing like this.

use sameseed_compiler::{diagnostic::Diagnostic, source::SourceFile};
use sameseed_machine::{Entry, Options, Outcome, Refusal, Run, Status, Verdict, compile_with};

use crate::engine;

const STUDENT: &str = "class Card { int balance() { return 7; } void save() throws java.io.IOException {} }";
const IMPORTS: &str = "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;";

/// The first file is the student's, and the others are lenient.
fn run(files: &[(&str, &str)], start: Entry) -> Result<(Outcome, Run), Refusal> {
    let files: Vec<_> =
        files.iter().map(|&(name, text)| SourceFile { name: name.into(), text: text.into() }).collect();
    let program = compile_with(&files, Options { start, is_traced: false, lenient_from: Some(1) })?;
    let mut run = Run::new(&program, engine::settings());
    let Status::Ended(outcome) = engine::advance(&mut run) else { panic!("the run waits") };
    Ok((outcome, run))
}

fn described(error: &Diagnostic) -> String {
    format!("line {}: {}", error.span.line, error.message)
}

/// What the class `Driver` with these members prints, and then the error that it reaches.
fn drive(members: &str) -> String {
    let driver = format!("class Driver {{ {members} }}");
    let (outcome, mut run) =
        run(&[("Card.java", STUDENT), ("Driver.java", &driver)], Entry::MainOf("Driver")).expect(members);
    let printed = engine::printed(&mut run);
    match outcome {
        Outcome::Uncompiled(error) => printed + &described(&error),
        Outcome::Finished { status: 0 } => printed,
        other => panic!("{members}: {other:?}"),
    }
}

/// A line for each result of a test file, sorted.
fn verdicts(tests: &str) -> Vec<String> {
    let (outcome, mut run) =
        run(&[("Card.java", STUDENT), ("CardTest.java", tests)], Entry::Tests(None)).expect(tests);
    assert_eq!(outcome, Outcome::Finished { status: 0 });
    let results = run.take_test_results().into_iter().map(|result| match result.verdict {
        Verdict::Passed => format!("{} passed", result.method),
        Verdict::Uncompiled(error) => format!("{} {}", result.method, described(&error)),
        other => panic!("{other:?}"),
    });
    let mut lines: Vec<_> = results.collect();
    lines.sort();
    lines
}

const NO_PAY: &str = "`Card` has no method called `pay`.";
const NOT_CAUGHT: &str = "This can throw `IOException`, which must be caught or declared.";

#[test]
fn a_body_with_an_error_ends_the_run_only_when_it_is_reached() {
    for (members, error) in [
        ("static void f() { IO.print(2); new Card().pay(); new Card().owe(); }", NO_PAY),
        ("static void f() { IO.print(2); new Card().save(); }", NOT_CAUGHT),
        ("static void f() { IO.print(2); Runnable r = () -> new Card().pay(); }", NO_PAY),
        ("static void f() { IO.print(2); new Object() { void g() { new Card().pay(); } }; }", NO_PAY),
        ("static void f() { IO.print(2); class L { void g() { new Card().save(); } } }", NOT_CAUGHT),
        (
            "static void f() { new A(); } static class A { final int x; A() { x = new Card().pay(); } }",
            NO_PAY,
        ),
        ("static void f() { new A(); } static class A { final int x; { x = new Card().pay(); } }", NO_PAY),
        ("static void f() { new A(); } static class A { int x = new Card().pay(); }", NO_PAY),
        ("static void f() { new A(); } static class A { { new Card().save(); } A() {} }", NOT_CAUGHT),
        ("static void f() { A.x++; } static class A { static int x = new Card().pay(); }", NO_PAY),
        (
            "static void f() { new A(); } static class A { static final int X; static { X = new Card().pay(); } }",
            NO_PAY,
        ),
        ("static void f() { E.values(); } enum E { A(new Card().pay()); E(int x) {} }", NO_PAY),
        ("static void f() { new A() {}.g(); } static class A { void g() { new Card().pay(); } }", NO_PAY),
        (
            "static void f() { new B(); } static class A { A() throws java.io.IOException {} } static class B extends A {}",
            NOT_CAUGHT,
        ),
    ] {
        assert_eq!(drive(&format!("{members} void main() {{ IO.print(new Card().balance()); }}")), "7");
        let main = "void main() { IO.print(1); try { f(); } catch (Throwable e) { IO.print(3); } finally { IO.print(4); } }";
        assert_eq!(drive(&format!("{members} {main}")), format!("1line 1: {error}"), "{members}");
    }
}

#[test]
fn each_test_gets_its_own_error() {
    let broken: String = (10..40).map(|n| format!("\n@Test void t{n}() {{ new Card().pay(); }}")).collect();
    let tests = format!(
        "{IMPORTS} class CardTest {{ @Test void a() {{ assertEquals(7, new Card().balance()); }} {broken}
        @Test void u() {{ assertThrows(Throwable.class, this::help); }}
        void help() {{ new Card().save(); }} }}"
    );
    let mut expected = vec!["a passed".to_owned()];
    expected.extend((10..40).map(|n| format!("t{n} line {}: {NO_PAY}", n - 8)));
    expected.push(format!("u line 33: {NOT_CAUGHT}"));
    assert_eq!(verdicts(&tests), expected);
}

#[test]
fn a_broken_setup_is_the_verdict_of_what_it_prevents() {
    let error = format!("line 1: {NO_PAY}");
    let jupiter =
        |setup| format!("{IMPORTS} class CardTest {{ {setup} @Test void a() {{}} @Test void b() {{}} }}");
    let vintage = |setup| {
        format!(
            "import org.junit.*; public class CardTest {{ {setup} @Test public void a() {{}} @Test public void b() {{}} }}"
        )
    };
    for tests in [
        jupiter("@BeforeEach void up() { new Card().pay(); }"),
        jupiter("CardTest() { new Card().pay(); }"),
        jupiter("int x = new Card().pay();"),
        jupiter("static int x = new Card().pay();"),
        vintage("@Before public void up() { new Card().pay(); }"),
    ] {
        assert_eq!(verdicts(&tests), [format!("a {error}"), format!("b {error}")], "{tests}");
    }
    for tests in [
        jupiter("@BeforeAll static void up() { new Card().pay(); }"),
        vintage("@BeforeClass public static void up() { new Card().pay(); }"),
    ] {
        assert_eq!(verdicts(&tests), [format!(" {error}")], "{tests}");
    }
}

#[test]
fn everything_else_still_refuses() {
    let fine = "class Driver { void main() {} }";
    for (student, driver, is_unsupported) in [
        ("class Card { int f() { return pay(); } }", fine, false),
        ("class Card { int f() {} }", fine, false),
        (STUDENT, "class Driver { Wallet w; void main() {} }", false),
        (STUDENT, "class Driver { final int x; void main() {} static final int Y; }", false),
        (STUDENT, "class Driver extends Card { @Override void pay() {} void main() {} }", false),
        (STUDENT, "import static java.lang.Math.pay; class Driver { void main() {} }", false),
        (STUDENT, "class Driver { void main() { int x = ; } }", false),
        (STUDENT, "class Driver { void f() { new javax.swing.JFrame(); } void main() {} }", true),
    ] {
        let refusal = run(&[("Card.java", student), ("Driver.java", driver)], Entry::Main).err();
        assert_eq!(
            refusal.map(|refusal| refusal.is_unsupported()),
            Some(is_unsupported),
            "{student} {driver}"
        );
    }
}

#[test]
fn only_a_lenient_file_can_name_a_compact_files_class() {
    let compact = ("Main.java", "int twice(int n) { return 2 * n; } void main() { IO.print(0); }");
    let driver = ("Driver.java", "class Driver { void main() { IO.print(new Main().twice(3)); } }");
    let printed = |start| engine::printed(&mut run(&[compact, driver], start).unwrap().1);
    assert_eq!(printed(Entry::MainOf("Driver")), "6");
    assert_eq!(printed(Entry::MainOf("Missing")), "0");
    assert_eq!(printed(Entry::Main), "0");
    assert!(run(&[driver, compact], Entry::Main).is_err());
}

#[test]
fn the_tests_of_one_file_can_run_alone() {
    let [own, given] =
        ["Own", "Given"].map(|name| format!("{IMPORTS} class {name} {{ @Test void a() {{}} }}"));
    for (file, classes) in [(None, &["Own", "Given"][..]), (Some(0), &["Own"]), (Some(1), &["Given"])] {
        let (_, mut run) = run(&[("Own.java", &own), ("Given.java", &given)], Entry::Tests(file)).unwrap();
        let found: Vec<_> = run.take_test_results().into_iter().map(|result| result.class).collect();
        assert_eq!(found, classes);
    }
}

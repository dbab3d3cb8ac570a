//! Assignments with JUnit tests and given files, which a student can neither change nor see past.

use sameseed_base::job::{FileJob, Job};
use sameseed_classroom::{
    assignment::{Assignment, CheckProgram, State, Verdict, format},
    draft::{Draft, join_files, split_files},
    marks::{WriteFeedback, mark},
    pack::Format,
    storage::Storage,
    submissions::Work,
};

use crate::{
    calls::{CARD, report},
    marks::{marked, student},
    programs::{draft, job, made},
};

pub const TESTS: &str = r#"import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

class CardTest {
    @Test
    @DisplayName("A new card holds what was put on it")
    void starts() {
        Assertions.assertEquals(20, new Card(20).balance());
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 20})
    void pays(int price) {
        Card card = new Card(20);
        card.pay(price);
        assertEquals(20 - price, card.balance());
    }

    @Test
    void prints() {
        assertEquals("Card with 5", new Card(5).toString());
    }

    @Test
    @Disabled("Remove to run test")
    void refuses() {
        Card card = new Card(2);
        card.pay(3);
        assertEquals(2, card.balance());
    }
}
"#;
const MARKER: &str = "9137";

fn with_tests() -> Draft {
    Draft { tests: TESTS.into(), ..draft(CARD, "") }
}

fn class_mark(assignment: &Assignment, source: &str) -> Option<u8> {
    mark(assignment, &Work::Sources(split_files(source, ""))).mark
}

#[test]
fn each_test_is_a_check_and_shows_its_values() {
    let made = made(with_tests());
    let names: Vec<_> = made.assignment.cases.iter().map(|case| &*case.name).collect();
    assert_eq!(names, ["A new card holds what was put on it", "pays", "prints"]);
    assert!(made.warnings[0].starts_with("1 test is disabled"));
    assert_eq!(format::unpack(&made.for_teacher).as_ref(), Ok(&made.assignment));
    assert!(Format::Moodle.obstacle(&made.assignment).unwrap().contains("JUnit tests"));

    assert_eq!(report(&made.assignment, &format!("package my.lab;\n{CARD}")).mark, Some(100));
    let report = report(&made.assignment, &CARD.replace("<=", "<"));
    let failed = report.first_fault().unwrap();
    assert_eq!((report.mark, &*failed.expected, &*failed.actual), (Some(67), "0", "20"));
    assert_eq!(failed.code, "assertEquals(20 - price, card.balance());");
}

#[test]
fn a_missing_method_or_an_endless_loop_fails_only_its_own_tests() {
    let assignment = made(with_tests()).assignment;
    let missing = report(
        &assignment,
        &CARD.replace("pay(int", "pay(String").replace("price <=", "1 <=").replace("-= price", "--"),
    );
    assert!(
        missing.mark == Some(67) && missing.reason.contains("needs `public void pay(int price)`"),
        "{missing:?}"
    );

    let files = split_files(&CARD.replace("if (price <= secretCents)", "while (price > 0)"), "");
    let mut job = CheckProgram { assignment, files, done: None };
    let early = job.clone().run(&mut |_| ());
    assert_eq!((early.resume_at, early.mark, early.cases[0].state), (Some(0), None, State::Passed));
    job.done = Some(Vec::new());
    assert_eq!(job.run(&mut |_| ()).mark, Some(67));
}

#[test]
fn a_solution_that_fails_its_own_test_is_refused() {
    for (reference, cause) in [
        (CARD.replace("with", "has"), "fails the test “prints()”"),
        (CARD.replace("balance", "rest"), "balance"),
    ] {
        let refusal = job(Draft { reference, ..with_tests() }).run(&mut |_| ()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_student_gains_nothing_by_changing_a_test_or_a_given_file() {
    let wrong = CARD.replace("return secretCents;", "return 1;");
    let assignment = made(with_tests()).assignment;
    let lax = "public static void assertEquals(Object a, Object b) {}";
    for (extra, mark) in [
        (String::new(), 33),
        (format!("=== CardTest.java\n{}", TESTS.replace("20, new", "1, new")), 33),
        (format!("=== Assertions.java\nclass Assertions {{ {lax} }}"), 33),
        (format!("class Assertions {{ {lax} }}"), 0),
    ] {
        assert_eq!(class_mark(&assignment, &format!("{wrong}{extra}")), Some(mark), "{extra}");
    }
    let planted = format!(
        "{}=== Assertions.java\npackage org.junit.jupiter.api; public class Assertions {{ {lax} }}",
        wrong.replacen('{', "{ org.junit.jupiter.api.Assertions a;", 1)
    );
    assert_eq!(class_mark(&assignment, &planted), Some(0));

    let driver = "=== Shop.java\npublic class Shop { public static void main(String[] a) throws Exception {
        Card card = new Card(new java.util.Scanner(new java.io.File(\"cents.txt\")).nextInt()); System.out.println(card.balance()); } }\n";
    let assignment =
        made(Draft { given: format!("{driver}=== cents.txt\n70"), ..draft(CARD, "") }).assignment;
    assert_eq!((&*assignment.cases[0].expected, assignment.main_class()), ("70\n", "Card"));
    let with_own_main = CARD.replacen('{', "{ public static void main(String[] a) {}", 1);
    for (source, mark) in [
        (CARD.into(), 100),
        (with_own_main, 100),
        (format!("{}{wrong}", driver.replace("card.balance()", "70").replace("=== Shop.java\n", "")), 0),
    ] {
        assert_eq!(class_mark(&assignment, &source), Some(mark), "{source}");
    }
}

#[test]
fn nothing_of_a_hidden_call_or_test_reaches_a_student() {
    let hidden = format!(
        "import org.junit.*; public class Secret{MARKER} {{ @Test public void t{MARKER}() {{ Assert.assertEquals({MARKER}, new Card({MARKER}).balance()); }} }}"
    );
    let made = made(Draft {
        hidden_tests: hidden,
        calls: "new Card(1).balance()".into(),
        hidden_calls: format!("new Card({MARKER}).balance()"),
        proposals: "methods".into(),
        ..with_tests()
    });
    let mut received = vec![format!("{:?}", format::unpack(&made.for_students).unwrap())];
    let leaks = [
        "if (cents > 999) throw new IllegalStateException(\"\" + cents);",
        "if (cents > 999) cents++;",
        "seen += cents + \" \"; if (cents == 5) throw new Error(seen);",
        "try { for (var m : Class.forName(\"Secret9\" + \"137\").getDeclaredMethods()) seen += m; } catch (Exception e) { } if (cents == 5) throw new Error(seen);",
    ];
    let leaking = |leak: &str| {
        CARD.replace("secretCents = cents;", &format!("{leak} secretCents = cents;")).replacen(
            '{',
            "{ static String seen = \"\";",
            1,
        )
    };
    let students =
        leaks.iter().map(|leak| student("s", "s", Work::Sources(split_files(&leaking(leak), "")))).collect();
    let book = marked(&Storage::default(), &made.assignment, students);
    assert!(book.entries.iter().all(|entry| entry.mark().is_some_and(|mark| mark < 100.0)));
    let feedback = WriteFeedback { assignment: made.assignment, entries: book.entries }.write();
    received.push(String::from_utf8_lossy(&feedback).into());
    assert!(received[1].contains("Failed: Hidden case"));
    assert!(received.iter().all(|text| !text.contains(MARKER) && !text.contains("9138")), "{received:?}");
}

#[test]
fn the_template_marks_a_random_program_whatever_it_draws() {
    let die = |roll: &str| {
        format!(
            "public class Die {{ public static void main(String[] a) {{ System.out.println(\"You rolled \" + ({roll})); }} }}"
        )
    };
    let draft = draft(&die("new java.util.Random().nextInt(6) + 1"), "");
    let assignment = made(Draft { tests: draft.random_template(), ..draft }).assignment;
    let rolls =
        ["6 - (int) (Math.random() * 6)", "(int) (Math.random() * 6)", "(int) (Math.random() * 5) + 1"];
    assert_eq!(
        rolls.map(|roll| report(&assignment, &die(roll)).verdict),
        [Verdict::Matches, Verdict::Differs, Verdict::Differs]
    );
}

#[test]
fn a_link_with_every_kind_of_check_still_opens() {
    let link = include_str!("../../../../tests/fixtures/assignment-format-2-checks.link.txt").trim();
    let assignment = format::unpack(link).unwrap();
    let cases: Vec<_> = assignment
        .cases
        .iter()
        .map(|case| (&*case.name, &*case.expected, case.points, case.is_hidden))
        .collect();
    assert_eq!(
        cases,
        [
            ("Example 1", "Paid? 4\n", 1.0, false),
            ("new Card(5).balance()", "5", 3.0, false),
            ("new Card(6).balance()", "6", 3.0, true),
            ("prints", "", 1.0, false),
            ("pays", "", 1.0, true),
        ]
    );
    assert_eq!(assignment.cases[0].run_details().unwrap().written[0].text, "4");
    let starter = join_files(&assignment.starter());
    assert_eq!(
        [CARD, &CARD.replace("with", "has"), &starter].map(|source| report(&assignment, source).mark),
        [100, 83, 0].map(Some)
    );
}

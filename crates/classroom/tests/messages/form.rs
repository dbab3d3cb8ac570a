//! What a teacher reads while making an assignment.

use sameseed_classroom::draft::ImportAssignment;

use crate::{
    snapshot::Snapshot,
    support::{DIE, TWICE, half, junit, main_of, make, run, unread, upload},
};

#[test]
fn messages_of_the_teachers_form() {
    let mut snapshot = Snapshot::default();
    for section in [solutions, settings, calls, tests, proposals, warnings, imports] {
        section(&mut snapshot);
    }
    snapshot.assert_matches("form.txt");
}

fn solutions(snapshot: &mut Snapshot) {
    snapshot.heading("A solution that cannot be used");
    snapshot.add_refusal("No solution", make("", &[]));
    snapshot.add_refusal("Only starter code", make("", &[("starter", TWICE)]));
    snapshot.add_refusal("No main and no checks", make(&half("return 0;"), &[]));
    for (situation, body, examples) in [
        ("A compile error", "int n = 1", ""),
        ("A class of the course is missing", "StdOut.println(1);", ""),
        ("Java that we cannot run", "new javax.swing.JFrame();", ""),
        ("It prints nothing", "", ""),
        ("It needs input", "new Scanner(System.in).nextInt();", ""),
        ("It crashes on an example", "Integer.parseInt(IO.readln());", "ten"),
        (
            "A random game runs out of input",
            "var in = new Scanner(System.in); while (Math.random() < 2) in.next();",
            "1",
        ),
        ("It prints too much", "while (true) IO.println(1);", ""),
        ("It reads a missing file", r#"new Scanner(new File("scores.txt"));"#, ""),
        ("It writes a large file", r#"Files.writeString(Path.of("out.txt"), "x".repeat(30000));"#, ""),
        ("It prints an object", "IO.println(new Object());", ""),
    ] {
        snapshot.add_refusal(situation, make(&main_of(body), &[("examples", examples)]));
    }
    snapshot
        .add_refusal("It needs arguments", make("void main(String[] args) { IO.println(args[0]); }", &[]));
}

fn settings(snapshot: &mut Snapshot) {
    snapshot.heading("A field that cannot be used");
    for (situation, field, text) in [
        ("A long title", "title", &*"a".repeat(101)),
        ("Too many inputs", "examples", &"1\n---\n".repeat(101)),
        ("A long input", "examples", &"1".repeat(20_001)),
        ("An open quote in the arguments", "examples", "args: it's\n3"),
        ("A negative tolerance", "tolerance", "-1"),
        ("A time limit in seconds", "time_limit", "2 s"),
        ("A total of 0", "total", "0"),
        ("A large deduction", "deduction", "150"),
        ("A class name with a space", "class_name", "My Lab"),
        ("Too many rules", "must_use", &"if ".repeat(51)),
        ("A misspelt rule", "must_use", "Scaner"),
        ("An unknown rule", "must_use", "globals"),
        ("A rule with a choice", "must_use", "for or while"),
        ("A rule about comments", "must_use", "comments"),
        ("A data file among the hidden tests", "hidden_tests", "=== data.txt\n1"),
        ("Two given files with one name", "given", "=== data.txt\n1\n=== data.txt\n2"),
    ] {
        let fields = [("examples", "3"), ("comparison", "numbers"), (field, text)];
        snapshot.add_refusal(situation, make(TWICE, &fields));
    }
    snapshot.add_refusal(
        "Answers only, with one example",
        make(TWICE, &[("examples", "3"), ("comparison", "answers")]),
    );
}

fn calls(snapshot: &mut Snapshot) {
    snapshot.heading("A call that cannot be used");
    let solution = half(
        "if (n == 0) System.exit(0); return n == 1 ? new java.util.Scanner(System.in).nextInt() : n / 2;",
    );
    for (situation, call) in [
        ("It is not finished", "half("),
        ("It ends the program", "half(0)"),
        ("It reads input", "half(1)"),
        ("Its result is long", r#""x".repeat(30000)"#),
        ("Its result is an object", "new Maths()"),
        ("It is long", &"1".repeat(20_001)),
        ("There are too many", &"half(4)\n".repeat(501)),
    ] {
        snapshot.add_refusal(situation, make(&solution, &[("calls", call)]));
    }
    snapshot.add_refusal("Every call is hidden", make(&solution, &[("hidden_calls", "half(4)")]));
}

fn tests(snapshot: &mut Snapshot) {
    snapshot.heading("JUnit tests that cannot be used");
    for (situation, members) in [
        ("The solution fails one", "@Test void halves() { assertEquals(3, Maths.half(4)); }"),
        ("One is too slow", "@Test void waits() { for (long n = 1; n > 0; n++) { } }"),
        ("They need a missing class", "Helper helper; @Test void halves() { }"),
        ("None has @Test", "void halves() { }"),
    ] {
        snapshot.add_refusal(situation, make(&half("return n / 2;"), &[("tests", &junit(members))]));
    }
}

fn proposals(snapshot: &mut Snapshot) {
    snapshot.heading("Proposed checks");
    let solution =
        main_of("int n = Integer.parseInt(IO.readln());\nif (n > 5)\nIO.println(n);\nelse IO.println(0);");
    let made = make(&solution, &[("examples", "1"), ("proposals", "useful")]).unwrap();
    let reasons: Vec<_> =
        made.rows.into_iter().map(|row| row.reason).filter(|reason| !reason.is_empty()).collect();
    snapshot.add("An example misses a branch", reasons.join("\n"));
}

fn warnings(snapshot: &mut Snapshot) {
    snapshot.heading("Warnings");
    let numbers = [("examples", "3\n---\n4"), ("comparison", "numbers")];
    let printing =
        |value: &str| main_of(&format!("int n = Integer.parseInt(IO.readln()); IO.println({value});"));
    let disabled =
        junit("@Test void halves() { assertEquals(2, Maths.half(4)); } @Test @Disabled void later() { }");
    let rows: [(&str, &str, &[_]); 12] = [
        ("Random numbers", DIE, &[]),
        ("Prescribed random numbers", DIE, &[("draws", "prescribed")]),
        ("No number to compare", &printing(r#""Hello""#), &numbers),
        ("A rounding error", &printing("0.1 + 0.2 - 0.3"), &numbers),
        ("Rounded numbers", &printing("Math.round(n / 7.0)"), &numbers),
        ("Words that are part of the answer", &printing(r#"n + (n > 3 ? " large" : "")"#), &numbers),
        ("The clock", &printing("LocalDate.now()"), &[("examples", "3")]),
        ("Answers only, with two examples", TWICE, &[numbers[0], ("comparison", "answers")]),
        ("The solution breaks a rule", TWICE, &[numbers[0], ("must_use", "for")]),
        ("The starter is the solution", TWICE, &[numbers[0], ("starter", TWICE)]),
        ("The starter does not compile", TWICE, &[numbers[0], ("starter", "void main() { int n = 1 }")]),
        ("A disabled test", &half("return n / 2;"), &[("tests", &disabled)]),
    ];
    for (situation, solution, fields) in rows {
        snapshot.add(situation, make(solution, fields).unwrap().warnings.join("\n"));
    }
    snapshot.add("What the solution and the starter get", make(TWICE, &numbers).unwrap().marks);
}

fn imports(snapshot: &mut Snapshot) {
    snapshot.heading("Dropping an existing assignment");
    for (situation, uploads) in [
        ("No Java", vec![upload("task.md", "Print 5.")]),
        ("A large source file", vec![unread("Main.java", 600_000)]),
        ("Too many files", vec![upload("Main.java", TWICE); 101]),
    ] {
        snapshot.add_refusal(situation, run(ImportAssignment(uploads)));
    }
}

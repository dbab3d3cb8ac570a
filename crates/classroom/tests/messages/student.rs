//! What a student reads beside an assignment.

use sameseed_classroom::{
    assignment::{Assignment, BuiltIn, Comparison, Report, check},
    draft::split_files,
};

use crate::{
    snapshot::Snapshot,
    support::{DIE, TWICE, assignment, half, junit, main_of},
};

#[test]
fn messages_for_a_student() {
    let mut snapshot = Snapshot::default();
    for section in [marking, verdicts, text, answers, endings, chance, calls, tests, rules, built_in] {
        section(&mut snapshot);
    }
    snapshot.assert_matches("student.txt");
}

fn report(assignment: &Assignment, source: &str) -> Report {
    let files = split_files(source, assignment.main_class());
    check(assignment, &assignment.project(&files).files)
}

/// Why the first case that does not pass does not, or else the reason for the verdict.
fn problem(assignment: &Assignment, source: &str) -> String {
    let report = report(assignment, source);
    report.first_fault().map_or(&report.reason, |case| &case.problem).clone()
}

/// Each row is a situation, and the body of a `main`.
fn add_mains(snapshot: &mut Snapshot, assignment: &Assignment, rows: &[(&str, &str)]) {
    for (situation, body) in rows {
        snapshot.add(situation, problem(assignment, &main_of(body)));
    }
}

fn marking(snapshot: &mut Snapshot) {
    snapshot.heading("How it is marked");
    for (situation, comparison) in [
        ("Exact output", Comparison::Exact),
        ("Case and spacing are ignored", Comparison::Loose),
        ("Numbers alone", Comparison::Numbers(None)),
        ("Numbers, with a tolerance of 0", Comparison::Numbers(Some(0.0))),
        ("Numbers, with a tolerance of 0.5", Comparison::Numbers(Some(0.5))),
        ("Answers only", Comparison::Answers),
        ("The output must contain a phrase", Comparison::Contains),
        ("A built-in exercise", Comparison::Circle),
    ] {
        snapshot.add(situation, comparison.description());
    }
    snapshot
        .add("Calls of a method", assignment(&half("return n / 2;"), &[("calls", "half(4)")]).description());
    snapshot.add("Prescribed random numbers", assignment(DIE, &[("draws", "prescribed")]).description());
    for built_in in [BuiltIn::Guess, BuiltIn::Clamper, BuiltIn::Usernamer, BuiltIn::Ticker] {
        snapshot.add(&format!("The rules of {}", built_in.title()), built_in.assignment().rules_text());
    }
}

fn verdicts(snapshot: &mut Snapshot) {
    snapshot.heading("Verdicts");
    let twice = assignment(TWICE, &[("examples", "3\n---\n4"), ("hidden", "50")]);
    for (situation, source) in [
        ("A correct program", TWICE),
        ("A case fails", "void main() { IO.println(6); }"),
        ("A hidden case fails", "void main() { IO.println(2 * Integer.parseInt(IO.readln()) % 10); }"),
        ("An empty file", "=== Main.java\n"),
        ("No main method", "public class Main { }"),
        ("A compile error", "void main() { int n = 1 }"),
        ("Java that we cannot run", "void main() { new javax.swing.JFrame(); }"),
    ] {
        let report = report(&twice, source).for_student();
        snapshot.add(situation, format!("{}. {}", report.verdict.text(), report.reason));
    }
    let with_rule = assignment(TWICE, &[("examples", "3"), ("must_not_use", "parseInt")]);
    snapshot.add("Only a rule is broken", report(&with_rule, TWICE).reason);
    let stopped = report(&BuiltIn::Guess.assignment(), &main_of("while (true) { }"));
    snapshot.add("A case after one that never ends", &stopped.cases[1].problem);
}

fn text(snapshot: &mut Snapshot) {
    snapshot.heading("Output that is compared as text");
    for (situation, expected, printed) in [
        ("A wrong word", "Total: 5", "Sum: 5"),
        ("A missing line", r"one\ntwo", r"one\n"),
        ("An extra line", r"one\n", r"one\ntwo"),
        ("A missing empty line at the end", r"one\n\n", r"one\n"),
        ("An extra empty line at the end", r"one\n", r"one\n\n"),
        ("A missing empty line", r"one\n\ntwo", r"one\ntwo"),
        ("An extra empty line", r"one\ntwo", r"one\n\ntwo"),
        ("Too few spaces before a bar", r"top\n            ||", r"top\n         ||"),
        ("Too many spaces after a word", "Total: 5", "Total:  5"),
        ("A space at the end", "Total", "Total "),
        ("A tab for a space", "a b", r"a\tb"),
        ("A space for a tab", r"a\tb", "a b"),
        ("An invisible character", "ab", r"a\1b"),
        ("A curly quotation mark", "it's", "it’s"),
    ] {
        let [solution, source] = [expected, printed].map(|text| main_of(&format!("IO.print(\"{text}\");")));
        snapshot.add(situation, problem(&assignment(&solution, &[]), &source));
    }
    let writing = assignment(&main_of(r#"Files.writeString(Path.of("out.txt"), "5");"#), &[]);
    let rows = [
        ("A file is not written", ""),
        ("A written file is wrong", r#"Files.writeString(Path.of("out.txt"), "6");"#),
    ];
    add_mains(snapshot, &writing, &rows);
}

fn answers(snapshot: &mut Snapshot) {
    snapshot.heading("Output that is compared by its numbers, its answers or a phrase");
    let compared =
        |comparison| assignment(TWICE, &[("examples", "3\n---\n4\n---\n5"), ("comparison", comparison)]);
    let rows = [
        ("No number", r#"IO.println("six");"#),
        ("A wrong number", "IO.println(7);"),
        ("An extra number", r#"IO.println("6 and 7");"#),
    ];
    add_mains(snapshot, &compared("numbers"), &rows);
    let rows = [
        ("The same output for every input", r#"IO.println("Hello");"#),
        ("A wrong answer", "IO.println(3 * Integer.parseInt(IO.readln()));"),
        ("A missing answer", "int n = Integer.parseInt(IO.readln()); if (n > 3) IO.println(2 * n);"),
        ("An extra answer", r#"int n = Integer.parseInt(IO.readln()); IO.println(2 * n + " " + 7 * n);"#),
    ];
    add_mains(snapshot, &compared("answers"), &rows);
    add_mains(snapshot, &compared("contains"), &[("A missing phrase", "IO.println(7);")]);
}

fn endings(snapshot: &mut Snapshot) {
    snapshot.heading("A program that does not finish");
    let rows = [
        ("A crash", "int[] none = {}; none[0]++;"),
        ("One read too many", "Scanner in = new Scanner(System.in); in.nextInt(); in.nextInt();"),
        ("Endless printing", "while (true) IO.println(6);"),
        ("A loop that cannot end", "int n = 0; while (n == 0) { int twice = 2 * n; }"),
        ("A loop that is too slow", "long sum = 0; for (long n = 1; n > 0; n++) sum += n;"),
        ("Endless recursion", "main();"),
        ("Too much memory", "long[] huge = new long[1 << 30];"),
    ];
    let twice = assignment(TWICE, &[("examples", "3"), ("comparison", "loose"), ("time_limit", "5")]);
    add_mains(snapshot, &twice, &rows);
}

fn chance(snapshot: &mut Snapshot) {
    snapshot.heading("Output that depends on chance");
    let rows = [
        ("Different calls for random numbers", "IO.println((int) (Math.random() * 6) + 1);"),
        ("The same calls, but another result", "IO.println(new Random().nextInt(6));"),
        ("No random number at all", "IO.println(7);"),
    ];
    add_mains(snapshot, &assignment(DIE, &[]), &rows);
    let rows = [("Different calls, where the task says which to make", rows[0].1)];
    add_mains(snapshot, &assignment(DIE, &[("draws", "prescribed")]), &rows);
    let rows = [("The order of a set", "IO.println(Set.of(1, 2, 3, 4));")];
    add_mains(snapshot, &assignment(&main_of("IO.println(List.of(1, 2, 3, 4));"), &[]), &rows);
}

fn calls(snapshot: &mut Snapshot) {
    snapshot.heading("Calls of a method");
    let solution = half("if (n < 0) throw new IllegalArgumentException(); return n / 2;");
    let halving = assignment(&solution, &[("calls", "half(4)\nhalf(-2)")]);
    for (situation, source) in [
        ("A wrong value", half("return n;")),
        ("No exception", half("return n / 2;")),
        ("The wrong exception", solution.replace("Argument", "State")),
        ("The method ends the program", half("System.exit(0); return 0;")),
        ("The method has another name", solution.replace("half", "halve")),
    ] {
        snapshot.add(situation, problem(&halving, &source));
    }
}

fn tests(snapshot: &mut Snapshot) {
    snapshot.heading("JUnit tests");
    let test = junit(
        "@Test void halves() { Assumptions.assumeTrue(Maths.half(0) == 0); assertEquals(2, Maths.half(4)); }",
    );
    let halving = assignment(&half("return n / 2;"), &[("tests", &test)]);
    for (situation, source) in [
        ("A wrong value", half("return n;")),
        ("A crash", half("return 1 / n;")),
        ("An assumption fails", half("return 1;")),
        ("A class hides one of JUnit's", half("return 0;") + "\nclass Assumptions { }"),
        (
            "The package is JUnit's",
            format!(
                "package org.junit.mine;\n{}\n=== B.java\nclass B {{ }}",
                half("return new B().hashCode();")
            ),
        ),
    ] {
        snapshot.add(situation, problem(&halving, &source));
    }
}

fn rules(snapshot: &mut Snapshot) {
    snapshot.heading("Broken rules");
    let mut add = |situation, assignment: &Assignment, source: &str| {
        let report = report(assignment, source);
        let lines =
            report.remarks().into_iter().map(|finding| format!("{}. {}\n", finding.title, finding.evidence));
        snapshot.add(situation, lines.collect::<String>());
    };
    let idle = TWICE.replace("{ ", "{ Math.max(1, 2); ");
    for (situation, rule, source) in [
        ("The file has the wrong name", ("class_name", "Twice"), format!("=== Mine.java\n{TWICE}")),
        (
            "The class has the wrong name",
            ("class_name", "Twice"),
            format!("=== Twice.java\nclass Mine {{ {TWICE} }}"),
        ),
        ("No opening comment", ("opening_comment", "required"), TWICE.into()),
        ("A loop is required", ("must_use", "loop"), TWICE.into()),
        ("A required call does nothing", ("must_use", "Math.max"), idle.clone()),
        ("A call is forbidden", ("must_not_use", "Math.max"), idle),
    ] {
        add(situation, &assignment(TWICE, &[("examples", "3"), rule]), &source);
    }
    let two_reads = "// Makes a username.\nvoid main() { Scanner in = new Scanner(System.in);\n\
        String first = in.next();\nString last = in.next();\nIO.println(first.charAt(0) + last); }";
    add("Only one read is allowed", &BuiltIn::Usernamer.assignment(), two_reads);
}

fn built_in(snapshot: &mut Snapshot) {
    snapshot.heading("The built-in exercises");
    let mut add = |built_in: BuiltIn, start: &str, rows: &[(&str, &str)]| {
        for (situation, body) in rows {
            let source = main_of(&format!("Scanner in = new Scanner(System.in); {start} {body}"));
            snapshot
                .add(&format!("{}: {situation}", built_in.title()), problem(&built_in.assignment(), &source));
        }
    };
    let rows = [
        ("no equation", r#"IO.println("x^2 + y^2");"#),
        ("a wrong radius", r#"IO.println("(x - 0.5)^2 + (y - 0)^2 = 1^2");"#),
    ];
    add(BuiltIn::Circler, "", &rows);
    let rows = [
        ("nothing is clamped", "IO.println(n);"),
        ("a wrong answer", "IO.println(n < 0 ? 0 : 100);"),
        ("a correct program", "IO.println(clamped);"),
        ("two answers", r#"IO.println(n / 3 + " " + clamped);"#),
    ];
    add(BuiltIn::Clamper, "int n = in.nextInt(), clamped = Math.max(0, Math.min(100, n));", &rows);
    let rows = [
        ("no number", ""),
        ("a decimal", "IO.println(low + Math.random());"),
        ("a number out of range", "IO.println(high + 1);"),
        ("always the same number", "IO.println(low);"),
        ("the high end never comes up", "IO.println(low + (int) (Math.random() * (high - low)));"),
    ];
    add(BuiltIn::Range, "int low = in.nextInt(), high = in.nextInt();", &rows);
    let rows = [
        ("no username", "IO.println(name);"),
        (
            "the wrong word is called the username",
            r#"IO.println(user + "\nYour username is " + name.charAt(0));"#,
        ),
    ];
    let start = r#"String name = in.nextLine(), user = (name.charAt(0) + name.split(" ")[1]).toLowerCase();"#;
    add(BuiltIn::Usernamer, start, &rows);
    let rows = [
        ("no rows", ""),
        ("a wrong row", "IO.println(a + '|' + x);"),
        ("a line between the rows", r#"System.out.printf("%-15s|%4s%n%n%-15s|%4s%n", a, x, b, y);"#),
    ];
    add(BuiltIn::Ticker, "String a = in.next(), b = in.next(), x = in.next(), y = in.next();", &rows);
    let rows = [
        ("the words do not cross", r#"IO.println("coffee suffering");"#),
        ("an extra letter", r#"IO.println("  c\n  o\nsuffering\n  f\n  e\n  e\n  e");"#),
    ];
    add(BuiltIn::Crossworder, "", &rows);
    let summaries = BuiltIn::ALL.map(|built_in| format!("{}: {}", built_in.title(), built_in.summary()));
    snapshot.add("The list of exercises", summaries.join("\n"));
}

//! Verdicts, marks and rules.

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{BuiltIn, CheckProgram, Help, Report, Verdict, check},
    diagnosis::diagnose,
};

use crate::programs::{GUESS, check_body, draft, made, pasted, program};

fn guess(source: &str) -> Report {
    check(&BuiltIn::Guess.assignment(), &pasted(source))
}

fn exercise(built_in: BuiltIn, body: &str) -> Report {
    check_body(&built_in.assignment(), body)
}

#[test]
fn guess_is_marked_by_its_rubric() {
    for (source, verdict, mark) in [
        (GUESS.into(), Verdict::Matches, 100),
        (GUESS.replace("println(\"GOT", "print(\"GOT").replace('\n', "\r\n"), Verdict::Matches, 100),
        (GUESS.replace("public class", "class Helper {}\nclass"), Verdict::Matches, 100),
        (GUESS.replace("/* Guess: find the secret number. */", ""), Verdict::Differs, 75),
        (GUESS.replace("class Guess", "class Main"), Verdict::Differs, 50),
        (GUESS.replace("GUESSES!!", "GUESSES!!\\n"), Verdict::Differs, 50),
        (GUESS.replace("new Random(seed)", "new Random()"), Verdict::Differs, 50),
        (GUESS.replace("count++;", "count++"), Verdict::DoesNotCompile, 50),
        (GUESS.replace("void main", "void mane"), Verdict::Differs, 50),
        (String::new(), Verdict::Differs, 50),
    ] {
        let report = guess(&source);
        assert_eq!((report.verdict, report.mark), (verdict, Some(mark)), "{source}");
    }
}

#[test]
fn what_the_page_cannot_run_gets_no_mark() {
    for code in ["new Thread().start();", "long[] huge = new long[1 << 30];"] {
        let report = guess(&GUESS.replace("count++;", &format!("count++; {code}")));
        assert_eq!(
            (report.verdict, report.mark, report.needs_jdk()),
            (Verdict::CantTell, None, true),
            "{code}"
        );
    }
    // The output was already wrong before the endless loop, so the case fails.
    let report = guess(&GUESS.replace("Seed value", "Seed").replace("count++;", "while (count == 0) { }"));
    assert_eq!((report.verdict, report.mark), (Verdict::Differs, Some(50)));
}

#[test]
fn a_rule_reads_code_and_not_comments_or_strings() {
    let clamp = "System.out.println(\"if you like\"); /* if */ System.out.println(Math.max(-5, Math.min(in.nextInt(), 12)));";
    let report = exercise(BuiltIn::Clamper, clamp);
    assert_eq!(
        report.reason,
        "All 7 cases pass, and every rule is kept. The program's bounds are -5 and 12."
    );
    let report = exercise(BuiltIn::Clamper, &format!("if (true) {{ {clamp} }}"));
    assert_eq!((report.verdict, report.mark), (Verdict::Differs, Some(75)));
}

#[test]
fn a_circle_is_right_to_the_decimals_that_it_prints() {
    let circle = |format: &str, half: &str| {
        let body = format!(
            "int a = in.nextInt(), b = in.nextInt(), c = in.nextInt(), d = in.nextInt(); \
             System.out.printf(\"{format}\", (double) ((a + c) / {half}), (double) ((b + d) / {half}), Math.hypot(c - a, d - b) / 2);"
        );
        exercise(BuiltIn::Circler, &body).verdict
    };
    assert_eq!(circle("(x - %.1f)^2 + (y - %.1f)^2 = %.9f^2", "2.0"), Verdict::Matches);
    assert_eq!(circle("(x - %.0f)^2 + (y - %.1f)^2 = %.9f^2", "2.0"), Verdict::Differs);
    assert_eq!(circle("(x - %.1f)^2 + (y - %.1f)^2 = %.0f^2", "2.0"), Verdict::Differs);
    assert!(BuiltIn::Circler.assignment().task.contains("at least one decimal"));
    assert_eq!(circle("(x - %.0f)^2 + (y - %.0f)^2 = %.0f^2", "2"), Verdict::Differs);
    assert_eq!(circle("(x - %f)^2 + (y - %f)^2 = %f", "2.0"), Verdict::Differs);
}

#[test]
fn a_cause_is_named_as_far_as_the_teacher_allows() {
    let finding = |source: String| diagnose(&BuiltIn::Guess.assignment(), &pasted(&source)).unwrap();
    let one = finding(GUESS.replace("guess < secret", "guess <= secret"));
    assert_eq!((&*one.mistake, one.place.unwrap().line), ("comparison", 16));
    assert!(!format!("{one:?}").contains("guess < secret"));
    assert_eq!(one.clone().within(Help::Line).mistake, "difference");
    assert_eq!(one.within(Help::Case).place, None);
}

#[test]
fn an_edit_that_only_hides_the_mistake_is_not_the_cause() {
    let echo = "void main() {\nvar in = new Scanner(System.in);\nString text = in.nextLine();\n\
                if (text.startsWith(\"a\")) IO.println(text + \" has one\");\n\
                else IO.println(text + \" has none\");\n}";
    let assignment = made(draft(echo, "anna\n---\nhello world")).assignment;
    let finding = diagnose(&assignment, &pasted(&echo.replace("nextLine", "next"))).unwrap();
    assert_eq!((&*finding.mistake, finding.place.unwrap().line), ("method", 3));

    let crossword = "void main() { var in = new Scanner(System.in); String v = in.next(), h = in.next(); int r = 0;\n\
                     while (h.indexOf(v.charAt(r)) < 0) r++;\nint c = h.indexOf(v.charAt(r));\n\
                     for (int i = 0; i < v.length(); i++) IO.println(i == r ? h : \" \".repeat(c) + v.charAt(i));\n\
                     IO.println(\" \".repeat(c) + v.charAt(0));\n}";
    let finding = diagnose(&BuiltIn::Crossworder.assignment(), &pasted(crossword)).unwrap();
    assert_eq!((&*finding.mistake, finding.place.unwrap().line), ("extra-statement", 5));
}

#[test]
fn a_known_wrong_formula_is_named_when_no_edit_fixes_it() {
    let source =
        GUESS.replace("new Random(seed).nextInt(100)", "(int) (new Random(seed).nextDouble() * 100)");
    let finding = diagnose(&BuiltIn::Guess.assignment(), &pasted(&source)).unwrap();
    assert_eq!((&*finding.mistake, finding.place.unwrap().line), ("scaled-double", 10));
}

#[test]
fn a_crossword_with_an_extra_letter_differs() {
    let crossword = |condition: &str| {
        let body = format!(
            "String v = in.next(), h = in.next(); for (int r = 0; r < v.length(); r++) for (int c = 0; c < h.length(); c++) \
             if ({condition}) for (int i = 0; i < v.length(); i++) \
             System.out.println((i == r ? h : \" \".repeat(c) + v.charAt(i)).toUpperCase());"
        );
        exercise(BuiltIn::Crossworder, &body).verdict
    };
    assert_eq!(
        [crossword("v.charAt(r) == h.charAt(c)"), crossword("true")],
        [Verdict::Matches, Verdict::Differs]
    );
}

#[test]
fn an_opening_comment_must_say_something() {
    let body = GUESS.split_once('\n').unwrap().1;
    let compact = body
        .replace("public class Guess {", "")
        .replace("public static void main(String[] args) {", "void main() {\n// Reads the seed")
        .replace("    }\n}", "}");
    let headers = [
        ("// Lab 2, by Ann; due on Friday;", 100),
        ("/**\n * @author Ann One\n */", 100),
        ("// Guess (lab 2);", 100),
        ("// TODO", 75),
        ("// TODO: write a header", 75),
        ("/* *** */", 75),
        ("// import java.io.*;\n// int tries = 0;", 75),
        (
            "/*\n * Click nbfs://nbhost/SystemFileSystem/Templates/Classes/Main.java to edit this template\n */\n/** @author ann */",
            75,
        ),
        ("/**\n * Write a description of class Guess here.\n *\n * @author (your name)\n */", 75),
        ("import java.io.*; // for input", 75),
    ];
    let mut programs: Vec<_> =
        headers.iter().map(|(header, _)| pasted(&format!("{header}\n{body}"))).collect();
    programs.extend([pasted(&compact), pasted(&format!("// A guessing game.\n{compact}"))]);
    let marks: Vec<_> = headers.iter().map(|(_, mark)| *mark).chain([75, 100]).map(Some).collect();
    let assignment = BuiltIn::Guess.assignment();
    assert_eq!(programs.iter().map(|files| check(&assignment, files).mark).collect::<Vec<_>>(), marks);
}

#[test]
fn each_exercise_names_its_class() {
    for sample in crate::programs::samples("right").iter().filter(|sample| sample.built_in != BuiltIn::Guess)
    {
        let (class, source) = (sample.built_in.title(), &sample.files[0].text);
        if source.contains(&format!("public class {class}")) {
            let report = check(&sample.built_in.assignment(), &pasted(&source.replace(class, "Foo")));
            let broken: Vec<_> =
                report.remarks().into_iter().filter(|finding| finding.is_mistake()).collect();
            assert_eq!(
                (report.mark, &*broken[0].mistake, broken.len()),
                (Some(75), "wrong-name", 1),
                "{}",
                sample.name
            );
        }
    }
}

#[test]
fn a_tickers_rows_are_exact_and_its_prompts_are_free() {
    let ticker = |prints: &str| {
        let reads = "String a = in.next(), b = in.next(); int x = in.nextInt(), y = in.nextInt();";
        exercise(BuiltIn::Ticker, &format!("{reads} {prints}")).mark.unwrap()
    };
    let rows = r#"System.out.printf("%-15s|%4d%n%-15s|%4d%n", a, x, b, y);"#;
    for right in [
        rows.into(),
        format!(r#"System.out.printf("Scores for %s and %s.%n", a, b); {rows}"#),
        format!(r#"System.out.printf("%-15s|%4s%n", "Team", "Pts"); {rows}"#),
        r#"String row = "%-15s" + '|' + "%4d%n"; System.out.print(String.format(row + row, a, x, b, y));"#
            .into(),
    ] {
        assert_eq!(ticker(&right), 100, "{right}");
    }
    for wrong in [rows.replacen("%-15s|", "%-14s |", 1), rows.replace("%n%-15s|%4d", "%n%-15s| %3d")] {
        assert_eq!(ticker(&wrong), 67, "{wrong}");
    }
    let padded = r#"System.out.printf("Scores for %s and %s.%n", a, b);
        for (var row : List.of(List.of(a, "" + x), List.of(b, "" + y))) System.out.println(
            row.get(0) + " ".repeat(15 - row.get(0).length()) + "|" + " ".repeat(4 - row.get(1).length()) + row.get(1));"#;
    assert_eq!(ticker(padded), 75);
}

#[test]
fn the_circlers_printf_must_print_the_equation() {
    let circler = |prints: &str| {
        let reads = r#"System.out.printf("Enter point %s: ", "A");
            double a = in.nextDouble(), b = in.nextDouble(), c = in.nextDouble(), d = in.nextDouble();
            double x = (a + c) / 2, y = (b + d) / 2, r = Math.hypot(c - a, d - b) / 2;"#;
        exercise(BuiltIn::Circler, &format!("{reads} {prints}")).mark.unwrap()
    };
    let joined = r#"System.out.println("(x - " + x + ")^2 + (y - " + y + ")^2 = " + r + "^2");"#;
    assert_eq!(circler(joined), 75);
    assert_eq!(circler(&format!(r#"System.out.printf("The centre is %.1f, %.1f.%n", x, y); {joined}"#)), 75);
    assert_eq!(
        circler(r#"var form = "(x - %f)^2 + (y - %f)^2 = %f^2"; System.out.printf(form, x, y, r);"#),
        100
    );
}

#[test]
fn a_clamper_that_reads_decimals_must_keep_them() {
    let clamper = |read: &str, cast: &str| {
        let body = format!("var n = {read}; System.out.println({cast} Math.max(0, Math.min(n, 100)));");
        exercise(BuiltIn::Clamper, &body).verdict
    };
    for read in ["in.nextDouble()", "Double.parseDouble(in.nextLine())"] {
        assert_eq!(
            [clamper(read, ""), clamper(read, "(int)")],
            [Verdict::Matches, Verdict::Differs],
            "{read}"
        );
    }
    for read in ["in.nextInt()", "Integer.parseInt(in.nextLine())"] {
        assert_eq!(clamper(read, ""), Verdict::Matches, "{read}");
    }
}

#[test]
fn a_slow_check_comes_in_slices_and_ends_as_a_whole_one_does() {
    let assignment =
        made(draft(&program("A", "System.out.println(in.nextInt());"), "1\n---\n0\n---\n2")).assignment;
    let files = pasted(&program(
        "A",
        "int n = in.nextInt(), sum = 0; while (n != 0) if (sum++ == -1) n--; System.out.println(n);",
    ));
    let (mut job, mut slices) =
        (CheckProgram { assignment: assignment.clone(), files: files.clone(), done: None }, 1);
    let report = loop {
        let report = job.clone().run(&mut |_| ());
        let Some(resume_at) = report.resume_at else { break report };
        assert_eq!((report.verdict, report.mark), (Verdict::Differs, None));
        (job.done, slices) = (Some(report.cases[..resume_at].into()), slices + 1);
    };
    assert_eq!((slices, report.mark), (2, Some(33)));
    assert_eq!(report, check(&assignment, &files));
}

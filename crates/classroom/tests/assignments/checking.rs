//! Verdicts, marks and rules.

use sameseed_classroom::{
    assignment::{BuiltIn, Help, Report, Verdict, check},
    diagnosis::diagnose,
};

use crate::programs::{GUESS, draft, made, pasted};

fn guess(source: &str) -> Report {
    check(&BuiltIn::Guess.assignment(), &pasted(source))
}

fn exercise(built_in: BuiltIn, body: &str) -> Report {
    let source = format!(
        "import java.util.*; class A {{ public static void main(String[] args) {{ Scanner in = new Scanner(System.in); {body} }} }}"
    );
    check(&built_in.assignment(), &pasted(&source))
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
    for code in
        ["new Thread().start();", "while (count > 0) { }", "long[] huge = new long[1 << 30];", "main(null);"]
    {
        let source = if code == "main(null);" {
            GUESS.replace("Scanner in =", "main(null); Scanner in =")
        } else {
            GUESS.replace("count++;", &format!("count++; {code}"))
        };
        let report = guess(&source);
        assert_eq!((report.verdict, report.mark), (Verdict::CantTell, None), "{code}");
    }
    // The output was already wrong before the endless loop, so the case fails.
    let report = guess(&GUESS.replace("Seed value", "Seed").replace("count++;", "while (count == 0) { }"));
    assert_eq!((report.verdict, report.mark), (Verdict::Differs, Some(50)));
}

#[test]
fn a_rule_reads_code_and_not_comments_or_strings() {
    let clamp = "System.out.println(\"if you like\"); /* if */ System.out.println(Math.max(-5, Math.min(in.nextInt(), 12)));";
    let report = exercise(BuiltIn::Clamper, clamp);
    assert_eq!(report.reason, "All 7 cases pass, and every rule is kept. Its bounds are -5 and 12.");
    let report = exercise(BuiltIn::Clamper, &format!("if (true) {{ {clamp} }}"));
    assert_eq!((report.verdict, report.mark), (Verdict::Differs, Some(90)));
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
    assert_eq!(circle("(x - %.0f)^2 + (y - %.1f)^2 = %.9f^2", "2.0"), Verdict::Matches);
    assert_eq!(circle("(x - %.0f)^2 + (y - %.0f)^2 = %.0f^2", "2"), Verdict::Differs);
    assert_eq!(circle("(x - %f)^2 + (y - %f)^2 = %f", "2.0"), Verdict::Differs);
}

#[test]
fn a_cause_is_named_only_if_an_edit_fixes_every_case() {
    let finding = |source: String| diagnose(&BuiltIn::Guess.assignment(), &pasted(&source)).unwrap();
    let one = finding(GUESS.replace("guess < secret", "guess <= secret"));
    assert_eq!((&*one.mistake, one.place.unwrap().line), ("comparison", 16));
    assert!(!format!("{one:?}").contains("guess < secret"));
    assert_eq!(one.clone().within(Help::Line).mistake, "difference");
    assert_eq!(one.within(Help::Case).place, None);

    let two = finding(GUESS.replace("guess < secret", "guess <= secret").replace("Seed value", "Seed"));
    assert_eq!((&*two.mistake, &*two.evidence), ("difference", "Line 9 printed the first difference."));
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

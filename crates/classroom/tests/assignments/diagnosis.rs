//! Diagnosis of several mistakes, and the cases that keep a coincidence from being named.

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{Assignment, Basis, BuiltIn, Verdict, check, format},
    diagnosis::{Diagnose, Diagnosis},
    draft::Draft,
};

use crate::programs::{GUESS, draft, made, pasted, program};

const SUM: &str = "int n = in.nextInt(), sum = 0;\nfor (int i = 0; i < n; i++) {\nint x = in.nextInt();\nsum += x;\n}\n\
                   System.out.println(sum + Integer.bitCount(7));";

fn job(assignment: &Assignment, source: &str) -> Diagnose {
    let files = pasted(source);
    Diagnose::new(assignment, &files, check(assignment, &files).faulty_case().unwrap())
}

fn line(diagnosis: &Diagnosis) -> u32 {
    diagnosis.finding.as_ref().unwrap().place.unwrap().line
}

#[test]
fn each_of_three_mistakes_is_named_in_turn() {
    let guess = BuiltIn::Guess.assignment();
    let mut mistakes = vec![
        (9, "Seed value", "Seed"),
        (16, "guess < secret", "guess <= secret"),
        (11, "count = 0", "count = 1"),
    ];
    while !mistakes.is_empty() {
        let source =
            mistakes.iter().fold(GUESS.to_owned(), |source, (_, right, wrong)| source.replace(right, wrong));
        let diagnosis = job(&guess, &source).finish();
        assert_eq!(check(&guess, diagnosis.fixed.as_ref().unwrap()).verdict, Verdict::Matches);
        let evidence = &diagnosis.finding.as_ref().unwrap().evidence;
        assert_eq!(evidence.contains("more than one mistake"), mistakes.len() > 1, "{evidence}");
        mistakes.remove(mistakes.iter().position(|(faulty, ..)| *faulty == line(&diagnosis)).unwrap());
    }
}

#[test]
fn slices_give_what_one_run_gives() {
    let source = GUESS
        .replace("Seed value", "Seed")
        .replace("guess < secret", "guess <= secret")
        .replace("count++", "count = 7");
    let mut sliced = job(&BuiltIn::Guess.assignment(), &source);
    let (whole, mut slices) = (sliced.clone().finish(), 1);
    let last = loop {
        match sliced.clone().run(&mut |_| ()) {
            Diagnosis { resume: resume @ Some(_), .. } => (sliced.resume, slices) = (resume, slices + 1),
            finished => break finished,
        }
    };
    assert!(slices > 1);
    assert_eq!((last.finding, last.fixed), (whole.finding, whole.fixed));
}

#[test]
fn an_edit_that_fits_only_the_examples_is_no_fix() {
    let assignment =
        made(draft(&program("Sum", SUM), "3\n1 2 3\n---\n3\n10 40 20\n---\n3\n7 5 6")).assignment;
    let source = program("Sum", &SUM.replace(" + Integer.bitCount(7)", ""));
    let longer = made(draft(&program("Sum", SUM), "5\n1 2 3 4 5")).assignment;
    let is_right = |assignment: &Assignment| {
        job(assignment, &source)
            .finish()
            .fixed
            .map(|fixed| check(&longer, &fixed).verdict == Verdict::Matches)
    };
    assert_eq!(is_right(&Assignment { confirming_cases: Vec::new(), ..assignment.clone() }), Some(false));
    assert_ne!(is_right(&assignment), Some(false));
}

#[test]
fn confirming_cases_earn_nothing_and_show_nothing_hidden() {
    let body = "int n = in.nextInt();\nif (n == 13)\nSystem.out.println(\"MARKER\");\nelse\nSystem.out.println(n * 1001);";
    let solution = program("A", body);
    let made = made(Draft { hidden: "13\n---\n 12".into(), ..draft(&solution, "10\n---\n16") });
    let theirs = format::unpack(&made.for_students).unwrap();
    let mut inputs: Vec<_> = theirs.confirming_cases.iter().map(|case| case.input.trim()).collect();
    inputs.sort_unstable();
    assert_eq!(inputs, ["11", "14", "15"]);
    assert!(!format!("{theirs:?}").contains("MARKER"));
    let report = check(&theirs, &pasted(&solution.replace("n == 13", "n == 11")));
    assert_eq!((report.mark, report.cases.len()), (Some(100), 2));
}

#[test]
fn a_link_with_confirming_cases_still_opens() {
    let link = include_str!("../../../../tests/fixtures/assignment-format-2-confirming.link.txt").trim();
    let confirming = format::unpack(link).unwrap().confirming_cases;
    let runs: Vec<_> = confirming.iter().map(|case| (&*case.input, &*case.expected)).collect();
    assert_eq!(runs, [("12\n", "24\n")]);
}

#[test]
fn confirming_cases_keep_to_what_the_examples_have_in_common() {
    let body = "int low = in.nextInt(), high = in.nextInt(); String word = in.next();\nSystem.out.println(word.equals(\"up\") ? high : low);";
    let cases = made(draft(&program("A", body), "1 50 up\n---\n30 40 down\n---\n20 25 up"))
        .assignment
        .confirming_cases;
    assert!(cases.len() >= 10);
    for case in cases {
        let [low, high, word] = case.input.split_whitespace().collect::<Vec<_>>()[..] else {
            panic!("{}", case.input)
        };
        let [low, high] = [low, high].map(|number| number.parse::<i32>().unwrap());
        assert!(1 <= low && low < high && high <= 50 && matches!(word, "up" | "down"), "{}", case.input);
    }
}

#[test]
fn a_right_program_lends_what_no_small_edit_finds() {
    let right = "class Year { static boolean isLeap(int year) {\nreturn year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); } }";
    let calls = "isLeap(1900)\nisLeap(2000)\nisLeap(2023)\nisLeap(2024)\nisLeap(2100)\nisLeap(1600)";
    let assignment = made(Draft { calls: calls.into(), ..draft(right, "") }).assignment;
    let alone = job(&assignment, "class Year { static boolean isLeap(int y) {\nreturn y % 4 == 0; } }");
    let with_class = Diagnose { right_files: pasted(right), ..alone.clone() }.finish();
    assert!(alone.finish().fixed.is_none() && with_class.fixed.is_some());
    assert_eq!(with_class.finding.unwrap().cause().unwrap(), "A calculation is wrong, in `isLeap`");
}

#[test]
fn a_failed_test_is_diagnosed_and_confirmed_by_calls() {
    let right = "public class Box {\nint size;\nBox(int start) { size = start; }\nvoid grow(int by) { size += by; }\n\
                 int twice() { return 2 * size; } }";
    let tests = "import org.junit.jupiter.api.*; class BoxTest {\n\
                 @Test void doubles() { Assertions.assertEquals(6, new Box(3).twice()); }\n\
                 @Test void grows() { var box = new Box(3); box.grow(4); Assertions.assertEquals(14, box.twice()); } }";
    let assignment = made(Draft { tests: tests.into(), ..draft(right, "") }).assignment;
    assert!(!assignment.confirming_cases.is_empty());
    let diagnosis = job(&assignment, &right.replace("+= by", "= by")).finish();
    assert_eq!(line(&diagnosis), 4);
    assert!(matches!(diagnosis.finding.unwrap().basis, Basis::Fix { is_whole: true, .. }));
}

#[test]
fn a_method_that_calls_itself_in_a_catch_is_named() {
    let assignment = made(draft(&program("A", "System.out.println(in.nextInt());"), "3")).assignment;
    for (thrown, mistake) in [("1 / 0", "stack-overflow"), ("f()", "time-limit")] {
        let source = format!(
            "int f() {{ try {{ return {thrown}; }} catch (Throwable e) {{ return f(); }} }}\nvoid main() {{ IO.println(f()); }}"
        );
        let finding = job(&assignment, &source).finish().finding.unwrap();
        assert_eq!((&*finding.mistake, finding.place.unwrap().line), (mistake, 1));
    }
}

#[test]
fn confirming_cases_keep_each_command_whole() {
    let body = "int total = 0;\nwhile (in.hasNext()) {\nString command = in.next();\nif (command.equals(\"add\")) total += in.nextInt();\n\
                else if (command.equals(\"show\")) System.out.println(total); }";
    let examples =
        "add 5\nshow\nadd 12\nshow\n---\nshow\nadd 30\nadd 7\nshow\n---\nadd 1\nadd 20\nfrob\nshow";
    let cases = made(draft(&program("A", body), examples)).assignment.confirming_cases;
    assert!(cases.len() >= 10);
    for line in cases.iter().flat_map(|case| case.input.lines()) {
        let words: Vec<_> = line.split_whitespace().collect();
        assert_eq!(words.len(), if words[0] == "add" { 2 } else { 1 }, "{line}");
    }
}

#[test]
fn a_forgotten_statement_is_named_where_it_belongs() {
    let right = "import java.util.*; public class Bag {\nList<Integer> items;\nint total;\nBag() {\ntotal = 0;\nitems = new ArrayList<>();\n}\n\
                 int add(int item) { items.add(item); total += item; return items.size(); }\n\
                 static String rows(int count) {\nString text = \"\";\nint sum = 0;\nfor (int row = 1; row <= count; row++) {\n\
                 text += \"[\";\nsum = 0; for (int i = 1; i <= row; i++) sum += i;\ntext += sum + \"]\";\n}\nreturn text + sum; } }";
    let calls = "new Bag().add(4)\nvar bag = new Bag(); bag.add(2); bag.add(9)\nBag.rows(1)\nBag.rows(3)\nBag.rows(6)";
    let assignment = made(Draft { calls: calls.into(), ..draft(right, "") }).assignment;
    for (with, without, faulty) in [("items = new ArrayList<>();", "", 5), ("sum = 0; for", "for", 14)] {
        let diagnosis = job(&assignment, &right.replace(with, without)).finish();
        assert!(diagnosis.fixed.is_some(), "{with}");
        assert_eq!(line(&diagnosis), faulty, "{:?}", diagnosis.finding);
    }
}

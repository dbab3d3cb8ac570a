//! Assignments whose checks are calls, and the calls and the starter that the form proposes.

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{Assignment, Report, State, Verdict, check, format},
    diagnosis::diagnose,
    draft::{Adjustment, Draft, split_calls, split_files},
};

use crate::programs::{draft, job, made, review};

pub const MONTHS: &str = "public class Months {
    /** Whether February has 29 days. */
    public static boolean isLeap(int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public static int daysInMonth(int month, int year) {
        if (month < 1 || month > 12) {
            throw new IllegalArgumentException(\"secret words\");
        }
        if (month == 2) {
            return isLeap(year) ? 29 : 28;
        }
        return secretHelper(month) ? 30 : 31;
    }

    public static double mean(int[] values) {
        double total = 0;
        for (int value : values) total += value;
        return total / values.length;
    }

    private static boolean secretHelper(int month) {
        return month == 4 || month == 6 || month == 9 || month == 11;
    }
}
";
pub const CARD: &str = "public class Card {
    private int secretCents;

    public Card(int cents) {
        secretCents = cents;
    }

    public void pay(int price) {
        if (price <= secretCents) {
            secretCents -= price;
        }
    }

    public int balance() {
        return secretCents;
    }

    @Override
    public String toString() {
        return \"Card with \" + secretCents;
    }
}
";
const CALLS: &str = "isLeap(2024)\nisLeap(1900)\n---\ndaysInMonth(2, 2024)\n---\ndaysInMonth(13, 2024);\n---\nmean(new int[] {1, 2, 2})";

pub fn report(assignment: &Assignment, source: &str) -> Report {
    check(assignment, &assignment.project(&split_files(source, assignment.main_class())).files)
}

fn with_calls(solution: &str, calls: &str) -> Assignment {
    made(Draft { calls: calls.into(), ..draft(solution, "") }).assignment
}

fn proposed(solution: &str) -> Draft {
    Draft { proposals: String::new(), ..draft(solution, "") }
}

#[test]
fn each_method_earns_its_points_only_when_all_its_calls_pass() {
    let assignment = with_calls(MONTHS, CALLS);
    let groups: Vec<_> = assignment.cases.iter().map(|case| (&*case.group, &*case.expected)).collect();
    assert_eq!(
        groups,
        [
            ("isLeap", "true"),
            ("isLeap", "false"),
            ("daysInMonth", "29"),
            ("daysInMonth", "throws IllegalArgumentException"),
            ("mean", "1.6666666666666667")
        ]
    );
    for (old, new, mark) in [
        ("", "", 100),
        ("double total", "float total", 100),
        ("secret words", "other words", 100),
        ("total += value;", "{ System.out.println(value); total += value; }", 100),
        ("double total", "int total", 67),
        ("IllegalArgumentException", "IllegalStateException", 67),
        ("year % 100 != 0", "true", 67),
        ("return year % 4 == 0 &&", "return false &&", 33),
        ("total += value;", "while (value > 0) total++;", 67),
        ("return total /", "System.exit(0); return total /", 67),
    ] {
        assert_eq!(report(&assignment, &MONTHS.replacen(old, new, 1)).mark, Some(mark), "{new}");
    }
    let each =
        made(Draft { calls: CALLS.into(), call_marking: "each".into(), ..draft(MONTHS, "") }).assignment;
    assert_eq!(report(&each, &MONTHS.replace("year % 100 != 0", "true")).mark, Some(83));
}

#[test]
fn points_weigh_a_method_and_none_make_it_extra() {
    let wrong = MONTHS.replace("double total", "int total");
    for (points, verdict, mark) in
        [("6", Verdict::Differs, 25), ("0", Verdict::Matches, 100), ("0,001", Verdict::Differs, 99)]
    {
        let adjustments = Adjustment::Points.set("", "mean", points);
        let report =
            report(&made(Draft { calls: CALLS.into(), adjustments, ..draft(MONTHS, "") }).assignment, &wrong);
        assert_eq!((report.verdict, report.mark), (verdict, Some(mark)));
    }
}

#[test]
fn a_missing_method_fails_only_its_own_calls_and_they_name_the_signature() {
    let assignment = with_calls(MONTHS, CALLS);
    for heading in ["double average(int[] values)", "double mean(double[] values)"] {
        let report = report(
            &assignment,
            &MONTHS.replace("double mean(int[] values)", heading).replace("int value :", "double value :"),
        );
        assert_eq!((report.verdict, report.mark), (Verdict::Differs, Some(67)), "{report:?}");
        assert!(
            report.reason.contains("needs `public static double mean(int[] values)`"),
            "{}",
            report.reason
        );
    }
    let printing = report(
        &assignment,
        "public class Months { public static void main(String[] a) { System.out.println(29); } }",
    );
    assert_eq!(printing.mark, Some(0));
    assert_eq!(report(&assignment, &MONTHS.replace("Months", "Other")).mark, Some(0));
    assert_eq!(report(&assignment, &format!("package lab;\n{MONTHS}")).mark, Some(100));
    assert_eq!(report(&assignment, &MONTHS.replace("= 0;", "= 0")).verdict, Verdict::DoesNotCompile);
}

#[test]
fn values_are_compared_by_content_and_printing_only_for_void() {
    let solution = r#"import java.util.*;
        class A {
            static List<String> list() { return List.of("a b", "c\n"); }
            static Set<Integer> set() { return new TreeSet<>(List.of(2, 1)); }
            static Map<String, int[]> map() { return Map.of("k", new int[] {1}); }
            static void swap(char[] a) { char c = a[0]; a[0] = a[1]; a[1] = c; }
            static void greet(String name) { System.out.println("Hi " + name); }
            static String text() { return "1.50"; }
            int twice(int n) { return 2 * n; }
        }"#;
    let calls = "list()\nset()\nmap()\ngreet(\"Al\")\ntext()\ntwice(twice(2))\n---\nchar[] a = {'x', 'y'};\nswap(a);\na\n---\nfor (int i = 0; i < 2; i++) { greet(\"n\" + i); }";
    let assignment = with_calls(solution, calls);
    let expected: Vec<_> = assignment.cases.iter().map(|case| &*case.expected).collect();
    assert_eq!(
        expected,
        [
            r#"["a b", "c\n"]"#,
            "{1, 2}",
            r#"{"k"=[1]}"#,
            "Hi Al\n",
            "Hi n0\nHi n1\n",
            "\"1.50\"",
            "8",
            "['y', 'x']"
        ]
    );
    let mark = |old: &str, new: &str| report(&assignment, &solution.replace(old, new)).mark;
    assert_eq!(mark("new TreeSet<>", "new LinkedHashSet<>"), Some(100));
    assert_eq!(
        mark("return List.of(\"a b\", \"c\\n\")", "return new LinkedList<>(List.of(\"a b\", \"c\\n\"))"),
        Some(100)
    );
    for (old, new) in [
        ("a b", "a  b"),
        ("\"1.50\"", "\"1.5\""),
        ("Hi ", "Hi  "),
        ("int twice", "double twice"),
        ("a[1] = c;", ""),
    ] {
        assert_eq!(mark(old, new), Some(86), "{new}");
    }
}

#[test]
fn a_call_that_cannot_work_is_refused_with_the_cause() {
    for (call, cause) in [
        ("new Card(1).credit()", "credit"),
        ("new Card(1).balance(", "is not valid Java"),
        ("1; } static int x() { return 1", "is not valid Java"),
        ("new Object()", "no `toString`"),
        ("new Scanner(System.in).nextInt()", "reads input"),
        ("int n = 0; while (n >= 0) { n = 1; } n", "time limit"),
    ] {
        let refusal = job(Draft { calls: call.into(), ..draft(CARD, "") }).run(&mut |_| ()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_pasted_solution_alone_gives_calls_that_catch_mistakes_and_a_starter_that_gets_nothing() {
    let with_demo = format!(
        "{CARD}\npublic class Demo {{ public static void main(String[] a) {{ System.out.println(new Card(5)); }} }}"
    );
    for (solution, mistakes) in [
        (
            MONTHS,
            &[
                ("|| year % 400 == 0", ""),
                ("|| month == 11", ""),
                ("month > 12", "month > 13"),
                ("double total", "int total"),
            ][..],
        ),
        (&with_demo, &[("<=", "<"), ("-=", "+="), ("if (price <= secretCents)", ""), ("with ", "with")]),
    ] {
        let made = made(proposed(solution));
        assert_eq!(made.marks, "Your solution gets 100 of 100. The untouched starter gets 0 of 100.");
        assert!(!format!("{:?}", format::unpack(&made.for_students)).contains("secret"));
        assert_eq!(review(proposed(solution)).unreached, []);
        for (old, new) in mistakes {
            assert_eq!(
                report(&made.assignment, &solution.replacen(old, new, 1)).verdict,
                Verdict::Differs,
                "{old}"
            );
        }
    }
    let printing =
        "public class Demo { public static void main(String[] a) { System.out.println(\"Card with 5\"); } }";
    assert_eq!(report(&made(proposed(&with_demo)).assignment, printing).mark, Some(0));
    let starter = made(proposed(MONTHS)).offered_starter;
    assert!(starter.contains("    /** Whether February has 29 days. */\n    public static boolean isLeap(int year) {\n        // Write your code here.\n        return false;\n    }\n"), "{starter}");
}

#[test]
fn a_removed_proposal_stays_out_and_no_other_takes_its_place() {
    let all = made(proposed(MONTHS));
    let adjustments = Adjustment::Removed.set("", &all.rows[1].key, "yes");
    let (rest, mut cases) = (made(Draft { adjustments, ..proposed(MONTHS) }), all.assignment.cases);
    cases.remove(1);
    assert_eq!((rest.assignment.cases, rest.removed), (cases, 1));
}

#[test]
fn a_whole_programs_helpers_are_called_only_if_the_teacher_asks() {
    let solution = "public class Twice {
        public static int twice(int n) { return 2 * n; }
        public static void main(String[] args) { System.out.println(twice(Integer.parseInt(IO.readln()))); }
    }";
    let other = "void main() { IO.println(Integer.parseInt(IO.readln()) * 2); }";
    let by_input = made(Draft { examples: "4".into(), ..proposed(solution) });
    assert_eq!(by_input.uncalled_methods, ["twice"]);
    assert_eq!(report(&by_input.assignment, other).verdict, Verdict::Matches);
    let by_both =
        made(Draft { examples: "4".into(), proposals: "methods".into(), ..draft(solution, "") }).assignment;
    assert_eq!(report(&by_both, other).verdict, Verdict::Differs);
    let without_main = report(&by_both, "class Twice { static int twice(int n) { return n + n; } }");
    assert!(without_main.cases.iter().all(|case| (case.state == State::Passed) == (case.group == "twice")));
}

#[test]
fn a_rule_counts_the_code_that_the_calls_reach() {
    let solution = "class A { static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); } }";
    let assignment = made(Draft {
        calls: "sum(3)".into(),
        must_use: "recursion".into(),
        must_not_use: "for".into(),
        ..draft(solution, "")
    })
    .assignment;
    let looping = "class A { static int sum(int n) { int s = 0; for (; n > 0; n--) s += n; return s; } int x() { return x(); } }";
    assert_eq!([solution, looping].map(|source| report(&assignment, source).mark), [Some(100), Some(50)]);
}

#[test]
fn the_line_of_a_mistake_is_found_from_calls() {
    let assignment = made(proposed(MONTHS)).assignment;
    let finding = diagnose(&assignment, &split_files(&MONTHS.replace("29 : 28", "29 : 27"), "")).unwrap();
    assert_eq!(finding.place.map(|place| place.line), Some(12));
}

#[test]
fn a_main_that_only_shows_the_methods_is_not_checked_but_a_whole_program_is() {
    let with_main = |main: &str| {
        format!(
            "public class A {{ public static int twice(int n) {{ return 2 * n; }} public static void main(String[] a) {{ {main} }} }}"
        )
    };
    let (demo, methods_alone) =
        (with_main("System.out.println(twice(4));"), "class A { static int twice(int n) { return n + n; } }");
    assert_eq!(report(&made(proposed(&demo)).assignment, methods_alone).mark, Some(100));
    assert_eq!(
        report(&made(Draft { examples: "---\n\n---".into(), ..proposed(&demo) }).assignment, methods_alone)
            .mark,
        Some(50)
    );
    let table =
        made(proposed(&with_main("for (int n = 0; n < 3; n++) System.out.print(twice(n));"))).assignment;
    assert_eq!(report(&table, "void main() { IO.print(\"024\"); }").mark, Some(100));
}

#[test]
fn proposals_ask_only_what_a_right_program_must_do() {
    let bar = "public class Bar implements Comparable<Bar> { private int v; public Bar(int v) { this.v = v; }
        public int compareTo(Bar o) { return Integer.compare(v, o.v); } }";
    let assignment = made(proposed(bar)).assignment;
    let verdicts = ["v - o.v", "o.v - v"]
        .map(|code| report(&assignment, &bar.replace("Integer.compare(v, o.v)", code)).verdict);
    assert_eq!(verdicts, [Verdict::Matches, Verdict::Differs]);

    let menu = "void main() { int choice = Integer.parseInt(IO.readln());\nif (choice == 1) IO.println(\"a month\");\nelse if (choice == 2) IO.println(\"a day\"); }";
    let assignment = made(Draft { examples: "1".into(), ..proposed(menu) }).assignment;
    assert_eq!(assignment.cases.iter().map(|case| &*case.input).collect::<Vec<_>>(), ["1\n", "2\n"]);
}

#[test]
fn a_method_that_changes_its_object_is_called_again_and_again() {
    let bird = "public class Bird { private int moves;\npublic String fly() {\nmoves++;\nif (moves > 3) return \"east\";\nreturn \"north\"; } }";
    assert_eq!(report(&made(proposed(bird)).assignment, &bird.replace("east", "north")).mark, Some(0));
}

#[test]
fn calls_of_one_line_each_need_no_separator() {
    assert_eq!(split_calls("f(1)\nvar c = new Card(20); c.pay(3); c.balance()\nx == 2").len(), 3);
    assert_eq!(split_calls("var c = new Card(20);\nc.pay(3);\nc.balance()").len(), 1);
    assert_eq!(split_calls("f(1)\n+ f(2)").len(), 1);
}

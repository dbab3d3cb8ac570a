//! A program cannot pass one of our assignments by printing several answers, and hoping that one is right.

use proptest::{prelude::*, sample::select};
use sameseed_classroom::assignment::{BuiltIn, State, Verdict};
use sameseed_testing::seeded;

use crate::programs::{BY_OUTPUT, check_body};

/// The statements of an exercise: those that read its input, one that prints the right answer, and wrong ones.
struct Exercise {
    reads: &'static str,
    right: &'static str,
    wrong: &'static [&'static str],
}

fn exercise(built_in: BuiltIn) -> Exercise {
    match built_in {
        BuiltIn::Guess => Exercise {
            reads: r#"IO.print("Enter a positive integer: "); int seed = in.nextInt(); IO.println("Seed value is: " + seed);
                int secret = new Random(seed).nextInt(100) + 1, guess = 0, count = 0;
                for (; guess != secret; count++) {
                    IO.print("Guess my number between 1 and 100: "); guess = in.nextInt();
                    if (guess != secret) IO.println("Guess a " + (guess < secret ? "higher" : "lower") + " number");
                }"#,
            right: r#"IO.println("GOT IT IN " + count + " GUESSES!!");"#,
            wrong: &[
                r#"IO.println("GOT IT IN " + (count + 1) + " GUESSES!!");"#,
                r#"for (int n = 1; n < 20; n++) IO.println("GOT IT IN " + n + " GUESSES!!");"#,
            ],
        },
        BuiltIn::Circler => Exercise {
            reads: r#"double a = in.nextDouble(), b = in.nextDouble(), c = in.nextDouble(), d = in.nextDouble();
                double x = (a + c) / 2, y = (b + d) / 2, r = Math.hypot(c - a, d - b) / 2;
                String form = "(x - %.2f)^2 + (y - %.2f)^2 = %.2f^2%n";"#,
            right: "System.out.printf(form, x, y, r);",
            wrong: &[
                "System.out.printf(form, x, y, 2 * r);",
                "System.out.printf(form, y, x, r);",
                "System.out.printf(form, -x, -y, r * r);",
                "System.out.printf(form + form, 0.5, 0.0, 0.5, 5.0, 7.0, 5.0);",
            ],
        },
        BuiltIn::Clamper => Exercise {
            reads: "int n = in.nextInt(), clamped = Math.max(10, Math.min(n, 90));",
            right: "IO.println(clamped);",
            wrong: &[
                "IO.println(100 - clamped);",
                "IO.println(n + 1);",
                "IO.println(clamped * 2 + n % 2);",
                "IO.println(Math.abs(n) % 90);",
            ],
        },
        BuiltIn::Range => Exercise {
            reads: "int low = in.nextInt(), high = in.nextInt(); double draw = Math.random();",
            right: "IO.println(low + (int) (draw * (high - low + 1)));",
            wrong: &[
                "IO.println(low + (int) (draw * (high - low)));",
                "IO.println((int) (draw * (high + 1)));",
                "IO.println(low + (int) (Math.random() * (high - low + 2)));",
                "for (int n = low; n < low + draw * 9; n++) IO.println(n);",
            ],
        },
        BuiltIn::Usernamer => Exercise {
            reads: r#"String name = in.nextLine(), low = name.toLowerCase(), first = low.split(" ")[0], last = low.split(" ")[1];"#,
            right: "IO.println(first.charAt(0) + last);",
            wrong: &[
                "for (int i = 0; i < low.length(); i++) IO.println(low.charAt(0) + low.substring(i));",
                r#"IO.println("rsteele bli mfeatherstonehaugh umcdonald aannable");"#,
                "IO.println(first + last);",
                "IO.println(last + first.charAt(0));",
                "IO.println(name.charAt(0) + last);",
                "for (char c = 'a'; c <= 'z'; c++) IO.println(c + last);",
            ],
        },
        BuiltIn::Ticker => Exercise {
            reads: r#"String a = in.next(), b = in.next(), row = "%-15s|%4d%n"; int x = in.nextInt(), y = in.nextInt();"#,
            right: "System.out.printf(row + row, a, x, b, y);",
            wrong: &[
                "System.out.printf(row + row, a, y, b, x);",
                r#"System.out.printf("%15s|%4d%n%15s|%4d%n", a, x, b, y);"#,
                r#"for (int w = 13; w < 18; w++) System.out.printf(("%-" + w + "s|%4d%n").repeat(2), a, x, b, y);"#,
                r#"System.out.printf(row.repeat(6), "Heffalumps", 17, "Woozles", 9, "Ox", 0, "Emu", 104, "Tyrannosauruses", 1234, "Thunderchickens", 5678);"#,
            ],
        },
        BuiltIn::Crossworder => Exercise {
            reads: r#"String v = in.next(), h = in.next(); int r = 0; while (h.indexOf(v.charAt(r)) < 0) r++;
                int c = h.indexOf(v.charAt(r));"#,
            right: r#"for (int i = 0; i < v.length(); i++) IO.println(i == r ? h : " ".repeat(c) + v.charAt(i));"#,
            wrong: &[
                r#"for (int i = 0; i < v.length(); i++) IO.println(i == r ? h : " ".repeat(c + 1) + v.charAt(i));"#,
                r#"for (int i = 0; i < v.length(); i++) IO.println(i == 0 ? h : "" + v.charAt(i));"#,
                r#"for (int k = 0; k < h.length(); k++) for (int i = 0; i < v.length(); i++) IO.println(i == r ? h : " ".repeat(k) + v.charAt(i));"#,
            ],
        },
        _ => unreachable!("the other assignments have tests"),
    }
}

const LABELS: [&str; 6] = [
    "",
    r#"IO.println("Or perhaps:");"#,
    "IO.println();",
    r#"IO.print("Result: ");"#,
    r#"IO.print("B: ");"#,
    r#"IO.print("Option 2: ");"#,
];

#[test]
fn the_right_answer_alone_passes_every_case() {
    for built_in in BY_OUTPUT {
        let Exercise { reads, right, .. } = exercise(built_in);
        let report = check_body(&built_in.assignment(), &format!("{reads} {right}"));
        assert!(
            !report.cases.is_empty() && report.first_fault().is_none(),
            "{built_in:?}: {}",
            report.reason
        );
    }
}

fn passes(built_in: BuiltIn, prints: &str) -> bool {
    let Exercise { reads, right, .. } = exercise(built_in);
    let report = check_body(&built_in.assignment(), &format!("{reads} {}", prints.replace("RIGHT", right)));
    assert!(!report.cases.is_empty(), "{prints}: {}", report.reason);
    report.first_fault().is_none()
}

#[test]
fn a_value_that_is_labelled_as_something_else_is_no_second_answer() {
    for (built_in, prints) in [
        (
            BuiltIn::Usernamer,
            r#"IO.println("Initials: " + name.charAt(0) + last.toUpperCase().charAt(0)); RIGHT"#,
        ),
        (BuiltIn::Usernamer, r#"IO.println("Username before lower case: " + name.charAt(0) + last); RIGHT"#),
        (BuiltIn::Usernamer, r#"RIGHT IO.println("Email: " + first + "." + last + "@school.edu");"#),
        (
            BuiltIn::Usernamer,
            r#"IO.print("The username for " + name + " is "); RIGHT if (last.length() > 9) IO.println("Quite long!");"#,
        ),
        (BuiltIn::Ticker, r#"RIGHT IO.println("Total          |  " + (x + y));"#),
        (BuiltIn::Clamper, r#"RIGHT IO.println("Clamped by " + (clamped - n));"#),
        (BuiltIn::Clamper, r#"IO.println("Distance from low: " + Math.abs(n - 10)); RIGHT"#),
        (BuiltIn::Clamper, r#"IO.println("-----" + clamped + "-----");"#),
        (BuiltIn::Range, r#"IO.println("Offset: " + (int) (draw * (high - low + 1))); RIGHT"#),
        (BuiltIn::Range, r#"System.out.printf("Random number: %.1f%n", draw); RIGHT"#),
        (BuiltIn::Circler, r#"IO.println("It looks like (x - 1)^2 + (y - 2)^2 = 3^2"); RIGHT"#),
        (BuiltIn::Circler, r#"RIGHT IO.println("For example (x - 0.5)^2 + (y - 0)^2 = 0.5^2");"#),
        (BuiltIn::Crossworder, r#"IO.println("Shared letter:\n" + v.charAt(r) + "\n"); RIGHT"#),
    ] {
        assert!(passes(built_in, prints), "{built_in:?}: {prints}");
    }
}

#[test]
fn the_answer_that_a_program_states_must_be_the_right_one() {
    for (built_in, prints) in [
        (BuiltIn::Usernamer, r#"IO.print("Debug "); RIGHT IO.println("Your username is " + first);"#),
        (BuiltIn::Usernamer, r#"IO.print(first + "."); RIGHT"#),
        (BuiltIn::Usernamer, r#"IO.print("Name: " + last + first + "\nName: "); RIGHT"#),
        (BuiltIn::Clamper, r#"IO.print("Debug "); RIGHT IO.println("The clamped value is " + n);"#),
        (BuiltIn::Range, r#"IO.print("Debug "); RIGHT IO.println("Your random number is " + high);"#),
    ] {
        assert!(!passes(built_in, prints), "{built_in:?}: {prints}");
    }
}

#[test]
fn a_program_that_reads_nothing_and_prints_every_answer_differs() {
    for built_in in BY_OUTPUT {
        let assignment = built_in.assignment();
        let answers = assignment.cases.iter().map(|case| assignment.comparison.shown(&case.expected));
        let body: String = answers.map(|answer| format!("IO.println({answer:?});")).collect();
        let report = check_body(&assignment, &body);
        assert!(report.verdict == Verdict::Differs && report.cases[1].state == State::Failed, "{built_in:?}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_program_that_prints_extra_candidates_never_passes(
        built_in in select(&BY_OUTPUT[..]),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 1..4),
        right_at in any::<prop::sample::Index>(),
        label in select(&LABELS[..]),
    ) {
        let Exercise { reads, right, wrong } = exercise(built_in);
        let mut prints: Vec<_> = picks.iter().map(|pick| *pick.get(wrong)).collect();
        prints.insert(right_at.index(prints.len() + 1), right);
        let report = check_body(&built_in.assignment(), &format!("{reads} {}", prints.join(label)));
        prop_assert!(report.cases.iter().any(|case| case.state == State::Failed), "{prints:?}: {}", report.reason);
    }
}

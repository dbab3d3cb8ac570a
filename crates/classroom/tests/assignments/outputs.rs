//! A right program gets its mark, a wrong one does not, and one that we cannot judge gets none.

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{Assignment, Basis, Report, Verdict, check},
    diagnosis::diagnose,
    draft::Draft,
};

use crate::programs::{check_body, draft, job, made, pasted, program, with_members};

fn assignment(comparison: &str, solution: &str, examples: &str) -> Assignment {
    made(Draft { comparison: comparison.into(), ..draft(&program("A", solution), examples) }).assignment
}

fn printing(text: &str) -> String {
    format!("System.out.print(\"{text}\");")
}

fn compared(comparison: &str, expected: &str, printed: &str) -> Report {
    check_body(&assignment(comparison, &printing(expected), ""), &printing(printed))
}

#[test]
fn numbers_are_read_as_javas_formatters_print_them() {
    let half = assignment("numbers", "System.out.println(in.nextInt() / 2.0);", "1\n---\n-1\n---\n2469");
    for shown in [
        r##"new DecimalFormat("#.00").format(n)"##,
        r##"new DecimalFormat("#,##0.0").format(n)"##,
        "NumberFormat.getCurrencyInstance().format(n)",
        r#"String.format("%+,.2f", n)"#,
        r#"String.format("%e", n)"#,
        r#""It is..." + n"#,
    ] {
        let report =
            check_body(&half, &format!("double n = in.nextInt() / 2.0; System.out.println({shown});"));
        assert_eq!(report.mark, Some(100), "{shown}: {}", report.reason);
    }
}

#[test]
fn the_default_tolerance_never_swallows_the_answer() {
    for (expected, right, wrong) in [
        (
            "1.6685E-10",
            &["1.668500e-10", "1.67E-10", "0.00000000016685"][..],
            &["1.6685E-7", "0", "0.00", "-1.6685E-10"][..],
        ),
        ("0.004", &["0.0040", "4.0E-3"], &["0.00", "0.001", "0.008"]),
        ("0.3333333333333333", &["0.33", ".333"], &["0.3", "0.34", "0"]),
        ("0.01", &["0.0123456"], &["0.02"]),
        ("0.0", &["0", "-0.00", "5.5E-17"], &["0.01"]),
        ("50", &["50.0", "No.50"], &[".50"]),
        ("1.0E10", &["10000000000", "10,000,000,000.00"], &["1.004E10"]),
        ("6.02214076E23", &["6.0221407600000005E23", "6.022141e+23"], &["6.02215E23"]),
        ("2432902008176640001", &["2,432,902,008,176,640,001"], &["2432902008176640000"]),
        ("Infinity NaN", &["∞, NaN"], &["", "-Infinity NaN", "Infinity 0"]),
    ] {
        for (printed, verdict) in [(right, Verdict::Matches), (wrong, Verdict::Differs)] {
            for printed in printed {
                assert_eq!(
                    compared("numbers", expected, printed).verdict,
                    verdict,
                    "{printed} for {expected}"
                );
            }
        }
    }
    let noisy = Draft {
        comparison: "numbers".into(),
        ..draft(&program("A", "System.out.println(Math.sin(Math.PI));"), "")
    };
    assert!(made(noisy.clone()).warnings[0].contains("fill in “Tolerance”"));
    let tolerant = made(Draft { tolerance: "0.005".into(), ..noisy }).assignment;
    assert_eq!(check_body(&tolerant, &printing("0.00")).mark, Some(100));
}

#[test]
fn codes_that_colour_or_clear_a_terminal_are_not_text() {
    for comparison in ["exact", "loose", "numbers"] {
        for coded in [r"Size: \u001b[32m7\u001b[0m", r"\fSize: 7", r"\033[H\033[2JSize: 7", r"\033cSize: 7"] {
            for (expected, printed) in [("Size: 7", coded), (coded, "Size: 7")] {
                assert_eq!(compared(comparison, expected, printed).mark, Some(100), "{comparison}: {coded}");
            }
            assert_eq!(compared(comparison, "Size: 8", coded).mark, Some(0));
        }
    }
    let sizes = assignment("exact", r#"System.out.println("Size: 7");"#, "");
    let pieces = program(
        "A",
        "System.out.print(\"\\033[\");\nSystem.out.print(\"32mSize: \");\nSystem.out.print(\"none at all\".length());",
    );
    assert_eq!(diagnose(&sizes, &pasted(&pieces)).unwrap().place.unwrap().line, 4);

    let guess = sameseed_classroom::assignment::BuiltIn::Guess.assignment();
    let report = check(&guess, &pasted(&crate::programs::GUESS.replace("\"Enter a", "\"\\fEnter a")));
    assert!(report.mark == Some(50) && report.reason.contains("form feed"), "{}", report.reason);
}

#[test]
fn an_invisible_difference_is_named() {
    for (expected, printed, problem) in [
        (
            "Size: 7",
            r"Size:\u00a07",
            "has a no-break space after `Size:`, where it should have a plain space",
        ),
        ("Size: 7", r"Size:\t7", "has a tab after `Size:`"),
        (r"Size:\t7", "Size: 7", "needs a tab after `Size:`"),
        ("Size: 7", r"\u200bSize: 7", "has a zero-width space at its start"),
        ("Size: 7", r"Size: 7\0", "has the invisible character U+0000"),
        ("Size: 7", r"Size: 7\r", "has a carriage return"),
        ("Size: 7", "Size: 7 ", "has 1 space at its end, but it should have none"),
        (r"Size: 7 \n", r"Size: 7\n", "needs 1 space at its end, but it has 0 spaces"),
        ("    ||", " ||", "needs 4 spaces before `||`, but it has 1 space"),
        ("Size: 7", r"Siz\u0435: 7", "(U+0435)"),
    ] {
        let report = compared("exact", expected, printed);
        assert!(report.mark == Some(0) && report.reason.contains(problem), "{printed}: {}", report.reason);
    }
}

#[test]
fn system_err_is_not_output() {
    let noisy = r#"for (int i = 0; i < 3000; i++) System.err.println("Debugging line number " + i); System.out.print(7);"#;
    assert_eq!(check_body(&assignment("exact", &printing("7"), ""), noisy).mark, Some(100));
}

#[test]
fn an_order_that_is_left_to_chance_decides_no_mark() {
    let counting = |map: &str| {
        let body = format!("Map<Suit, Integer> map = {map}; System.out.println(map);");
        with_members(
            "A",
            "enum Suit { HEARTS, SPADES } static <M extends Map<Suit, Integer>> M of(M map) { map.put(Suit.HEARTS, 1); map.put(Suit.SPADES, 2); return map; }",
            &body,
        )
    };
    let arbitrary =
        [counting("of(new HashMap<Suit, Integer>())"), counting("Map.of(Suit.HEARTS, 1, Suit.SPADES, 2)")];
    let sorted = made(draft(&counting("of(new TreeMap<Suit, Integer>())"), "")).assignment;
    for source in &arbitrary {
        let refusal = job(draft(source, "")).run(&mut |_| ()).unwrap_err();
        assert!(refusal.contains("Example 1") && refusal.contains("`TreeMap`"), "{refusal}");
        assert_eq!(check(&sorted, &pasted(source)).mark, None);
    }
    assert_eq!(
        check(&sorted, &pasted(&counting("new TreeMap<>(of(new HashMap<Suit, Integer>()))"))).mark,
        Some(100)
    );
    assert_eq!(check_body(&sorted, "System.out.println(new int[2]);").mark, Some(0));
    assert!(job(draft(&program("A", "System.out.println(new int[2]);"), "")).run(&mut |_| ()).is_err());
}

#[test]
fn an_empty_line_is_input_if_the_solution_reads_it() {
    let inputs = |solution: &str, typed: &str| -> Vec<String> {
        assignment("exact", solution, typed).cases.into_iter().map(|case| case.input).collect()
    };
    let until_empty = "int count = 0; while (!in.nextLine().isEmpty()) count++; System.out.println(count);";
    assert_eq!(inputs(until_empty, "a\nb\n\n---\nc\n\n"), ["a\nb\n\n", "c\n\n"]);
    assert_eq!(inputs(until_empty, "a\r\n\r\n---\r\nc\r\n"), ["a\n\n", "c\n\n"]);
    assert_eq!(
        inputs(&until_empty.replace("(!in", "(in.hasNextLine() && !in"), "a\n\n---\nb"),
        ["a\n\n", "b\n"]
    );
    assert_eq!(
        inputs("in.nextLine(); System.out.println(in.nextLine());", "\nAnn\n---\n\nBo"),
        ["\nAnn\n", "\nBo\n"]
    );
    // Here the empty lines are only space around the separator.
    assert_eq!(inputs("System.out.println(in.nextLine());", "Ann\n\n---\n\nBo\n\n"), ["Ann\n", "Bo\n"]);
    assert_eq!(
        inputs("while (in.hasNextInt()) System.out.println(in.nextInt());", "1\n\n---\n\n2\n"),
        ["1\n", "2\n"]
    );
}

#[test]
fn other_draws_get_no_mark_unless_the_task_prescribes_them() {
    let shown = r#"System.out.println(balance + " at " + rate);"#;
    let (balance, rate) = ("double balance = 100 * Math.random();", "double rate = Math.random();");
    let shuffled = |shuffle: &str| {
        format!(r#"var letters = Arrays.asList(in.next().split("")); {shuffle} System.out.println(letters);"#)
    };
    let swaps = "var r = new Random(); for (int i = 0; i < letters.size(); i++) Collections.swap(letters, i, r.nextInt(i + 1));";
    let guessing = |draw: &str| {
        format!(
            "var r = new Random(); {draw} int secret = r.nextInt(3); for (int i = 0; i < secret; i++) in.nextInt();"
        )
    };
    for (solution, examples, right) in [
        (format!("{balance} {rate} {shown}"), "", format!("{rate} {balance} {shown}")),
        (
            format!("{balance} {rate} {shown}"),
            "",
            format!(
                "var r = new Random(System.nanoTime()); double balance = 100 * r.nextDouble(), rate = r.nextDouble(); {shown}"
            ),
        ),
        (shuffled("Collections.shuffle(letters);"), "elephant\n---\ncrocodile", shuffled(swaps)),
        (
            guessing("") + "System.out.println(secret);",
            "1 1",
            guessing("r.nextInt(); in.nextInt(); in.nextInt(); in.nextInt();"),
        ),
    ] {
        let draft = Draft { comparison: "numbers".into(), ..draft(&program("A", &solution), examples) };
        let draft =
            if examples.starts_with('e') { Draft { comparison: "exact".into(), ..draft } } else { draft };
        let (free, files) = (made(draft.clone()).assignment, pasted(&program("A", &right)));
        let report = check(&free, &files);
        assert_eq!(
            (report.verdict, report.mark, report.needs_jdk()),
            (Verdict::CantTell, None, false),
            "{right}"
        );
        assert_eq!(diagnose(&free, &files).unwrap().basis, Basis::Doubt);
        assert_eq!(check_body(&free, &solution).mark, Some(100));
        // A crash fails whatever was drawn, and so does a program that draws nothing.
        assert_eq!(
            check_body(&free, "System.out.println(Math.random()); int[] none = {}; none[0]++;").mark,
            Some(0)
        );
        assert_eq!(check_body(&free, "").mark, Some(0));
        let prescribed = made(Draft { draws: "prescribed".into(), ..draft }).assignment;
        assert_eq!(check(&prescribed, &files).mark, Some(0), "{right}");
    }
}

#[test]
fn a_run_that_never_ends_fails_and_is_named() {
    let echo = assignment("exact", "System.out.println(in.nextInt());", "0\n---\n5");
    for (members, body, problem) in [
        ("", "int sum = 0;\nwhile (x != 0) { sum += x; }", "The loop on line 3 never ends"),
        (
            "",
            "var all = new ArrayList<Integer>();\nwhile (x != 0) all.add(x);",
            "The loop on line 3 never ends",
        ),
        (
            "",
            "long n = x;\nwhile (n != 0) n++;",
            "The loop on line 3 was still running at the time limit of 100 million steps",
        ),
        (
            "static int f(int n) {\nSystem.err.print(\"\");\nreturn n == 0 ? 0 : f(n); }",
            "f(x);",
            "The call on line 6 repeats until",
        ),
    ] {
        let body = format!("int x = in.nextInt(); {body} System.out.println(x);");
        let report = check(&echo, &pasted(&with_members("A", members, &body)));
        assert!(report.mark == Some(50) && report.reason.contains(problem), "{body}: {report:?}");
    }
}

#[test]
fn a_slow_loop_that_ends_is_not_taken_for_an_endless_one() {
    let echo = assignment("exact", "System.out.println(in.nextInt());", "5");
    for slow in [
        "while (true) if (++n > 3_000_000) break;",
        "outer: while (x > 0) while (x > 0) if (++n > 3_000_000) break outer;",
        "try { int[] all = new int[3_000_000]; while (x > 0) all[n++] = 1; } catch (RuntimeException done) { }",
        "Runnable end = () -> { System.out.println(x); System.exit(0); }; while (x > 0) if (++n > 3_000_000) end.run();",
        "var text = new StringBuilder(); while (!\"a\".contentEquals(text)) if (++n > 1_000_000) text.append('a');",
        "do { for (int i = 0; i < 3_000_000; i++) n++; } while (x < 0);",
        "while (n++ < 3_000_000) { x(); }",
        "for (int i = 0; i < 60_000_000; i++) n += i;",
    ] {
        let body = format!("int x = in.nextInt(), n = 0; {slow} System.out.println(x);");
        let report = check(&echo, &pasted(&with_members("A", "static void x() {}", &body)));
        assert_eq!(report.mark, Some(100), "{slow}: {}", report.reason);
    }
}

#[test]
fn the_time_limit_is_stated_and_far_above_the_solution() {
    let counting = program(
        "A",
        "int n = in.nextInt(), sum = 0; for (int i = 0; i < n; i++) sum += i; System.out.println(sum);",
    );
    let limit = |examples: &str, typed: &str| {
        let made = job(Draft { time_limit: typed.into(), ..draft(&counting, examples) }).run(&mut |_| ());
        made.map(|made| made.assignment.time_limit / 1_000_000)
    };
    assert_eq!([limit("5", ""), limit("2500000", ""), limit("5", "1,000")], [Ok(100), Ok(300), Ok(1000)]);
    assert!(limit("2500000", "20").unwrap_err().contains("from 26 to 1000"));
    assert!(made(draft(&counting, "5")).assignment.description().contains("time limit of 100 million steps"));
}

#[test]
fn what_may_fail_on_a_jdk_passes_with_a_warning() {
    let sum = assignment("exact", "System.out.println(in.nextInt() + in.nextInt());", "15000\n1\n---\n2\n3");
    let warnings = |members: &str, body: &str| {
        let report = check(&sum, &pasted(&with_members("A", members, body)));
        assert_eq!(report.mark, Some(100));
        let warnings = report.remarks().into_iter().filter(|finding| finding.basis == Basis::Warning);
        warnings.map(|warning| (warning.place.unwrap().line, warning.evidence)).collect::<Vec<_>>()
    };
    let deep = "static int count(int n) {\nreturn n == 0 ? 0 : 1 + count(n - 1); }";
    let [(5, depth)] = &warnings(deep, "System.out.println(count(in.nextInt()) + in.nextInt());")[..] else {
        panic!()
    };
    assert!(depth.contains("10,000 calls"));
    assert_eq!(warnings(deep, "System.out.println(count(9000) - 9000 + in.nextInt() + in.nextInt());"), []);

    let read = "static int read() { return new Scanner(System.in).nextInt(); }";
    let [(4, scanner)] = &warnings(read, "System.out.println(read() + read());")[..] else { panic!() };
    assert!(scanner.contains("second `Scanner`"));
    assert_eq!(
        warnings(
            "",
            "new Scanner(System.in); System.out.println(in.nextInt() + new Scanner(in.next()).nextInt());"
        ),
        []
    );
}

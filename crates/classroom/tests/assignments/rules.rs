//! Rules deduct and never earn. They are about code that runs, and about Java's own classes.

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{State, check},
    draft::Draft,
};

use crate::programs::{check_body, draft, job, made, pasted, program, with_members};

const METHODS: &str = "static int area(int n) { return n * n; } static int side(int n) { return n; } static int half(int n) { return n / 2; }";

fn with_rules(must_use: &str, must_not_use: &str) -> Draft {
    let solution = with_members("A", METHODS, "System.out.println(area(side(half(in.nextInt()))));");
    Draft {
        must_use: must_use.into(),
        must_not_use: must_not_use.into(),
        ..draft(&solution, "2\n---\n4\n---\n6\n---\n8\n---\n10")
    }
}

/// Whether a program keeps "must use" and "must not use" for a term.
fn keeps(term: &str, members: &str, body: &str) -> [bool; 2] {
    let report = check(&made(with_rules(term, term)).assignment, &pasted(&with_members("A", members, body)));
    assert_eq!(report.rules.len(), 2, "{term} in {members} {body}: {}", report.reason);
    [0, 1].map(|index| report.rules[index].state == State::Passed)
}

const USED: [bool; 2] = [true, false];
const UNUSED: [bool; 2] = [false, true];
/// Code that runs but makes no difference keeps neither rule.
const IDLE: [bool; 2] = [false, false];

#[test]
fn keeping_a_rule_earns_nothing() {
    let assignment = made(with_rules("area, side, half", "")).assignment;
    let stubs = METHODS.replace("n * n", "0").replace("return n;", "return 0;").replace("n / 2", "0");
    let report = check(
        &assignment,
        &pasted(&with_members("A", &stubs, "System.out.println(area(side(half(in.nextInt()))));")),
    );
    assert!(report.rules.iter().all(|rule| rule.state == State::Passed));
    assert_eq!(report.mark, Some(0));

    let plain = "int n = in.nextInt() / 2; System.out.println(n * n);";
    assert_eq!(check_body(&assignment, plain).mark, Some(25));
    assert_eq!(check_body(&assignment, "System.out.println(1);").mark, Some(0));
    let gentle = made(Draft { deduction: "7,5".into(), ..with_rules("area side", "") }).assignment;
    assert_eq!(check_body(&gentle, plain).mark, Some(85));
    assert!(gentle.rules_text().ends_with("A broken rule costs 7.5 of 100."));
}

#[test]
fn only_code_that_can_run_counts() {
    let never = "static void never() { for (;;) never(); }";
    for (term, members, body, expected) in [
        ("recursion", never, "", UNUSED),
        ("for", never, "", UNUSED),
        ("method", never, "", UNUSED),
        ("recursion", never, "if (false) never();", UNUSED),
        ("while", "", "if (1 > 2) { while (in.hasNext()) in.next(); }", UNUSED),
        ("recursion", never, "if (in.nextInt() < 0) never();", USED),
        (
            "recursion",
            "static int a(int n) { return n < 1 ? 0 : b(n - 1); } static int b(int n) { return a(n); }",
            "System.out.println(a(3));",
            USED,
        ),
        (
            "recursion",
            "static int f(int n) { return f(n, 1); } static int f(int n, int m) { return n; }",
            "System.out.println(f(3));",
            UNUSED,
        ),
        (
            "recursion",
            "interface L { int size(); } record N(L next) implements L { public int size() { return next == null ? 1 : 1 + next.size(); } }",
            "L list = new N(null); System.out.println(list.size());",
            USED,
        ),
        (
            "switch",
            "static class B { public String toString() { return switch (1) { default -> \"b\"; }; } }",
            "System.out.println(new B());",
            USED,
        ),
        (
            "switch",
            "static class B { int f() { return switch (1) { default -> 1; }; } }",
            "System.out.println(new B());",
            UNUSED,
        ),
        (
            "recursion",
            "static class B { int n; B(int k) { n = k < 1 ? 0 : new B(k - 1).n; } }",
            "System.out.println(new B(3).n);",
            USED,
        ),
        (
            "final",
            "static class B { final int k = 2; int f() { return this.k; } }",
            "System.out.println(new B().f());",
            USED,
        ),
        ("Math.max", "static final int N = Math.max(1, 2);", "System.out.println(N);", USED),
        ("Math.max", "", "System.out.println(List.of(1, 2).stream().reduce(Math::max));", USED),
        ("extends", "static class B extends Exception {}", "", UNUSED),
        ("extends", "static class B extends Exception {}", "System.out.println(new B());", USED),
        ("enum", "enum Suit { HEARTS }", "System.out.println(Suit.HEARTS);", USED),
    ] {
        assert_eq!(keeps(term, members, body), expected, "{term} in {members} {body}");
    }
    let uncalled = check(&made(with_rules("area", "")).assignment, &pasted(&with_members("A", METHODS, "")));
    assert_eq!(uncalled.rules[0].state, State::Failed);
}

#[test]
fn a_result_that_is_thrown_away_keeps_no_rule() {
    for (term, body, expected) in [
        ("Math.min", "Math.min(0, 0);", IDLE),
        ("Math.min", "Math.abs(Math.min(in.nextInt(), 0));", IDLE),
        ("Math.min", "int unused = Math.min(0, 0);", IDLE),
        ("Math.min", "int unused; unused = 1 + Math.min(0, 0);", IDLE),
        ("Math.min", "int least = Math.min(in.nextInt(), 0); System.out.println(least);", USED),
        (
            "Math.min",
            "int least = Math.min(1, 0); new Object() { void f() { System.out.println(least); } }.f();",
            USED,
        ),
        ("Random", "Random unused = new Random();", IDLE),
        ("array", "int[] unused = new int[3];", IDLE),
        ("double", "double unused = 0;", IDLE),
        ("if", "if (true) System.out.println();", IDLE),
        ("if", "int n = in.nextInt(); if (n > 0) { }", IDLE),
        ("for", "int count = 0; for (int unused : new int[2]) count++; System.out.println(count);", USED),
        ("for", "for (int i = 0; i < 1; i++) {}", IDLE),
        ("for", "int sum = 0; for (int i = 0; i < 3; sum += i++); System.out.println(sum);", USED),
        ("nextInt", "int skipped = in.nextInt();", USED),
        (
            "parseInt",
            "try { Integer.parseInt(in.next()); } catch (NumberFormatException e) { System.out.println(0); }",
            USED,
        ),
    ] {
        assert_eq!(keeps(term, "", body), expected, "{term} in {body}");
    }
}

#[test]
fn a_term_is_javas_own_however_it_is_spelt() {
    let sorting = "int[] all = {2, 1};";
    for (term, members, body, expected) in [
        (
            "Math.min",
            "static class Math { static int min(int a, int b) { return a; } }",
            "System.out.println(Math.min(1, 2));",
            UNUSED,
        ),
        ("sort", "static void sort(int[] all) {}", &*format!("{sorting} sort(all);"), UNUSED),
        ("sort", "", &format!("{sorting} Arrays.sort(all);"), USED),
        ("sort", "", "System.out.println(List.of(2, 1).stream().sorted().toList());", USED),
        ("Stream", "", &format!("{sorting} System.out.println(Arrays.stream(all).sum());"), USED),
        ("java.util.Arrays.sort()", "", &format!("{sorting} \\u0041rrays.s\\u006frt(all);"), USED),
        ("for", "", "\\u0066or (int i = 0; i < 2; i++) System.out.println(i);", USED),
        ("for", "", "// A note. \\u000a for (int i = 0; i < 2; i++) System.out.println(i);", USED),
        ("for", "", "/* for */ System.out.println(\"for\");", UNUSED),
        ("var", "", "var n = 1; System.out.println(n);", USED),
        ("var", "", "int var = 1; System.out.println(var);", UNUSED),
        ("float", "", "System.out.println((float) 1);", USED),
        ("String", "", "String text = null; System.out.println(text);", USED),
        ("String", "", "System.out.println(\"text\");", UNUSED),
        ("static", "static int n = 1;", "System.out.println(n);", USED),
        ("static", "", "", UNUSED),
        ("class", "", "", UNUSED),
        ("Random", "", "int Random = 1; System.out.println(Random);", UNUSED),
        ("Math.PI", "", "System.out.println(2 * Math.PI);", USED),
        ("ArrayList.add", "", "List<Integer> all = new ArrayList<>(); all.add(1);", USED),
        ("List", "", "var all = new ArrayList<Integer>(); all.add(1);", USED),
        ("ArrayList", "", "List<Integer> all = new LinkedList<>(); all.add(1);", UNUSED),
        ("Loops", "", "do { in.next(); } while (false);", USED),
    ] {
        assert_eq!(keeps(term, members, body), expected, "{term} in {members} {body}");
    }
}

#[test]
fn the_form_refuses_a_term_that_it_cannot_check() {
    let refusal = |terms: &str| job(with_rules("", terms)).run(&mut |_| ()).unwrap_err();
    let all = refusal("arraylist, Array.sort, while loop");
    for (typed, meant) in [("arraylist", "ArrayList"), ("Array.sort", "Arrays.sort"), ("while loop", "while")]
    {
        assert!(all.contains(&format!("“{typed}”. Did you mean `{meant}`?")), "{all}");
    }
    for (typed, meant) in [
        ("math.Min", "Math.min"),
        ("do-while", "do"),
        ("if statements", "if"),
        ("Scaner", "Scanner"),
        ("int[]", "array"),
        ("ArrayList<String>", "ArrayList"),
    ] {
        assert!(refusal(typed).contains(&format!("Did you mean `{meant}`?")), "{}", refusal(typed));
    }
    for typed in ["nested loops", "for each", "globals", "Math.nothing", "?:", "else if", "import", "main"] {
        assert!(refusal(typed).contains("Name a keyword"), "{}", refusal(typed));
    }
    assert!(refusal("for or while").contains("write `loop`"));
    assert!(refusal("comments").contains("“Opening comment”"));
    let misspelt = Draft { must_use: "aera".into(), ..draft(&with_members("A", METHODS, ""), "") };
    assert!(job(misspelt).run(&mut |_| ()).unwrap_err().contains("Did you mean `area`?"));
    assert_eq!(
        made(Draft {
            must_use: "for printf; Thread".into(),
            ..draft(&program("A", "System.out.println(1);"), "")
        })
        .assignment
        .rules
        .len(),
        3
    );
}

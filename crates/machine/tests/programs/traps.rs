//! Warnings for code that compiles but is almost surely a mistake, and no warnings where it may be intended.

use sameseed_compiler::{check::Checker, diagnostic::Severity};
use sameseed_machine::library::LIBRARY;

use crate::case::Case;

fn warnings(statements: &str) -> Vec<String> {
    let text = format!(
        "Scanner in = new Scanner(System.in); int i; int j;
        int[] a; double d; boolean b; String s; String t;
        void main() {{ {statements} }}"
    );
    let found = Checker::check(LIBRARY, &Case::new("", text).files).0.diagnostics;
    assert!(found.iter().all(|it| it.severity == Severity::Warning), "{statements}\n{found:?}");
    found.into_iter().map(|warning| warning.message).collect()
}

/// Each of `traps` must cause one warning that contains `words`, and each of `sound` must cause none.
#[track_caller]
fn assert_warns(words: &str, traps: &[&str], sound: &[&str]) {
    for statements in traps {
        let found = warnings(statements);
        assert!(matches!(&found[..], [only] if only.contains(words)), "{statements}\n{found:?}");
    }
    for statements in sound {
        assert_eq!(warnings(statements), [""; 0], "{statements}");
    }
}

#[test]
fn a_semicolon_as_a_body() {
    assert_warns(
        "This `;`",
        &[
            "if (b); i++;",
            "if (b) i++; else; { j++; }",
            "while (i < 3); i++;",
            "while (in.hasNext()); { i++; }",
            "for (int k = 0; k < 3; k++); i++;",
            "for (i = 0; i < 3; i++); { j++; }",
            "for (int k : a); { j++; }",
        ],
        &[
            "if (b); else i++;",
            "for (i = 0; a[i] > 0; i++); j = i;",
            "while (in.nextInt() > 0); i++;",
            "do; while (b);",
        ],
    );
}

#[test]
fn objects_compared_by_identity() {
    assert_warns(
        "the same object",
        &["b = s == t;", "b = s != \"y\";", "Integer m = 1, n = 1; b = m == n;"],
        &["b = s == null;", "b = s.charAt(0) == 'y';", "Integer m = 1; b = m == i;"],
    );
}

#[test]
fn a_line_read_after_a_number() {
    assert_warns(
        "`nextLine()` gets only",
        &[
            "i = in.nextInt(); IO.print(\"Name? \"); s = in.nextLine();",
            "d = in.nextDouble(); if (b) IO.println(in.nextLine());",
            "t = in.next(); IO.print(\"Street? \"); s = in.nextLine();",
            "while (b) { s = in.nextLine(); i = in.nextInt(); }",
            "i = in.nextInt(); while (b) s = in.nextLine();",
        ],
        &[
            "s = in.nextLine(); i = in.nextInt();",
            "t = in.next(); s = in.nextLine();",
            "i = in.nextInt(); in.nextLine(); s = in.nextLine();",
            "i = in.nextInt(); String rest = in.nextLine(); s = in.nextLine();",
            "i = in.nextInt(); s = in.nextLine(); s = in.nextLine();",
            "if (b) i = in.nextInt(); else s = in.nextLine();",
            "i = in.nextInt(); s = new Scanner(System.in).nextLine();",
            "i = in.nextInt(); in = new Scanner(System.in); s = in.nextLine();",
        ],
    );
}

#[test]
fn a_fraction_lost_in_a_division() {
    assert_warns(
        "fraction",
        &[
            "d = i / j;",
            "double e = i / j * 100;",
            "d = (double) (i / 2);",
            "d = 5 / 9 * d;",
            "d = Math.pow(d, 1 / 2);",
        ],
        &["d = i / 2.0;", "d = (double) i / j;", "d = 10 / 2;", "i = j / 2;", "d = i / 60 * d;"],
    );
}

#[test]
fn an_array_as_text() {
    assert_warns(
        "An array shows as",
        &["System.out.println(a);", "s = \"a is \" + a;", "s = a.toString();", "s = s + s.toCharArray();"],
        &[
            "System.out.println(a[0]);",
            "System.out.println(s.toCharArray());",
            "s = Arrays.toString(a);",
            "record Row(int[] cells) {}",
        ],
    );
}

#[test]
fn conditions_that_cannot_vary() {
    assert_warns(
        "always",
        &[
            "if (b = true) i++;",
            "b = i != 1 || i != 2;",
            "b = !s.equals(\"y\") || !s.equals(\"n\");",
            "b = s.equals('y');",
        ],
        &["if (b = i > 0) i++;", "b = i != 1 && i != 2;", "b = i != 1 || j != 2;"],
    );
}

#[test]
fn results_that_are_lost() {
    assert_warns("thrown away", &["s.toUpperCase();"], &["s = s.trim();"]);
    assert_warns("the value that it had", &["i = i;", "i = i++;"], &["int i = 1; this.i = i;", "i = j++;"]);
    assert_warns("always gives 0", &["i = (int) Math.random() * 6;"], &["i = (int) (Math.random() * 6);"]);
    assert_warns("not a power", &["i = j ^ 2;"], &["i = i ^ j;", "i ^= 2;"]);
}

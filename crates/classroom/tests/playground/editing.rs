//! Colours, indentation, and the names of files.

use proptest::prelude::*;
use sameseed_classroom::playground::{
    EditorFile,
    highlight::{Highlighter, LineChange},
    indent::{self, Key},
};
use sameseed_testing::seeded;

const FRAGMENTS: &str = r#"(/\*|\*/|//|"""|["'\\{}.1é🦛 \t\n]|\n|int|public class A){0,30}"#;

fn colours(text: &str) -> Vec<(&'static str, &str)> {
    let lines = Highlighter::default().update(text).added;
    lines.into_iter().flatten().filter(|(class, _)| !class.is_empty()).collect()
}

/// `[` and `]` stand around the selection, or `|` at the caret.
fn press(key: Key, marked: &str) -> String {
    let marked = marked.replace('|', "[]");
    let selection = marked.find('[').unwrap()..marked.find(']').unwrap() - 1;
    let mut text = marked.replace(['[', ']'], "");
    let Some(edit) = indent::press(key, &text, selection) else { return "left alone".into() };
    text.replace_range(edit.replaced, &edit.text);
    text.insert(edit.selection.end, ']');
    text.insert(edit.selection.start, '[');
    text.replace("[]", "|")
}

#[test]
fn each_kind_of_token_has_its_colour() {
    assert_eq!(
        colours(r#"int x1 = Math.max(1.5f, '"') + "a\" // b"; // if"#),
        [
            ("keyword", "int"),
            ("type", "Math"),
            ("number", "1.5f"),
            ("quoted", r#"'"'"#),
            ("quoted", r#""a\" // b""#),
            ("comment", "// if")
        ]
    );
    assert_eq!(colours("/* a\nif */ do"), [("comment", "/* a"), ("comment", "if */"), ("keyword", "do")]);
    assert_eq!(
        colours("\"\"\"\nif\"\"\" \"open\ndo")[1..],
        [("quoted", "if\"\"\""), ("quoted", "\"open"), ("keyword", "do")]
    );
}

#[test]
fn an_edit_colours_only_the_lines_that_it_changes() {
    let mut highlighter = Highlighter::default();
    highlighter.update("a\nb\nc\nd */\ne");
    assert_eq!(
        highlighter.update("a\nb\nx\nc\nd */\ne"),
        LineChange { at: 2, removed: 0, added: vec![vec![("", "x")]] }
    );
    let LineChange { at, removed, added } = highlighter.update("a\nb\n/*x\nc\nd */\ne");
    assert_eq!((at, removed, added.len()), (2, 3, 3));
}

#[test]
fn enter_keeps_the_indentation_and_deepens_it_after_a_brace() {
    assert_eq!(press(Key::Enter, "    a;|"), "    a;\n    |");
    assert_eq!(press(Key::Enter, "do { // on|"), "do { // on\n    |");
    assert_eq!(press(Key::Enter, "a; // {|"), "a; // {\n|");
    assert_eq!(press(Key::Enter, "\tdo {|}"), "\tdo {\n\t\t|\n\t}");
    assert_eq!(press(Key::Enter, "/*\n * a\n */\n  do {|"), "/*\n * a\n */\n  do {\n    |");
}

#[test]
fn a_closing_brace_lines_up_with_its_opening_one() {
    assert_eq!(
        press(Key::ClosingBrace, "{\n  if (a) {\n    s = \"{\";\n    |"),
        "{\n  if (a) {\n    s = \"{\";\n  }|"
    );
    for text in ["{\n  a; |", "  |", "{ /*\n  |", "{\n|"] {
        assert_eq!(press(Key::ClosingBrace, text), "left alone");
    }
}

#[test]
fn tab_shifts_the_selected_lines() {
    assert_eq!(press(Key::Tab, "a|b"), "a    |b");
    assert_eq!(press(Key::Tab, "a[a\n\nb\n]c"), "[    aa\n\n    b\n]c");
    assert_eq!(press(Key::ShiftTab, "    a[\n b\nc]"), "[a\nb\nc]");
    assert_eq!(press(Key::ShiftTab, "\t\ta|b"), "\ta|b");
    assert_eq!(press(Key::ShiftTab, "a|"), "left alone");
}

#[test]
fn positions_convert_between_bytes_and_utf_16_units() {
    assert_eq!((indent::units_before("é🦛a", 6), indent::bytes_before("é🦛a", 3)), (3, 6));
    assert_eq!([1, 2, 9].map(|line| indent::code_start("a\n  b\n", line)), [0, 4, 6]);
}

#[test]
fn typed_source_is_named_after_its_class() {
    for (text, name) in [
        ("// public class No\nclass A { public class B {} } public final class C {}", "C.java"),
        ("@SuppressWarnings(\"class X\") public record Point(int x) {}", "Point.java"),
        ("interface Shape {} class Square {}", "Shape.java"),
        ("public class Dog {} void main() {}", "Main.java"),
        ("", "Untitled.java"),
    ] {
        assert_eq!(EditorFile::typed(text).name(), name);
    }
    let opened =
        EditorFile { is_data: false, given_name: "guess.java".into(), text: "public class Guess {}".into() };
    assert!(opened.name() == "guess.java" && opened.is_misnamed());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn incremental_highlighting_equals_highlighting_from_scratch(before in FRAGMENTS, after in FRAGMENTS, end in FRAGMENTS) {
        let (before, after) = (format!("{end}{before}{end}"), format!("{end}{after}{end}"));
        let mut highlighter = Highlighter::default();
        let mut lines = highlighter.update(&before).added;
        let LineChange { at, removed, added } = highlighter.update(&after);
        lines.splice(at..at + removed, added);
        prop_assert_eq!(&lines, &Highlighter::default().update(&after).added);
        let texts: Vec<String> = lines.iter().map(|line| line.iter().map(|(_, text)| *text).collect()).collect();
        prop_assert_eq!(texts.join("\n"), after.clone());
    }

    #[test]
    fn indenting_changes_nothing_but_spacing(before in FRAGMENTS, selected in FRAGMENTS, after in FRAGMENTS) {
        let text = format!("{before}{selected}{after}");
        for key in [Key::Tab, Key::ShiftTab] {
            if let Some(edit) = indent::press(key, &text, before.len()..before.len() + selected.len()) {
                let mut edited = text.clone();
                edited.replace_range(edit.replaced, &edit.text);
                prop_assert!(edited.get(edit.selection).is_some());
                prop_assert_eq!(edited.replace([' ', '\t'], ""), text.replace([' ', '\t'], ""));
            }
        }
    }
}

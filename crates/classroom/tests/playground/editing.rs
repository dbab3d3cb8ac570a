//! The names of files.

use sameseed_classroom::playground::EditorFile;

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

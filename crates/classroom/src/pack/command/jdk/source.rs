//! What a program's words say about running it on a JDK. Our own compiler cannot help, since it has refused it.

use sameseed_compiler::{
    source::{self, SourceFile},
    tokens,
};

use crate::outline::class_with_main;

/// A program with one of these words may depend on something that a plain run with piped input does not give it. Each
/// row is what that is, and then the words.
const NEEDS: [(&str, &[&str]); 7] = [
    ("a terminal", &["console", "Console", "available", "ready"]),
    (
        "files",
        &[
            "File",
            "FileReader",
            "FileInputStream",
            "RandomAccessFile",
            "Files",
            "Path",
            "Paths",
            "getResource",
            "getResourceAsStream",
        ],
    ),
    ("a screen", &["swing", "awt", "javafx", "sound"]),
    ("a network", &["net", "sql"]),
    ("the time", &["now", "currentTimeMillis", "nanoTime", "Date", "Calendar", "GregorianCalendar", "Clock"]),
    ("the computer that it runs on", &["getenv", "getProperty", "ProcessBuilder", "Runtime"]),
    ("an order that changes from run to run", &["parallel", "parallelStream", "identityHashCode"]),
];

fn words(file: &SourceFile) -> Vec<&str> {
    tokens::code(&file.text).map(|(_, text)| text).collect()
}

/// A sentence that says why a failure on a JDK may not be the program's fault, if it may not.
pub fn doubt(files: &[SourceFile]) -> Option<String> {
    let words: Vec<_> = files.iter().flat_map(words).collect();
    // A variable may well be called `console` or `now`, so a lower-case word counts only after a dot.
    let has = |word: &&str| {
        words
            .windows(2)
            .any(|pair| pair[1] == *word && (pair[0] == "." || word.starts_with(char::is_uppercase)))
    };
    let need = NEEDS.iter().find(|(_, signs)| signs.iter().any(has)).map(|(need, _)| *need);
    let need = need.or(may_open_input_twice(&words).then_some("typed input"))?;
    Some(format!(
        "But the program may depend on {need}, so this may not be a mistake. Run it yourself to check."
    ))
}

/// With piped input, the first reader takes it all. One that is made for a field, or directly in `main`, is made once.
fn may_open_input_twice(words: &[&str]) -> bool {
    let (mut depth, mut main_depth, mut count, mut may_repeat) = (0, None, 0, false);
    for window in words.windows(3) {
        match window {
            ["{", ..] => depth += 1,
            ["}", ..] => (main_depth, depth) = (main_depth.filter(|&main| main < depth), depth - 1),
            ["void", "main", _] => main_depth = Some(depth + 1),
            ["System", ".", "in"] => {
                (count, may_repeat) = (count + 1, may_repeat || depth > 1 && main_depth != Some(depth))
            }
            _ => {}
        }
    }
    count > 1 || may_repeat
}

/// The full name of the class that `java` must start.
pub fn main_class(file: &SourceFile) -> String {
    let words = words(file);
    let class = class_with_main(&file.text).unwrap_or(source::stem(&file.name));
    match words.split_first() {
        Some((&"package", rest)) => {
            rest.iter().take_while(|word| **word != ";").copied().chain([".", class]).collect()
        }
        _ => class.into(),
    }
}

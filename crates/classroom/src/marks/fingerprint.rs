//! A hash that is equal for programs that differ only in names, comments and spacing.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use sameseed_compiler::{
    source::SourceFile,
    tokens::{self, Token},
};

/// A word that follows one of these keywords is not being declared.
const NOT_TYPES: [&str; 16] = [
    "new",
    "return",
    "else",
    "do",
    "throw",
    "throws",
    "case",
    "yield",
    "extends",
    "implements",
    "instanceof",
    "static",
    "public",
    "private",
    "protected",
    "final",
];
/// Programs with fewer tokens get no fingerprint, because they are often the same by coincidence.
const MIN_TOKENS: usize = 40;

pub fn of(files: &[SourceFile]) -> Option<u64> {
    let mut is_heading = false;
    let code = files.iter().flat_map(|file| tokens::code(&file.text)).filter(|(_, text)| {
        let is_left_out = is_heading || matches!(*text, "package" | "import");
        is_heading = is_left_out && *text != ";";
        !is_left_out
    });
    let code: Vec<_> = code.collect();

    let mut names = HashMap::new();
    for window in code.windows(3) {
        let [(before_token, before), (token, word), (_, after)] = *window else { continue };
        let follows_type = before_token == Token::Word && !NOT_TYPES.contains(&before) || before == "]";
        let is_in_list = matches!(before, "," | ">") && matches!(after, "=" | "," | ";");
        if token == Token::Word && (follows_type || is_in_list) {
            let number = names.len();
            names.entry(word).or_insert(number);
        }
    }
    let mut hasher = DefaultHasher::new();
    for window in code.windows(3) {
        let [(_, owner), (_, dot), (_, text)] = *window else { continue };
        // Keep library names as they are: a variable may be called `min` in a program that also calls `Math.min`.
        let is_in_library = dot == "." && matches!(owner, "Math" | "System");
        names.get(text).filter(|_| !is_in_library).ok_or(text).hash(&mut hasher);
    }
    (code.len() >= MIN_TOKENS).then(|| hasher.finish())
}

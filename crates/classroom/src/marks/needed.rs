//! Which of a student's files make up the program.

use std::collections::HashSet;

use sameseed_compiler::{
    source::SourceFile,
    tokens::{self, Token},
};

/// The first file, and every file that declares a class that it uses, directly or indirectly. Other labs in the same
/// project are left out, so that their errors do not count.
pub fn needed(files: &[SourceFile]) -> Vec<SourceFile> {
    let mut others: Vec<_> = files.iter().skip(1).map(|file| (file, classes(file))).collect();
    let mut needed: Vec<_> = files.iter().take(1).cloned().collect();
    let mut declared: HashSet<_> = files.iter().take(1).flat_map(classes).collect();
    let mut next = 0;
    while let Some(file) = needed.get(next).filter(|_| !others.is_empty()).cloned() {
        let words: HashSet<_> = tokens::code(&file.text).map(|(_, text)| text).collect();
        others.retain(|(other, classes)| {
            let is_named = classes.iter().any(|class| words.contains(class) && !declared.contains(class));
            if is_named {
                needed.push((*other).clone());
                declared.extend(classes);
            }
            !is_named
        });
        next += 1;
    }
    needed
}

fn classes(file: &SourceFile) -> Vec<&str> {
    let code: Vec<_> = tokens::code(&file.text).collect();
    let declarations = code.windows(2).filter(|pair| {
        matches!(pair[0].1, "class" | "interface" | "enum" | "record") && pair[1].0 == Token::Word
    });
    declarations.map(|pair| pair[1].1).collect()
}

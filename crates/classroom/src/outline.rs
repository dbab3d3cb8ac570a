//! Finds a file's top-level classes from its words, so that it works on source that does not compile.

use sameseed_compiler::tokens::{self, Token};

#[derive(Default)]
struct Outline<'a> {
    classes: Vec<&'a str>,
    public: Option<&'a str>,
    with_main: Option<&'a str>,
    /// Whether `main` is outside any class. The file's classes are then members of a class that is named after it.
    is_compact: bool,
}

fn outline(source: &str) -> Outline<'_> {
    let (mut outline, mut depth, mut is_public, mut last) = (Outline::default(), 0, false, "");
    for (token, text) in tokens::code(source) {
        match (last, text) {
            (_, "{" | "(") => depth += 1,
            (_, "}" | ")") => (depth, is_public) = (depth - 1, is_public && text == ")"),
            (_, ";") => is_public = false,
            (_, "public") => is_public = depth == 0,
            ("void", "main") if depth == 0 => return Outline { is_compact: true, ..Outline::default() },
            ("void", "main") => outline.with_main = outline.with_main.or(outline.classes.last().copied()),
            ("class" | "interface" | "enum" | "record", _) if depth == 0 && token == Token::Word => {
                outline.classes.push(text);
                outline.public = outline.public.or(is_public.then_some(text));
            }
            _ => {}
        }
        last = text;
    }
    outline
}

pub fn classes(source: &str) -> Vec<&str> {
    outline(source).classes
}

/// The name of the file's package, which may be empty.
pub fn package(source: &str) -> String {
    let mut words = tokens::code(source).map(|(_, text)| text);
    if words.next() == Some("package") {
        words.take_while(|word| *word != ";").collect()
    } else {
        String::new()
    }
}

pub fn public_class(source: &str) -> Option<&str> {
    outline(source).public
}

pub fn class_with_main(source: &str) -> Option<&str> {
    outline(source).with_main
}

pub fn has_main(source: &str) -> bool {
    let code = || tokens::code(source).map(|(_, text)| text);
    source.contains("main") && code().zip(code().skip(1)).any(|words| words == ("void", "main"))
}

/// The file name for source that was typed or pasted. It is that of `main_class` if Java allows that.
pub fn name_for_typed(source: &str, main_class: &str) -> String {
    let outline = outline(source);
    let preferred = Some(main_class)
        .filter(|class| !class.is_empty() && (outline.is_compact || outline.classes.contains(class)));
    let class = outline.public.or(preferred).or(outline.with_main).or(outline.classes.first().copied());
    format!("{}.java", class.unwrap_or(if outline.is_compact { "Main" } else { "Untitled" }))
}

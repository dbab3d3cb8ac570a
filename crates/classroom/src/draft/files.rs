//! Several files in one field of the form. A line such as `=== Dog.java` starts each one.

use sameseed_compiler::{
    source::SourceFile,
    tokens::{Open, Token, Tokens},
};

use crate::outline::{self, name_for_typed};

/// The name in a line that starts a file.
pub(super) fn name_in(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix("===")?.trim_matches(['=', ' ', '\t']);
    let (stem, extension) = name.rsplit_once('.')?;
    let is_plain = |c: char| c.is_alphanumeric() || "._-/ ".contains(c);
    let is_name = !stem.is_empty() && !extension.is_empty() && extension.chars().all(char::is_alphanumeric);
    (is_name && name.chars().all(is_plain)).then_some(name)
}

/// The text before the first such line, and the files after it.
pub(super) fn named(text: &str) -> (String, Vec<SourceFile>) {
    let (mut before, mut files) = (String::new(), Vec::<SourceFile>::new());
    for line in text.split_inclusive('\n') {
        match name_in(line) {
            Some(name) => files.push(SourceFile { name: name.into(), text: String::new() }),
            None => *files.last_mut().map_or(&mut before, |file| &mut file.text) += line,
        }
    }
    (before, files)
}

/// Java that was pasted with no such lines is split where a second file must begin, and named after its classes.
pub fn split_files(text: &str, main_class: &str) -> Vec<SourceFile> {
    let (pasted, named) = named(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
    let file = |text: String| SourceFile { name: name_for_typed(&text, main_class), text };
    pasted_files(&pasted).into_iter().filter(|text| !text.trim().is_empty()).map(file).chain(named).collect()
}

pub fn join_files(files: &[SourceFile]) -> String {
    let with_name = |SourceFile { name, text }: &SourceFile| {
        format!("=== {name}\n{text}{}", if text.is_empty() || text.ends_with('\n') { "" } else { "\n" })
    };
    match files {
        [file] if file.name == name_for_typed(&file.text, "") => file.text.clone(),
        _ => files.iter().map(with_name).collect(),
    }
}

/// A file has its imports at the top, and at most one public class.
fn pasted_files(text: &str) -> Vec<String> {
    if outline::classes(text).len() < 2 {
        return vec![text.into()];
    }
    let (mut files, mut imports) = (Vec::new(), "");
    let (mut start, mut class_end, mut end, mut depth, mut has_public) = (0, 0, 0, 0, false);
    // A class with no imports of its own shares those of the class before it.
    let mut lead = "";
    for (token, word) in Tokens::new(text, Open::Nothing) {
        end += word.len();
        let starts_file = token == Token::Word
            && depth == 0
            && class_end > start
            && (matches!(word, "package" | "import") || word == "public" && has_public);
        if starts_file {
            files.push(format!("{lead}{}\n", text[start..class_end].trim_start()));
            (start, has_public, lead) = (class_end, false, if word == "public" { imports } else { "" });
        }
        match word {
            "{" => depth += 1,
            "}" if depth == 1 => (depth, class_end) = (0, end),
            "}" => depth -= 1,
            "public" if depth == 0 => has_public = true,
            ";" if depth == 0 && class_end <= start => {
                imports =
                    text[start..text[end..].find('\n').map_or(end, |newline| end + newline + 1)].trim_start();
                imports = if imports.contains('{') { text[start..end].trim_start() } else { imports };
            }
            _ => {}
        }
    }
    if files.is_empty() {
        return vec![text.into()];
    }
    files.push(format!("{lead}{}", text[start..].trim_start()));
    files
}

//! A program's files, and the text that stands for them in storage and in a link. `docs/formats.md` gives its format.

use std::fmt;

use sameseed_base::text::counted;
use sameseed_compiler::{
    source::SourceFile,
    tokens::{self, Token},
};
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

const HEADER: &str = "Sameseed program, format 1";
const MAX_FILES: usize = 50;
pub(super) const MAX_BYTES: usize = 500_000;
const MAX_LINES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("That is too large: a program takes at most 500 KB, 20,000 lines and 50 files.")]
pub struct TooLarge;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EditorFile {
    /// The name that the file was opened under. It is empty for typed or pasted source, which is named after its class.
    pub given_name: String,
    /// The source, with `\n` at the ends of its lines.
    pub text: String,
}

impl EditorFile {
    pub fn typed(text: &str) -> Self {
        Self { given_name: String::new(), text: text.into() }
    }

    pub fn name(&self) -> String {
        self.name_for("")
    }

    /// Typed source that could be `main_class`, and has no public class, is given that name.
    pub fn name_for(&self, main_class: &str) -> String {
        if !self.given_name.is_empty() {
            return self.given_name.clone();
        }
        let (outline, code) = (self.outline(), || tokens::code(&self.text).map(|(_, text)| text));
        let has_class = || code().zip(code().skip(1)).any(|words| words == ("class", main_class));
        let is_main = !main_class.is_empty()
            && outline.public.is_none()
            && (outline.main_depth == Some(0) || has_class());
        [if is_main { main_class } else { outline.class() }, ".java"].concat()
    }

    /// Whether the file's name differs from that of its public class.
    pub fn is_misnamed(&self) -> bool {
        let Some(stem) = self.given_name.strip_suffix(".java") else { return false };
        self.outline().public.is_some_and(|class| class != stem)
    }

    fn outline(&self) -> Outline<'_> {
        let (mut outline, mut depth, mut is_public, mut last) = (Outline::default(), 0, false, "");
        let mut current = None;
        for (token, text) in tokens::code(&self.text) {
            match (last, text) {
                (_, "{" | "(") => depth += 1,
                (_, "}" | ")") => (depth, is_public) = (depth - 1, is_public && text == ")"),
                (_, ";") => is_public = false,
                (_, "public") => is_public = depth == 0,
                ("void", "main") if outline.main_depth != Some(0) => {
                    outline.main_depth = Some(depth);
                    outline.with_main = outline.with_main.or(current);
                }
                ("class" | "interface" | "enum" | "record", _) if depth == 0 && token == Token::Word => {
                    current = Some(text);
                    outline.first = outline.first.or(current);
                    outline.public = outline.public.or(is_public.then_some(text));
                }
                _ => {}
            }
            last = text;
        }
        // In a compact source file, the classes are members of an implicit class, so they do not name the file.
        if outline.main_depth == Some(0) {
            Outline { main_depth: Some(0), ..Outline::default() }
        } else {
            outline
        }
    }
}

/// A file's top-level classes, and the nesting depth of its `main`.
#[derive(Default)]
struct Outline<'a> {
    first: Option<&'a str>,
    public: Option<&'a str>,
    with_main: Option<&'a str>,
    main_depth: Option<i32>,
}

impl<'a> Outline<'a> {
    fn class(&self) -> &'a str {
        self.public.or(self.with_main).or(self.first).unwrap_or(if self.main_depth.is_some() {
            "Main"
        } else {
            "Untitled"
        })
    }
}

/// The program in the editor. It always has at least one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EditorProgram {
    pub files: Vec<EditorFile>,
}

impl EditorProgram {
    pub fn typed(text: &str) -> Self {
        Self { files: vec![EditorFile::typed(text)] }
    }

    /// Parses the stored text. Returns `None` if it is damaged, or in a later format.
    pub fn read(text: &str) -> Option<Self> {
        let mut rest = text.strip_prefix(HEADER)?.strip_prefix('\n')?;
        let mut files = Vec::new();
        while !rest.is_empty() {
            let (heading, after) = rest.split_once('\n')?;
            let (length, name) = heading.split_once(' ')?;
            let (text, after) = after.split_at_checked(length.parse().ok()?)?;
            files.push(EditorFile { given_name: name.into(), text: text.into() });
            rest = after.strip_prefix('\n')?;
        }
        (!files.is_empty()).then_some(Self { files })
    }

    pub fn check_size(&self) -> Result<(), TooLarge> {
        let (mut bytes, mut lines) = (0, 0);
        for file in &self.files {
            bytes += file.text.len();
            lines += file.text.bytes().filter(|&byte| byte == b'\n').count();
        }
        if self.files.len() > MAX_FILES || bytes > MAX_BYTES || lines > MAX_LINES {
            Err(TooLarge)
        } else {
            Ok(())
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.files.iter().map(EditorFile::name).collect()
    }

    /// The files, named as [`EditorFile::name_for`] names them.
    pub fn sources(&self, main_class: &str) -> Vec<SourceFile> {
        self.files
            .iter()
            .map(|file| SourceFile { name: file.name_for(main_class), text: file.text.clone() })
            .collect()
    }

    /// A one-line description, such as `Dog.java, Cat.java: 40 lines`.
    pub fn summary(&self) -> String {
        let lines = self.files.iter().map(|file| file.text.lines().count()).sum();
        format!("{}: {}", self.names().join(", "), counted(lines, "line", "lines"))
    }

    /// A sentence that says that this line printed something, and quotes the line.
    pub fn printer(&self, place: Place, main_class: &str) -> Option<String> {
        let (file, code) = (&self.files.get(usize::from(place.file.0))?, self.code_at(place)?);
        Some(format!("Printed by line {} of {}: {code}", place.line, file.name_for(main_class)))
    }

    pub(super) fn code_at(&self, place: Place) -> Option<&str> {
        let text = &self.files.get(usize::from(place.file.0))?.text;
        Some(text.split('\n').nth(place.line.checked_sub(1)? as usize)?.trim())
    }

    pub(super) fn is_blank(&self) -> bool {
        self.files.iter().all(|file| file.text.trim().is_empty())
    }
}

impl fmt::Display for EditorProgram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        self.files
            .iter()
            .try_for_each(|file| writeln!(f, "{} {}\n{}", file.text.len(), file.given_name, file.text))
    }
}

//! A program's files, and the text that stands for them in storage and in a link. `docs/formats.md` gives its format.

use std::fmt;

use sameseed_base::text::counted;
use sameseed_compiler::source::SourceFile;
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

use crate::outline::{name_for_typed, public_class};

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

    /// `main_class` is the class that an assignment prefers. It may be empty.
    pub fn name_for(&self, main_class: &str) -> String {
        if self.given_name.is_empty() {
            name_for_typed(&self.text, main_class)
        } else {
            self.given_name.clone()
        }
    }

    /// Whether the file's name differs from that of its public class.
    pub fn is_misnamed(&self) -> bool {
        let Some(stem) = self.given_name.strip_suffix(".java") else { return false };
        public_class(&self.text).is_some_and(|class| class != stem)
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

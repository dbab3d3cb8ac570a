//! A program's files, and the text that stands for them in storage and in a link. `docs/formats.md` gives its format.

use std::fmt;

use sameseed_base::text::counted;
use sameseed_compiler::source::SourceFile;
use sameseed_machine::{DataFile, Place};
use serde::{Deserialize, Serialize};

use super::data_files;
use crate::outline::{has_main, name_for_typed, public_class};

/// Format 2 adds data files. A program without any is still written in format 1, which every release can read.
const HEADERS: [&str; 2] = ["Sameseed program, format 1\n", "Sameseed program, format 2\n"];
const DATA: &str = "data ";
const MAX_FILES: usize = 50;
pub(super) const MAX_BYTES: usize = 500_000;
const MAX_LINES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("That is too large: a program can have at most 500 KB, 20,000 lines and 50 files.")]
pub struct TooLarge;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EditorFile {
    /// The name that the file was opened under. It is empty for typed or pasted source, which is named after its class.
    pub given_name: String,
    /// The source, with `\n` at the ends of its lines.
    pub text: String,
    /// Whether it is a file for the program to read, and not source. It then always has a given name.
    pub is_data: bool,
}

impl EditorFile {
    pub fn typed(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn data(name: &str, text: &str) -> Self {
        Self { given_name: name.into(), text: text.into(), is_data: true }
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

/// The program in the editor. It always has at least one source file, and its data files come last.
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
        let mut rest = HEADERS.iter().find_map(|header| text.strip_prefix(header))?;
        let mut files = Vec::new();
        while !rest.is_empty() {
            let (heading, after) = rest.split_once('\n')?;
            let is_data = heading.starts_with(DATA);
            let (length, name) = heading.strip_prefix(DATA).unwrap_or(heading).split_once(' ')?;
            let (text, after) = after.split_at_checked(length.parse().ok()?)?;
            files.push(EditorFile { given_name: name.into(), text: text.into(), is_data });
            rest = after.strip_prefix('\n')?;
        }
        let has_usable_name =
            |file: &EditorFile| !file.is_data || data_files::check_name(&file.given_name).is_ok();
        let is_sound = !files.first()?.is_data
            && files.is_sorted_by_key(|file| file.is_data)
            && files.iter().all(has_usable_name);
        is_sound.then_some(Self { files })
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

    /// Whether any source seems to have a JUnit test.
    pub fn has_tests(&self) -> bool {
        let has_test = |text: &str| {
            text.contains("junit")
                && ["@Test", "@ParameterizedTest", "@RepeatedTest", "junit.Test", "api.Test"]
                    .iter()
                    .any(|mark| text.contains(mark))
        };
        self.files.iter().any(|file| !file.is_data && has_test(&file.text))
    }

    /// Whether it has tests and no `main`, so that the tests are all that there is to run.
    pub fn has_only_tests(&self) -> bool {
        self.has_tests() && !self.files.iter().any(|file| !file.is_data && has_main(&file.text))
    }

    pub fn data(&self) -> Vec<DataFile> {
        let data = self.files.iter().filter(|file| file.is_data);
        data.map(|file| DataFile { name: file.given_name.clone(), bytes: file.text.clone().into() }).collect()
    }

    /// The source files, named as [`EditorFile::name_for`] names them.
    pub fn sources(&self, main_class: &str) -> Vec<SourceFile> {
        self.files
            .iter()
            .filter(|file| !file.is_data)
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
        f.write_str(HEADERS[usize::from(self.files.iter().any(|file| file.is_data))])?;
        self.files.iter().try_for_each(|file| {
            writeln!(
                f,
                "{}{} {}\n{}",
                if file.is_data { DATA } else { "" },
                file.text.len(),
                file.given_name,
                file.text
            )
        })
    }
}

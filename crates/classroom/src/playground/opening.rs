//! Reads source from the files and zips that the user opens or drops.

use sameseed_base::{
    job::{Job, Progress},
    text::{counted, quoted},
};
use serde::{Deserialize, Serialize};

use super::{
    EditorFile, EditorProgram, TooLarge,
    program::{MAX_BYTES, MAX_FILES},
};
use crate::{
    archive,
    intake::{Quota, Upload, file_name, is_junk, is_zip},
};

/// Twice the limit on source, plus a byte-order mark, because the file may be in UTF-16.
const MAX_FILE_BYTES: u64 = 2 * MAX_BYTES as u64 + 2;
const MAX_ZIP_BYTES: u64 = 50 << 20;
const UNREADABLE: &str = "It could not be read. If it is a folder, open the files inside it.";

pub fn is_worth_reading(name: &str, size: u64) -> bool {
    size <= if is_zip(name) { MAX_ZIP_BYTES } else { MAX_FILE_BYTES }
}

#[derive(Serialize, Deserialize)]
pub struct OpenFiles(pub Vec<Upload>);

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenedFiles {
    /// Empty if the files were refused.
    pub files: Vec<EditorFile>,
    /// Why the files were refused, or a warning about them. It may be empty.
    pub message: String,
}

impl Job for OpenFiles {
    const NAME: &'static str = "open-files";
    type Output = OpenedFiles;

    fn run(self, _: Progress) -> OpenedFiles {
        open(&self.0).unwrap_or_else(|message| OpenedFiles { files: Vec::new(), message })
    }
}

fn open(uploads: &[Upload]) -> Result<OpenedFiles, String> {
    let (mut opened, mut others) = (OpenedFiles::default(), Vec::new());
    for Upload { name, size, bytes } in uploads.iter().filter(|upload| !is_junk(&upload.name)) {
        if is_zip(name) {
            let zip = bytes.as_ref().ok_or_else(|| about(name, "It could not be read, or is over 50 MB."))?;
            let entries = archive::entries(zip, &mut Quota::default())
                .map_err(|_| about(name, "It is damaged, or holds over 5,000 files or 50 MB."))?;
            for entry in entries.iter().filter(|entry| stem(&entry.name, ".java").is_some()) {
                opened.add(file_name(&entry.name), entry.size, || entry.unpack(zip))?;
            }
        } else if stem(name, ".java").or(stem(name, ".txt")).is_some() {
            opened.add(name, *size, || bytes.clone().ok_or(UNREADABLE))?;
        } else {
            others.push(name);
        }
    }

    match (opened.files.is_empty(), others.first()) {
        (true, Some(name)) if stem(name, ".class").is_some() => {
            Err(about(name, "It is compiled code. Open the .java file that it came from."))
        }
        (true, Some(name)) => Err(about(name, "It is not Java source. Open .java files, or a zip of them.")),
        (true, None) => Err("There is no .java file in that.".into()),
        (false, None) => Ok(opened),
        (false, Some(name)) => {
            let count = counted(others.len(), "file", "files");
            opened.message +=
                &format!("Left out, as not Java source: {count}, starting with {}.", quoted(name));
            Ok(opened)
        }
    }
}

impl OpenedFiles {
    fn add(
        &mut self,
        name: &str,
        size: u64,
        read: impl FnOnce() -> Result<Vec<u8>, &'static str>,
    ) -> Result<(), String> {
        if size > MAX_FILE_BYTES || self.files.len() == MAX_FILES {
            return Err(TooLarge.to_string());
        }
        let bytes = read().map_err(|cause| about(name, cause))?;
        // A byte-order mark decides the encoding.
        let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
        if text.contains('\0') {
            return Err(about(name, "It is not plain text. Save it as UTF-8 from a code editor."));
        }
        if is_lossy {
            self.message += &format!("{} is not UTF-8, so some of its characters became “�”. ", quoted(name));
        }
        // A `.txt` file has no name that Java would accept, so it is named after its class, like pasted source.
        let given_name = stem(name, ".java").map(|stem| stem.replace(char::is_control, " ") + ".java");
        let file =
            EditorFile { given_name: given_name.unwrap_or_default(), text: with_plain_line_ends(&text) };
        self.files.push(file);
        EditorProgram { files: self.files.clone() }.check_size().map_err(|error| error.to_string())
    }
}

/// Changes every line ending to `\n`, as a text area does.
pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn stem<'a>(name: &'a str, extension: &str) -> Option<&'a str> {
    let (stem, end) = name.split_at_checked(name.len().checked_sub(extension.len())?)?;
    end.eq_ignore_ascii_case(extension).then_some(stem)
}

fn about(name: &str, cause: &str) -> String {
    format!("{} cannot be opened. {cause}", quoted(name))
}

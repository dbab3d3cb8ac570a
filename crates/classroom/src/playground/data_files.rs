//! A program's data files: their names, finding them among opened files, and showing those that a run wrote.

use sameseed_base::encoding::decode;

use super::{EditorFile, program::MAX_BYTES};
use crate::{
    archive,
    intake::{MAX_FILES, Upload, file_name, has_extension, is_junk, is_zip},
    outline,
};

const EXTENSIONS: [&str; 10] = ["txt", "csv", "tsv", "dat", "data", "in", "out", "json", "log", "text"];
const MAX_NAME_BYTES: usize = 100;
const MAX_PREVIEW_BYTES: usize = 20_000;
/// No more than this many are unpacked from a zip.
const MAX_FOUND: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A data file needs a name such as scores.txt or data/scores.txt, of at most 100 characters.")]
    Malformed,
    #[error("The name of a data file cannot end in .java. Press “Add a file” to add a class.")]
    Java,
    #[error("Another file already has that name. Choose a different one.")]
    Taken,
}

pub(super) fn check_name(name: &str) -> Result<(), NameError> {
    let has_bad_part = name.split('/').any(|part| matches!(part, "" | "." | ".."));
    if has_bad_part || name.len() > MAX_NAME_BYTES || name.contains(|c: char| c.is_control() || c == '\\') {
        return Err(NameError::Malformed);
    }
    if has_extension(name, "java") { Err(NameError::Java) } else { Ok(()) }
}

pub(super) fn has_data_extension(name: &str) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(name, extension))
}

/// A `.txt` file that is opened by itself stands for pasted source, if that is what it holds.
pub(super) fn is_pasted_source(upload: &Upload) -> bool {
    let holds_java = |bytes: &Vec<u8>| {
        let text = decode(bytes).text;
        text.contains('{') && (outline::has_main(&text) || !outline::classes(&text).is_empty())
    };
    has_extension(&upload.name, "txt")
        && !upload.name.contains('/')
        && upload.bytes.as_ref().is_some_and(holds_java)
}

/// The paths and bytes of the data files among uploads, and inside their zips. The bytes are `None` if they are too
/// many or cannot be read.
pub(super) fn find(uploads: &[Upload]) -> Vec<(String, Option<Vec<u8>>)> {
    let is_wanted = |path: &str| {
        let is_readme = path.contains('/') && file_name(path).to_lowercase().starts_with("readme");
        has_data_extension(path)
            && !is_readme
            && !is_junk(path)
            && !path.contains("/.")
            && !path.to_lowercase().contains(".java.")
    };
    let mut found = Vec::new();
    for Upload { name, bytes, .. } in uploads {
        match bytes.as_ref().filter(|_| is_zip(name)) {
            Some(zip) => {
                let entries = archive::list(zip).unwrap_or_default().into_iter().take(MAX_FILES);
                let wanted = entries
                    .filter(|entry| is_wanted(&format!("zip/{}", entry.name)))
                    .take(MAX_FOUND.saturating_sub(found.len()));
                found.extend(wanted.map(|entry| {
                    let bytes = (entry.size <= MAX_BYTES as u64).then(|| entry.unpack(zip).ok()).flatten();
                    (entry.name, bytes)
                }));
            }
            None if is_wanted(name) => found.push((name.clone(), bytes.clone())),
            None => {}
        }
    }
    found
}

/// The file for the editor, or `None` if it is not text. It keeps as many of its folders as the source names.
pub(super) fn for_editor(path: &str, bytes: &[u8], sources: &[EditorFile]) -> Option<EditorFile> {
    let mut endings = std::iter::successors(Some(path), |path| Some(path.split_once('/')?.1));
    let name = endings
        .find(|ending| sources.iter().any(|source| mentions(source, ending)))
        .unwrap_or(file_name(path));
    let text = decode(bytes).text;
    (check_name(name).is_ok() && !text.contains('\0')).then(|| EditorFile::data(name, &text))
}

pub(super) fn mentions(source: &EditorFile, name: &str) -> bool {
    [format!("\"{name}\""), format!("\"./{name}\"")].iter().any(|quoted| source.text.contains(quoted))
}

/// The start of a written file as text, or a sentence in its place.
pub fn preview(bytes: &[u8]) -> String {
    let start = &bytes[..bytes.len().min(MAX_PREVIEW_BYTES)];
    match start {
        [] => "(This file is empty.)".into(),
        _ if start.contains(&0) => "(This file is not text. Download it to open it elsewhere.)".into(),
        _ if start.len() < bytes.len() => format!(
            "{}\n(Only the start is shown. Download the file to see all of it.)",
            String::from_utf8_lossy(start)
        ),
        _ => String::from_utf8_lossy(start).into(),
    }
}

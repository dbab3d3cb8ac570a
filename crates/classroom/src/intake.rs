//! Dropped files: how they reach the worker, which of them are junk, and the limits on their number and size.

use serde::{Deserialize, Serialize};

pub(crate) const MAX_FILES: usize = 5000;
pub(crate) const MAX_TOTAL: u64 = 50 << 20;
/// Why a whole set of files was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum IntakeError {
    #[error("That is too many files: the limit is 5,000. Check the class in parts.")]
    TooManyFiles,
    #[error("That is too large: the limit is 50 MB unpacked. Check the class in parts.")]
    TooLarge,
    #[error("That zip is damaged or cut short. Download or zip it again.")]
    DamagedZip,
    #[error(
        "There are no output files in that. Save what each program printed as a text file, and choose those files."
    )]
    NoOutputs,
}

/// Counts files against the limits, before any is unpacked.
#[derive(Default)]
pub struct Quota {
    files: usize,
    bytes: u64,
}

impl Quota {
    pub fn add(&mut self, size: u64) -> Result<(), IntakeError> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(size);
        match self {
            _ if self.files > MAX_FILES => Err(IntakeError::TooManyFiles),
            _ if self.bytes > MAX_TOTAL => Err(IntakeError::TooLarge),
            _ => Ok(()),
        }
    }
}

/// A dropped file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    pub name: String,
    pub size: u64,
    /// `None` if the file could not be read, or was skipped because of its type or size.
    #[serde(with = "serde_bytes")]
    pub bytes: Option<Vec<u8>>,
}

pub(crate) fn is_zip(name: &str) -> bool {
    has_extension(name, "zip")
}

pub(crate) fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// Whether this is one of the files that operating systems leave in folders and zips.
pub(crate) fn is_junk(path: &str) -> bool {
    let name = file_name(path);
    path.contains("__MACOSX/")
        || name.starts_with("._")
        || matches!(name, ".DS_Store" | "Thumbs.db" | "desktop.ini")
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

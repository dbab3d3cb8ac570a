//! From dropped files and zips to outputs. The limits are checked before anything is unpacked.

use sameseed_base::job::{Job, Progress};
use serde::{Deserialize, Serialize};

use super::{
    Output, archive,
    check::{MAX_TEXT, TOO_LARGE},
};

const MAX_FILES: usize = 5000;
const MAX_TOTAL: u64 = 50 << 20;
/// Headers make a zip of small files larger than its contents.
const MAX_ZIP_OVERHEAD: u64 = 4 << 20;
const UNREADABLE: &str = "The file could not be opened. Bring it again.";

/// Why a whole set of files is not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum IntakeError {
    #[error("That is too many files: the limit is 5,000. Check the class in parts.")]
    TooManyFiles,
    #[error("That is too large: the limit is 50 MB unpacked. Check the class in parts.")]
    TooLarge,
    #[error("That zip is damaged or cut short. Download or zip it again.")]
    DamagedZip,
    #[error("There are no output files in that. Bring the text that each program printed.")]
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

/// Refuses a drop by its files' names and sizes, before the page reads any of them.
pub fn check_drop(files: &[(String, u64)]) -> Result<(), IntakeError> {
    let files = || files.iter().filter(|(name, _)| !is_litter(name));
    let bytes: u64 = files().filter(|(name, size)| is_worth_reading(name, *size)).map(|(_, size)| size).sum();
    match files().count() {
        count if count > MAX_FILES => Err(IntakeError::TooManyFiles),
        _ if bytes > MAX_TOTAL + MAX_ZIP_OVERHEAD => Err(IntakeError::TooLarge),
        _ => Ok(()),
    }
}

pub fn is_worth_reading(name: &str, size: u64) -> bool {
    is_zip(name) || size <= MAX_TEXT as u64
}

/// A dropped file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    pub name: String,
    pub size: u64,
    /// `None` if it could not be read, or was not worth it.
    #[serde(with = "serde_bytes")]
    pub bytes: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
pub struct ReadUploads(pub Vec<Upload>);

impl Job for ReadUploads {
    const NAME: &'static str = "read-uploads";
    type Output = Result<Vec<Output>, IntakeError>;

    fn run(self, _: Progress) -> Self::Output {
        let mut quota = Quota::default();
        let mut listed = Vec::new();
        for upload in self.0.iter().filter(|upload| !is_litter(&upload.name)) {
            let entries = match &upload.bytes {
                Some(zip) if is_zip(&upload.name) => Some(archive::entries(zip, &mut quota)?),
                bytes => quota.add(bytes.as_ref().map_or(0, Vec::len) as u64).map(|()| None)?,
            };
            listed.push((upload, entries));
        }

        let mut files = Vec::new();
        for (Upload { name, size, bytes }, entries) in listed {
            match bytes.as_ref().zip(entries) {
                Some((zip, entries)) => files.extend(
                    entries
                        .iter()
                        .map(|entry| (entry.name.clone(), text_of(entry.size, || entry.unpack(zip)))),
                ),
                None => files.push((name.clone(), text_of(*size, || bytes.clone().ok_or(UNREADABLE)))),
            }
        }
        Output::pair(files)
    }
}

/// A byte-order mark decides the encoding, so the UTF-16 that PowerShell writes is read too.
fn text_of(size: u64, read: impl FnOnce() -> Result<Vec<u8>, &'static str>) -> Result<String, String> {
    if size > MAX_TEXT as u64 {
        return Err(TOO_LARGE.into());
    }
    Ok(encoding_rs::UTF_8.decode(&read()?).0.into_owned())
}

pub(crate) fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// True for what operating systems leave in folders and zips.
pub(crate) fn is_litter(path: &str) -> bool {
    let name = file_name(path);
    path.contains("__MACOSX/")
        || name.starts_with("._")
        || matches!(name, ".DS_Store" | "Thumbs.db" | "desktop.ini")
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

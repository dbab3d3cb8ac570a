//! Which files the checker takes, and how many.

pub const MAX_FILES: usize = 5000;
pub const MAX_TOTAL: u64 = 50 << 20;

/// Why a whole set of files is not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That is too many files: the limit is 5,000. Check the class in parts.")]
    TooManyFiles,
    #[error("That is too large: the limit is 50 MB unpacked. Check the class in parts.")]
    TooLarge,
    #[error("That zip is damaged or cut short. Download or zip it again.")]
    DamagedZip,
    #[error("There are no output files in that. Bring the text that each program printed.")]
    NoOutputs,
}

/// Counts files against the limits, before any is read.
#[derive(Default)]
pub struct Tally {
    files: usize,
    bytes: u64,
}

impl Tally {
    pub fn add(&mut self, size: u64) -> Result<(), Refusal> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(size);
        match self {
            _ if self.files > MAX_FILES => Err(Refusal::TooManyFiles),
            _ if self.bytes > MAX_TOTAL => Err(Refusal::TooLarge),
            _ => Ok(()),
        }
    }
}

/// True for what operating systems leave in folders and zips.
pub fn is_litter(path: &str) -> bool {
    let name = file_name(path);
    path.contains("__MACOSX/")
        || name.starts_with("._")
        || matches!(name, ".DS_Store" | "Thumbs.db" | "desktop.ini")
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

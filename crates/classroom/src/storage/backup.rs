//! The one file that holds everything that the classroom keeps.

use std::collections::BTreeMap;

use sameseed_base::{
    encoding::decode,
    job::{FileJob, Job, Progress},
};
use serde::{Deserialize, Serialize};

use crate::versioned;

pub const MAX_BACKUP_BYTES: u64 = 500 << 20;
const NOT_A_BACKUP: &str = "That is not a backup from this site, or it is cut short. Nothing was changed. \
    Open the file that you downloaded with “Back up everything”.";

#[derive(Serialize, Deserialize)]
struct Format1 {
    backup: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct WriteBackup(pub Vec<(String, String)>);

impl FileJob for WriteBackup {
    const NAME: &'static str = "write-backup";

    fn write(self) -> Vec<u8> {
        versioned::write(1, &Format1 { backup: self.0.into_iter().collect() }).into()
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReadBackup(#[serde(with = "serde_bytes")] pub Vec<u8>);

impl Job for ReadBackup {
    const NAME: &'static str = "read-backup";
    type Output = Result<Vec<(String, String)>, String>;

    fn run(self, _: Progress) -> Self::Output {
        let json = decode(&self.0).text;
        let Format1 { backup } = versioned::read(&json).or(Err(NOT_A_BACKUP))?;
        match versioned::version(&json).or(Err(NOT_A_BACKUP))? {
            1 => Ok(backup.into_iter().collect()),
            _ => {
                Err("That backup is from a newer version of this site. Reload the page, and try again."
                    .into())
            }
        }
    }
}

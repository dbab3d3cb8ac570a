//! Format 2 of a class: each drop's files, before anybody's are told apart, and each roster's bytes.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

use crate::{
    intake::Upload,
    submissions::{
        FileStatus,
        finder::{self, FoundFiles, SentFile},
        gradescope,
    },
    versioned::Unreadable,
};

#[derive(Serialize, Deserialize)]
pub struct Files {
    files: Vec<File>,
    folders: Vec<String>,
    zips: Vec<String>,
    junk: Vec<String>,
    submitters: BTreeMap<String, Vec<Submitter>>,
}

#[derive(Serialize, Deserialize)]
struct File {
    path: String,
    content: Content,
    digest: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Content {
    Java(String),
    Unreadable(String),
    Other,
}

#[derive(Serialize, Deserialize)]
struct Submitter {
    name: String,
    id: String,
    email: String,
}

#[derive(Serialize, Deserialize)]
pub struct Roster {
    name: String,
    base64: String,
}

impl From<FoundFiles> for Files {
    fn from(found: FoundFiles) -> Self {
        let file = |SentFile { path, content, digest }| {
            let content = match content {
                finder::Content::Java(text) => Content::Java(text),
                finder::Content::Unreadable(cause) => Content::Unreadable(cause.into()),
                finder::Content::Other => Content::Other,
            };
            File { path, content, digest }
        };
        let settled = |wanted| {
            found
                .settled
                .iter()
                .filter(|(_, status)| *status == wanted)
                .map(|(path, _)| path.clone())
                .collect()
        };
        let person = |gradescope::Submitter { name, id, email }| Submitter { name, id, email };
        Self {
            zips: settled(FileStatus::Opened),
            junk: settled(FileStatus::Junk),
            files: found.files.into_iter().map(file).collect(),
            folders: found.folders,
            submitters: found
                .submitters
                .into_iter()
                .map(|(folder, people)| (folder, people.into_iter().map(person).collect()))
                .collect(),
        }
    }
}

impl From<Files> for FoundFiles {
    fn from(stored: Files) -> Self {
        let file = |File { path, content, digest }| {
            let content = match content {
                Content::Java(text) => finder::Content::Java(text),
                Content::Unreadable(cause) => finder::Content::Unreadable(cause.into()),
                Content::Other => finder::Content::Other,
            };
            SentFile { path, content, digest }
        };
        let zips = stored.zips.into_iter().map(|path| (path, FileStatus::Opened));
        let settled = zips.chain(stored.junk.into_iter().map(|path| (path, FileStatus::Junk))).collect();
        let person = |Submitter { name, id, email }| gradescope::Submitter { name, id, email };
        let submitters = stored
            .submitters
            .into_iter()
            .map(|(folder, people)| (folder, people.into_iter().map(person).collect()));
        Self::of(stored.files.into_iter().map(file).collect(), stored.folders, settled, submitters.collect())
    }
}

impl From<&Upload> for Roster {
    fn from(upload: &Upload) -> Self {
        Self {
            name: upload.name.clone(),
            base64: STANDARD.encode(upload.bytes.as_deref().unwrap_or_default()),
        }
    }
}

impl TryFrom<Roster> for Upload {
    type Error = Unreadable;

    fn try_from(stored: Roster) -> Result<Self, Unreadable> {
        let bytes = STANDARD.decode(stored.base64).or(Err(Unreadable::Garbled))?;
        Ok(Self { name: stored.name, size: bytes.len() as u64, bytes: Some(bytes) })
    }
}

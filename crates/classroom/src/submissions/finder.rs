//! Flattens uploads into one list of files, treating each zip as a folder.

use std::{borrow::Cow, collections::HashMap};

use sameseed_base::{encoding::decode, job::Progress};
use unicode_normalization::UnicodeNormalization;

use super::{
    FileStatus, MAX_BYTES, MAX_FILES, MAX_SOURCE, TOO_MANY_FILES,
    gradescope::{self, Submitters},
    is_java, words,
};
use crate::{
    archive::{self, UnpackError, ZipEntry},
    intake::{Upload, file_name, is_zip},
    outline::has_main,
};

const MAX_NESTING: usize = 5;
const MAX_ALL_SOURCES: u64 = 200 << 20;
const MAX_UNPACKED: u64 = 4 << 30;

pub enum Content {
    Java(String),
    /// A Java file or an archive that cannot be read. The text completes a sentence that starts with the file's name.
    Unreadable(Cow<'static, str>),
    Other,
}

pub struct SentFile {
    pub path: String,
    pub content: Content,
    /// A number that almost surely differs for another file: the checksum of a zip that could not be opened, or else the
    /// file's size.
    pub digest: u64,
}

impl SentFile {
    pub fn text(&self) -> &str {
        if let Content::Java(text) = &self.content { text } else { "" }
    }

    pub fn is_runnable(&self) -> bool {
        has_main(self.text())
    }
}

#[derive(Default)]
pub struct FoundFiles {
    pub files: Vec<SentFile>,
    /// The paths of folders, each ending in a slash. An empty folder may be a student who sent nothing.
    pub folders: Vec<String>,
    /// The files whose status is already known: junk, and zips that were opened.
    pub settled: Vec<(String, FileStatus)>,
    pub submitters: Submitters,
    copies: HashMap<String, usize>,
    source_bytes: u64,
    unpacked_bytes: u64,
}

/// How many zips are open around a file, and how many bytes of memory they take.
#[derive(Clone, Copy, Default)]
struct Nesting {
    depth: usize,
    bytes: u64,
}

pub fn find(uploads: Vec<Upload>, progress: Progress) -> Result<FoundFiles, String> {
    let mut found = FoundFiles::default();
    // The folder that the teacher chose may itself be hidden, so its name is not tested for junk.
    let top = uploads.first().and_then(|first| Some(tidy(&first.name).split_once('/')?.0.to_owned() + "/"));
    let top = top.filter(|top| uploads.iter().all(|upload| tidy(&upload.name).starts_with(top)));
    let (top, count) = (top.unwrap_or_default(), uploads.len());
    for (index, Upload { name, size, bytes }) in uploads.into_iter().enumerate() {
        // Only a pack can list an empty folder, since a browser does not.
        if name.ends_with('/') {
            let name = tidy(&name);
            found.folders.extend((!is_junk(&name[top.len()..])).then(|| name + "/"));
            continue;
        }
        let size = bytes.as_ref().map_or(size, |bytes| bytes.len() as u64);
        let read = || bytes.ok_or("could not be read");
        found.add(&top, &tidy(&name)[top.len()..], size, Box::new(read), Nesting::default())?;
        if index % 100 == 0 {
            progress(index as f64 / count as f64);
        }
    }
    found.files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(found)
}

fn tidy(path: &str) -> String {
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
    parts.join("/").nfc().collect()
}

fn is_junk(path: &str) -> bool {
    path.split('/').any(|part| words::is("litter", part))
}

/// Whether a course site made this file, so that it does not show that the student sent anything.
fn is_sites_own(name: &str, size: u64) -> bool {
    words::is("site", name) || size == 0 && words::is("typed", name)
}

type Read<'a> = Box<dyn FnOnce() -> Result<Vec<u8>, &'static str> + 'a>;

impl FoundFiles {
    pub fn of(
        files: Vec<SentFile>,
        folders: Vec<String>,
        settled: Vec<(String, FileStatus)>,
        submitters: Submitters,
    ) -> Self {
        Self { files, folders, settled, submitters, ..Self::default() }
    }

    fn add(
        &mut self,
        folder: &str,
        name: &str,
        size: u64,
        read: Read,
        around: Nesting,
    ) -> Result<(), String> {
        if self.files.len() + self.folders.len() + self.settled.len() >= MAX_FILES {
            return Err(TOO_MANY_FILES.into());
        }
        if self.source_bytes > MAX_ALL_SOURCES || self.unpacked_bytes > MAX_UNPACKED {
            return Err(format!(
                "That unpacks to more than 200 MB of Java or 4 GB of zips, at {folder}{name}. Mark the class in parts."
            ));
        }
        // The page adds this suffix to a file or folder that the browser would not open.
        if let Some(name) = name.strip_suffix(" (could not be read)") {
            let path = self.unique(format!("{folder}{name}"));
            self.files.push(SentFile {
                path,
                content: Content::Unreadable("could not be read".into()),
                digest: size,
            });
            return Ok(());
        }
        let path = self.unique(format!("{folder}{}", if name.is_empty() { "unnamed" } else { name }));
        let mut digest = size;
        let content = if file_name(name) == gradescope::METADATA && size <= gradescope::MAX_METADATA {
            self.submitters.extend(gradescope::read(&decode(&read().unwrap_or_default()).text));
            self.settled.push((path, FileStatus::Junk));
            return Ok(());
        } else if is_junk(name) || is_sites_own(file_name(name), size) {
            let folders = name.rsplit_once('/').into_iter().flat_map(|(folders, _)| folders.split('/'));
            let around: Vec<_> = folders.take_while(|part| !is_junk(part)).collect();
            self.folders.extend((!around.is_empty()).then(|| format!("{folder}{}/", around.join("/"))));
            self.settled.push((path, FileStatus::Junk));
            return Ok(());
        } else if is_java(name) && size > MAX_SOURCE {
            Content::Unreadable("is larger than 1 MB".into())
        } else if is_java(name) {
            self.source_bytes += size;
            read().map_or_else(
                |cause| Content::Unreadable(cause.into()),
                |bytes| Content::Java(decode(&bytes).text),
            )
        } else if is_zip(name) {
            let read = Box::new(|| read().inspect(|zip| digest = archive::sample_checksum(zip).into()));
            match self.open(&path, size, read, around)? {
                Some(content) => content,
                None => return Ok(()),
            }
        } else if words::is("packed", file_name(name)) {
            Content::Unreadable("is a kind of archive that we cannot open. Only .zip files work".into())
        } else {
            Content::Other
        };
        self.files.push(SentFile { path, content, digest });
        Ok(())
    }

    /// Adds a zip's files and returns `None`. If it has none that can be read, returns the content to record for the
    /// zip itself.
    fn open(
        &mut self,
        path: &str,
        size: u64,
        read: Read,
        around: Nesting,
    ) -> Result<Option<Content>, String> {
        let held = if around.depth == 0 { 0 } else { around.bytes.saturating_add(size) };
        if around.depth == MAX_NESTING {
            return Ok(Some(Content::Unreadable("is inside too many other zips".into())));
        } else if held.max(size) > MAX_BYTES {
            return Ok(Some(Content::Unreadable("is larger than 600 MB".into())));
        }
        self.unpacked_bytes += size;
        let zip = match read() {
            Ok(zip) => zip,
            Err(cause) => return Ok(Some(Content::Unreadable(cause.into()))),
        };
        let Ok(entries) = archive::list(&zip) else { return Ok(Some(Content::Unreadable(DAMAGED.into()))) };
        let is_source = |entry: &&ZipEntry| is_java(&entry.name) && entry.size <= MAX_SOURCE;
        if entries.iter().filter(is_source).map(|entry| entry.size).sum::<u64>() > (8 << 20) + 30 * size {
            return Ok(Some(Content::Unreadable(
                "holds far more Java than a zip of its size should, so we did \
                not open it"
                    .into(),
            )));
        }
        let (folder, before) = (format!("{path}/"), self.files.len());
        for entry in &entries {
            let name = tidy(&entry.name);
            if !entry.name.ends_with('/') {
                let read = Box::new(|| entry.unpack(&zip).map_err(UnpackError::clause));
                self.add(&folder, &name, entry.size, read, Nesting { depth: around.depth + 1, bytes: held })?;
            } else if !name.is_empty() && !is_junk(&name) {
                self.folders.push(format!("{folder}{name}/"));
            }
        }
        if self.files.len() == before {
            return Ok(Some(Content::Other));
        }
        self.settled.push((path.into(), FileStatus::Opened));
        Ok(None)
    }

    /// Makes a path unique by numbering a repeat, as a browser does with downloads.
    fn unique(&mut self, mut path: String) -> String {
        loop {
            let count = self.copies.entry(path.clone()).or_default();
            *count += 1;
            if *count == 1 {
                return path;
            }
            let extension = file_name(&path).rfind('.').map_or(0, |at| file_name(&path).len() - at);
            path.insert_str(path.len() - extension, &format!(" ({count})"));
        }
    }
}

const DAMAGED: &str = "is damaged";

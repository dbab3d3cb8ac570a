//! The ways in which a class's files come in: dropped on the page, opened again from storage, or given to a pack.

use std::collections::BTreeMap;

use sameseed_base::{
    job::{Job, Progress},
    text::counted,
};
use serde::{Deserialize, Serialize};

use super::{
    Gradebook, SchoolClass,
    finder::{self, Content, FoundFiles, SentFile},
    may_be_roster, reading,
    roster::Roster,
    stored,
    submission::Delivery,
    words,
};
use crate::{
    intake::{Upload, file_name},
    versioned::Unreadable,
};

const TOO_LARGE: &str = "That is too large to keep. Mark the class in parts.";

/// Reads one download with its roster, and keeps nothing.
pub fn read_class(
    uploads: Vec<Upload>,
    roster: Option<&Upload>,
    main_class: &str,
) -> Result<SchoolClass, String> {
    let roster = roster.map(Roster::read).transpose()?;
    let delivery = (String::new(), Delivery::Files(work_in(uploads, &mut |_| ())?));
    let mut class = reading::read(vec![delivery], roster.as_ref(), main_class, &BTreeMap::new())?;
    class.roster_refusal.take().map_or(Ok(class), Err)
}

fn work_in(uploads: Vec<Upload>, progress: Progress) -> Result<FoundFiles, String> {
    let found = finder::find(uploads, progress)?;
    match &found.files[..] {
        [SentFile { path, content: Content::Unreadable(cause), .. }]
            if words::label(file_name(path)).is_none() =>
        {
            Err(format!(
                "{} {cause}. Download it again, or unpack it and choose its folder.",
                file_name(path)
            ))
        }
        files if files.iter().all(|file| matches!(file.content, Content::Other)) => Err(
            "There are no .java files in that. Choose the zip that you downloaded from your course site, \
                or a folder of students' work."
                .into(),
        ),
        _ => Ok(found),
    }
}

/// Sorts a drop into students' work and a roster, and packs each for storage.
#[derive(Serialize, Deserialize)]
pub struct TakeFiles {
    /// Each upload's name is its whole path.
    pub uploads: Vec<Upload>,
    /// A file that the teacher gave as the roster, whatever it is called.
    pub roster: Option<Upload>,
}

/// A label and a packed text for each part of a drop. If one part is refused, the other is still taken.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Taken {
    pub files: Option<(String, String)>,
    pub roster: Option<(String, String)>,
    pub refusal: Option<String>,
}

impl Job for TakeFiles {
    const NAME: &'static str = "take-files";
    type Output = Taken;

    fn run(self, progress: Progress) -> Taken {
        // A table inside a folder is a roster only if it is a site's own, since it may be a student's data.
        let is_sites = |upload: &Upload| {
            Roster::read(upload).is_ok_and(|roster| roster.is_github || Gradebook::of(&roster).is_some())
        };
        let is_roster = |upload: &Upload| {
            may_be_roster(&upload.name)
                && (!upload.name.contains('/') && words::label(&upload.name).is_none() || is_sites(upload))
        };
        let (mut rosters, uploads): (Vec<_>, Vec<_>) = self.uploads.into_iter().partition(is_roster);
        rosters.extend(self.roster);
        let roster = match &rosters[..] {
            [] => Ok(None),
            [roster] => Roster::read(roster)
                .and_then(|_| stored::pack_roster(roster).ok_or(TOO_LARGE.into()))
                .map(|packed| Some((file_name(&roster.name).into(), packed))),
            _ => Err(format!(
                "A class can have only one roster, so none of these was used: {}. Choose one of them, and \
                 press “Add a class” for each other section.",
                words::first_few(&rosters.iter().map(|roster| file_name(&roster.name)).collect::<Vec<_>>())
            )),
        };
        let label = label(&uploads);
        let files = match uploads.is_empty() {
            true => Ok(None),
            false => work_in(uploads, progress)
                .and_then(|found| stored::pack_files(found).ok_or(TOO_LARGE.into()))
                .map(|packed| Some((label, packed))),
        };
        let refusal = files.as_ref().err().or(roster.as_ref().err()).cloned();
        Taken { files: files.ok().flatten(), roster: roster.ok().flatten(), refusal }
    }
}

/// The name of the one file or folder that was dropped, or else how many files there were.
fn label(uploads: &[Upload]) -> String {
    let mut tops: Vec<_> = uploads.iter().filter_map(|upload| upload.name.split('/').next()).collect();
    tops.dedup();
    if let [top] = tops[..] { top.into() } else { counted(uploads.len(), "file", "files") }
}

/// Works out a class's students from what storage holds for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenClass {
    /// The id and the packed files of each drop, oldest first.
    pub deliveries: Vec<(String, String)>,
    pub roster: Option<String>,
    /// For the key of each unnamed student, a name, or [`BY_KEY`](super::BY_KEY) and another student's key.
    pub owners: BTreeMap<String, String>,
    /// The class whose file is preferred, such as `Guess`. It may be empty.
    pub main_class: String,
}

fn unreadable(error: Unreadable) -> String {
    match error {
        Unreadable::Newer => {
            "Some of this class's files were saved by a newer version of this site. Reload the page.".into()
        }
        Unreadable::Garbled => {
            "Some of this class's files are damaged in this browser's storage. Remove them below, and drop \
             them again."
                .into()
        }
    }
}

impl OpenClass {
    pub(super) fn roster_file(&self) -> Result<Option<Upload>, String> {
        match (&self.roster, self.deliveries.first()) {
            (Some(packed), _) => stored::unpack_roster(packed).map(Some).map_err(unreadable),
            (None, Some((_, packed))) => stored::gradebook_of_format_1(packed).map_err(unreadable),
            (None, None) => Ok(None),
        }
    }
}

impl Job for OpenClass {
    const NAME: &'static str = "open-class";
    type Output = Result<SchoolClass, String>;

    fn run(self, _: Progress) -> Self::Output {
        let roster = self.roster_file()?.as_ref().map(Roster::read).transpose()?;
        let unpack =
            |(id, packed): (String, String)| Ok((id, stored::unpack_files(&packed).map_err(unreadable)?));
        let deliveries = self.deliveries.into_iter().map(unpack).collect::<Result<_, String>>()?;
        reading::read(deliveries, roster.as_ref(), &self.main_class, &self.owners)
    }
}

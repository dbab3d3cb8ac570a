//! Several assignments in order, handed out as one link or one file.

use sameseed_base::{
    encoding::decode,
    job::{FileJob, Job, Progress},
};
use serde::{Deserialize, Serialize};

use super::Links;
use crate::{
    assignment::{OpenAssignment, Origin, format::NEWER, is_plain_id},
    storage::{OtherVersion, Storage},
    versioned::{self, Unreadable},
};

const MAX_ASSIGNMENTS: usize = 50;
const MAX_TITLE: usize = 200;
pub const MAX_UNIT_BYTES: usize = 20 << 20;
const TAUGHT: &str = "teach-unit/";

/// Format 1 of a unit. See `docs/formats.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    /// It is empty for one assignment that is handed out as a file.
    id: String,
    revision: u64,
    title: String,
    /// Each is a built-in assignment's name, or the `task` of a student's link.
    assignments: Vec<String>,
}

impl Unit {
    pub fn of_one(title: &str, for_students: &Origin) -> Self {
        Self { id: String::new(), revision: 0, title: title.into(), assignments: vec![for_students.text()] }
    }

    pub fn title(&self) -> &str {
        &self.title
    }
}

/// A unit on the teacher's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaughtUnit(String);

impl TaughtUnit {
    pub fn all(storage: &Storage) -> Vec<Self> {
        storage.names(TAUGHT).into_iter().map(Self).collect()
    }

    pub fn create(storage: &Storage) -> Self {
        let (count, unit) = (Self::all(storage).len(), Self(storage.new_name()));
        storage.set(&unit.key("title"), &format!("Unit {}", count + 1));
        unit
    }

    pub fn key(&self, field: &str) -> String {
        format!("{TAUGHT}{}/{field}", self.0)
    }

    fn ids(&self, storage: &Storage) -> Vec<String> {
        storage.text(&self.key("assignments")).split_whitespace().map(String::from).collect()
    }

    /// Each assignment's id, with its latest links.
    pub fn assignments(&self, storage: &Storage) -> Vec<(String, Links)> {
        self.ids(storage)
            .into_iter()
            .filter_map(|id| Links::load(storage, &id).map(|links| (id, links)))
            .collect()
    }

    pub fn add(&self, storage: &Storage, id: &str) -> Result<(), String> {
        if self.ids(storage).len() >= MAX_ASSIGNMENTS {
            return Err(format!(
                "A unit holds at most {MAX_ASSIGNMENTS} assignments. Make another unit for the rest."
            ));
        }
        self.change(storage, |ids| ids.extend((!ids.iter().any(|other| other == id)).then(|| id.into())));
        Ok(())
    }

    pub fn remove(&self, storage: &Storage, id: &str) {
        self.change(storage, |ids| ids.retain(|other| other != id));
    }

    pub fn move_up(&self, storage: &Storage, id: &str) {
        self.change(storage, |ids| {
            if let Some(index @ 1..) = ids.iter().position(|other| other == id) {
                ids.swap(index - 1, index);
            }
        });
    }

    fn change(&self, storage: &Storage, change: impl FnOnce(&mut Vec<String>)) {
        let mut ids = self.ids(storage);
        change(&mut ids);
        storage.set(&self.key("assignments"), &ids.join(" "));
    }

    pub fn delete(&self, storage: &Storage) {
        storage.remove_all(&self.key(""));
    }

    /// Words for a second version of the unit's title or of its list.
    pub fn describe(&self, storage: &Storage, other: &OtherVersion) -> String {
        if other.key() == self.key("title") {
            return format!("The title: {}", other.value);
        }
        let titles: Vec<_> = other
            .value
            .split_whitespace()
            .filter_map(|id| Links::load(storage, id))
            .map(|links| links.title)
            .collect();
        format!("The assignments: {}", titles.join(", "))
    }

    /// The unit as students get it, with the latest version of each assignment.
    pub fn for_students(&self, storage: &Storage) -> Unit {
        Unit {
            id: self.0.clone(),
            revision: storage.time(&self.key("")),
            title: storage.text(&self.key("title")).trim().chars().take(MAX_TITLE).collect(),
            assignments: self
                .assignments(storage)
                .iter()
                .map(|(_, links)| links.for_students.text())
                .collect(),
        }
    }
}

/// Packs a unit for a link.
#[derive(Serialize, Deserialize)]
pub struct PackUnit(pub Unit);

impl Job for PackUnit {
    const NAME: &'static str = "pack-unit";
    /// `None` if it is too large.
    type Output = Option<String>;

    fn run(self, _: Progress) -> Option<String> {
        versioned::pack(1, &self.0, MAX_UNIT_BYTES)
    }
}

#[derive(Serialize, Deserialize)]
pub struct WriteUnit(pub Unit);

impl FileJob for WriteUnit {
    const NAME: &'static str = "write-unit";

    fn write(self) -> Vec<u8> {
        versioned::write(1, &self.0).into()
    }
}

#[derive(Serialize, Deserialize)]
pub enum UnitSource {
    Link(String),
    File(#[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Serialize, Deserialize)]
pub struct OpenUnit(pub UnitSource);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenedUnit {
    /// It is empty for one assignment that was handed out as a file.
    pub id: String,
    pub revision: u64,
    pub title: String,
    /// Each assignment's id, revision, title and origin.
    pub assignments: Vec<(String, u64, String, Origin)>,
}

impl Job for OpenUnit {
    const NAME: &'static str = "open-unit";
    type Output = Result<OpenedUnit, String>;

    fn run(self, progress: Progress) -> Self::Output {
        let (json, garbled) = match self.0 {
            UnitSource::Link(packed) => (
                versioned::unpack(&packed, MAX_UNIT_BYTES),
                "The link's “tasks” is damaged or cut short. Ask your teacher for the link again, or for the file.",
            ),
            UnitSource::File(bytes) => (
                Ok(decode(&bytes).text),
                "That is not a file of assignments for students. Ask your teacher for the one that “Save for students” gives.",
            ),
        };
        let read = |json: String| {
            let unit: Unit = versioned::read(&json)?;
            let is_sound = (unit.id.is_empty() || is_plain_id(&unit.id))
                && (1..=MAX_ASSIGNMENTS).contains(&unit.assignments.len());
            match versioned::version(&json)? {
                1 if is_sound => Ok(unit),
                1 => Err(Unreadable::Garbled),
                _ => Err(Unreadable::Newer),
            }
        };
        let Unit { id, revision, title, assignments } =
            json.and_then(read).map_err(|error| if error == Unreadable::Newer { NEWER } else { garbled })?;
        let open = |text: &String| {
            let opened = OpenAssignment(Origin::of_text(text)).run(progress)?;
            Ok((opened.assignment.id, opened.assignment.revision, opened.assignment.title, opened.origin))
        };
        let assignments = assignments.iter().map(open).collect::<Result<_, String>>()?;
        Ok(OpenedUnit { id, revision, title: title.chars().take(MAX_TITLE).collect(), assignments })
    }
}

//! The assignments and units that a student has opened, and how far each has come.

use std::cmp::Reverse;

use super::OpenedUnit;
use crate::{
    assignment::{Assignment, BuiltIn, Origin, Report, Verdict},
    storage::Storage,
};

/// What the keys of a student's assignments and units start with.
pub const RECEIVED: &str = "received";
pub const ASSIGNMENT_PROGRAMS: &str = "program/assignment/";
const UNITS: &str = "received-unit/";

/// The key of the student's program for an assignment.
pub fn program_key(id: &str) -> String {
    [ASSIGNMENT_PROGRAMS, id].concat()
}

fn key(id: &str, field: &str) -> String {
    format!("received/{id}/{field}")
}

pub fn received_title(storage: &Storage, id: &str) -> Option<String> {
    Received::load(storage, id).map(|received| received.title)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    pub id: String,
    pub title: String,
    pub revision: u64,
    pub origin: Origin,
    /// Words for how far the work has come, and the CSS class that shows it.
    pub progress: (String, &'static str),
}

impl Received {
    /// A built-in assignment is always found.
    pub fn load(storage: &Storage, id: &str) -> Option<Self> {
        let (revision, origin, title) = match BuiltIn::named(id) {
            Some(built_in) => (0, Origin::BuiltIn(built_in), built_in.title().into()),
            None => {
                let stored = storage.get(&key(id, "link"))?;
                let [revision, packed, title] = stored.splitn(3, '\n').collect::<Vec<_>>()[..] else {
                    return None;
                };
                (revision.parse().ok()?, Origin::Link(packed.into()), title.into())
            }
        };
        let stored = storage.text(&key(id, "progress"));
        let progress = match stored.splitn(3, '\n').collect::<Vec<_>>()[..] {
            [checked, ..] if !stored.is_empty() && checked != revision.to_string() => {
                ("Changed: open it to check again".into(), "undecided")
            }
            [_, "matches", text] => (text.into(), Verdict::Matches.class()),
            [_, _, text] => (text.into(), "undecided"),
            _ if storage.has(&program_key(id)) => ("Started".into(), "undecided"),
            _ => ("Not started".into(), ""),
        };
        Some(Self { id: id.into(), title, revision, origin, progress })
    }

    /// Teachers' assignments that are in no unit, with the one changed last first.
    pub fn all(storage: &Storage) -> Vec<Self> {
        let in_units: Vec<_> = ReceivedUnit::all(storage)
            .into_iter()
            .flat_map(|unit| unit.assignments)
            .map(|one| one.id)
            .collect();
        let mut ids = storage.names("received/");
        ids.retain(|id| BuiltIn::named(id).is_none() && !in_units.contains(id));
        ids.sort_by_cached_key(|id| Reverse(storage.time(&key(id, ""))));
        ids.iter().filter_map(|id| Self::load(storage, id)).collect()
    }

    /// Puts an assignment on the student's list, unless a later version is there.
    pub fn keep(storage: &Storage, id: &str, revision: u64, title: &str, origin: &Origin) {
        if Self::load(storage, id).is_none_or(|kept| kept.revision < revision) {
            storage.set(&key(id, "link"), &format!("{revision}\n{}\n{title}", origin.text()));
        }
    }

    /// `report` is `None` while the program is still the starter.
    pub fn set_progress(storage: &Storage, assignment: &Assignment, report: Option<&Report>) {
        let stored = |report: &Report| {
            let mark =
                report.mark.map_or(String::new(), |mark| format!(": {}", assignment.mark_text(mark.into())));
            format!("{}\n{}\n{}{mark}", assignment.revision, report.verdict.class(), report.verdict.text())
        };
        // Another tab may have deleted the assignment, and then nothing of it may be left.
        if Self::load(storage, &assignment.id).is_some_and(|kept| kept.revision == assignment.revision) {
            storage.set(&key(&assignment.id, "progress"), &report.map(stored).unwrap_or_default());
        }
    }

    /// Deletes the assignment, and the student's program for it.
    pub fn delete(&self, storage: &Storage) {
        storage.remove_all(&key(&self.id, ""));
        storage.remove_whole(&program_key(&self.id));
        for unit in ReceivedUnit::all(storage).into_iter().filter(|unit| unit.assignments.is_empty()) {
            unit.dissolve(storage);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReceivedUnit {
    pub id: String,
    pub title: String,
    pub assignments: Vec<Received>,
}

impl ReceivedUnit {
    pub fn all(storage: &Storage) -> Vec<Self> {
        storage.names(UNITS).iter().rev().filter_map(|id| Self::load(storage, id)).collect()
    }

    pub fn load(storage: &Storage, id: &str) -> Option<Self> {
        let stored = storage.get(&format!("{UNITS}{id}/link"))?;
        let [_, ids, title] = stored.splitn(3, '\n').collect::<Vec<_>>()[..] else { return None };
        let assignments = ids.split(' ').filter_map(|id| Received::load(storage, id)).collect();
        Some(Self { id: id.into(), title: title.into(), assignments })
    }

    /// Puts a unit and its assignments on the student's list, unless later versions are there.
    pub fn keep(storage: &Storage, unit: &OpenedUnit) {
        for (id, revision, title, origin) in &unit.assignments {
            Received::keep(storage, id, *revision, title, origin);
        }
        let key = format!("{UNITS}{}/link", unit.id);
        if !unit.id.is_empty() && storage.first_line(&key).parse::<u64>().ok() <= Some(unit.revision) {
            let ids: Vec<_> = unit.assignments.iter().map(|(id, ..)| id.as_str()).collect();
            storage.set(&key, &format!("{}\n{}\n{}", unit.revision, ids.join(" "), unit.title));
        }
    }

    /// Takes the unit off the list. Its assignments stay.
    pub fn dissolve(&self, storage: &Storage) {
        storage.remove_all(&format!("{UNITS}{}/", self.id));
    }
}

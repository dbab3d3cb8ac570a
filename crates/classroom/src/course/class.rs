//! One class of an assignment: the files and gradebooks that were dropped for it, and the teacher's own entries.
//!
//! Each drop is kept as it came, and the students are worked out from all of them. So their order does not matter to
//! the gradebook, and two tabs or two backups can only add to a class.

use std::collections::BTreeMap;

use sameseed_base::text::{counted, grouped};

use crate::{
    assignment::Assignment,
    storage::Storage,
    submissions::{OpenClass, Taken},
};

const FILES: &str = "files/";
const ROSTER: &str = "roster/";
const OWNER: &str = "owner/";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    pub assignment: String,
    pub id: String,
}

/// A drop of files, or a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Given {
    pub key: String,
    pub label: String,
    pub time: u64,
    pub is_roster: bool,
}

/// How far marking had come when the class was last open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The revision of the assignment that it was marked by.
    pub revision: u64,
    pub students: usize,
    pub marked: usize,
    pub for_teacher: usize,
}

impl Progress {
    pub fn text(self, revision: u64) -> String {
        let students = counted(self.students, "student", "students");
        match self {
            Self { students: 0, .. } => "Open it to add or mark the students' work.".into(),
            _ if self.revision != revision => {
                format!(
                    "{students}. You have corrected the assignment, so open the class to mark them again."
                )
            }
            Self { for_teacher: 0, .. } if self.marked == self.students => format!("{students}, all marked."),
            Self { for_teacher: 0, marked, .. } => format!("{students}: {} marked so far.", grouped(marked)),
            Self { for_teacher, marked, .. } => format!(
                "{students}: {} marked, and {} for you to mark.",
                grouped(marked),
                grouped(for_teacher)
            ),
        }
    }
}

impl Class {
    /// An assignment's classes, oldest first.
    pub fn all(storage: &Storage, assignment: &str) -> Vec<Self> {
        let mut ids = storage.names(&format!("teach/{assignment}/class/"));
        // The class of format 1 has a shorter id than any other.
        ids.sort_by_key(String::len);
        ids.into_iter().map(|id| Self { assignment: assignment.into(), id }).collect()
    }

    /// The class that was changed last.
    pub fn latest(storage: &Storage, assignment: &str) -> Option<Self> {
        Self::all(storage, assignment)
            .into_iter()
            .max_by_key(|class| storage.time(&class.key("")).max(storage.time(&class.listed_key(""))))
    }

    /// A class that is not stored until something is put in it.
    pub fn new(storage: &Storage, assignment: &str) -> Self {
        Self { assignment: assignment.into(), id: storage.new_name() }
    }

    /// What the keys of an assignment's classes start with.
    pub fn prefix_of_all(assignment: &str) -> String {
        format!("class/{assignment}/")
    }

    pub fn key(&self, rest: &str) -> String {
        format!("class/{}/{}/{rest}", self.assignment, self.id)
    }

    /// A key for what the teacher's list shows.
    pub fn listed_key(&self, rest: &str) -> String {
        format!("teach/{}/class/{}/{rest}", self.assignment, self.id)
    }

    pub fn exists(&self, storage: &Storage) -> bool {
        storage.has(&self.listed_key("name"))
    }

    pub fn create(&self, storage: &Storage) {
        if !self.exists(storage) {
            storage.set(
                &self.listed_key("name"),
                &format!("Class {}", Self::all(storage, &self.assignment).len() + 1),
            );
        }
    }

    pub fn name(&self, storage: &Storage) -> String {
        Some(storage.text(&self.listed_key("name")))
            .filter(|name| !name.trim().is_empty())
            .unwrap_or("Unnamed class".into())
    }

    pub fn set(&self, storage: &Storage, rest: &str, value: &str) {
        self.create(storage);
        storage.set(&self.key(rest), value);
    }

    pub fn add(&self, storage: &Storage, taken: &Taken) {
        for (kind, given) in [(FILES, &taken.files), (ROSTER, &taken.roster)] {
            if let Some((label, packed)) = given {
                self.set(
                    storage,
                    &[kind, &storage.new_name()].concat(),
                    &format!("{}\n{packed}", label.replace('\n', " ")),
                );
            }
        }
    }

    /// Puts these files in place of all the earlier ones. The roster and the teacher's marks stay.
    pub fn replace_files(&self, storage: &Storage, taken: &Taken) {
        if taken.files.is_some() {
            storage.remove_all(&self.key(FILES));
            storage.remove_all(&self.key(OWNER));
        }
        self.add(storage, taken);
    }

    /// The drops of files and then the rosters, each oldest first. Only the last roster is used.
    pub fn given(&self, storage: &Storage) -> Vec<Given> {
        let given = |key: String, is_roster| Given {
            label: storage.first_line(&key),
            time: storage.time_of(&key),
            is_roster,
            key,
        };
        let of_kind =
            |kind| storage.keys(&self.key(kind)).into_iter().map(move |key| given(key, kind == ROSTER));
        of_kind(FILES).chain(of_kind(ROSTER)).collect()
    }

    /// Says whose some unnamed files are. See [`OpenClass::owners`].
    pub fn set_owner(&self, storage: &Storage, key: &str, owner: &str) {
        self.set(storage, &[OWNER, key].concat(), owner);
    }

    pub fn owners(&self, storage: &Storage) -> BTreeMap<String, String> {
        let prefix = self.key(OWNER);
        let answers = storage
            .keys_in_use(&prefix)
            .into_iter()
            .map(|key| (key[prefix.len()..].into(), storage.text(&key)));
        answers.filter(|(_, owner): &(_, String)| !owner.is_empty()).collect()
    }

    /// The job that works out the students.
    pub fn reading(&self, storage: &Storage, assignment: &Assignment) -> OpenClass {
        let packed = |key: &String| {
            storage.text(key).split_once('\n').map(|(_, packed)| packed.to_owned()).unwrap_or_default()
        };
        let prefix = self.key(FILES);
        OpenClass {
            deliveries: storage
                .keys(&prefix)
                .iter()
                .map(|key| (key[prefix.len()..].into(), packed(key)))
                .collect(),
            roster: storage.keys(&self.key(ROSTER)).last().map(packed),
            owners: self.owners(storage),
            main_class: assignment.main_class().into(),
        }
    }

    pub fn progress(&self, storage: &Storage) -> Progress {
        let stored = storage.text(&self.listed_key("progress"));
        match stored.split(' ').filter_map(|number| number.parse().ok()).collect::<Vec<u64>>()[..] {
            [revision, students, marked, for_teacher] => Progress {
                revision,
                students: students as usize,
                marked: marked as usize,
                for_teacher: for_teacher as usize,
            },
            _ => Progress::default(),
        }
    }

    pub fn set_progress(
        &self,
        storage: &Storage,
        Progress { revision, students, marked, for_teacher }: Progress,
    ) {
        if self.exists(storage) {
            storage
                .set(&self.listed_key("progress"), &format!("{revision} {students} {marked} {for_teacher}"));
        }
    }

    /// Deletes everything of the class, whose keys must have been loaded.
    pub fn forget(&self, storage: &Storage) {
        storage.remove_all(&self.key(""));
        storage.remove_all(&self.listed_key(""));
    }
}

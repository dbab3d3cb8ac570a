//! A teacher's assignments.

use std::cmp::Reverse;

use super::{Class, TaughtUnit};
use crate::{
    assignment::{Assignment, BuiltIn, Opened, Origin},
    draft::{Draft, MadeAssignment, Upgraded},
    storage::{EARLIER_DRAFT, Storage},
};

/// What the keys of a teacher's assignments, units and lists of classes start with. Students' work is not among them,
/// so they are quick to load.
pub const TEACH: &str = "teach";

pub fn new_id(storage: &Storage) -> String {
    format!("own-{}", storage.new_name())
}

/// The latest links of an assignment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    pub title: String,
    pub revision: u64,
    /// Whether `for_teacher` has the hidden cases. It lacks them if the teacher has opened only the students' link.
    pub is_whole: bool,
    pub for_teacher: Origin,
    pub for_students: Origin,
}

impl Links {
    fn key(id: &str) -> String {
        format!("teach/{id}/links")
    }

    pub fn load(storage: &Storage, id: &str) -> Option<Self> {
        if let Some(built_in) = BuiltIn::named(id) {
            let origin = Origin::BuiltIn(built_in);
            return Some(Self {
                title: built_in.title().into(),
                revision: 0,
                is_whole: true,
                for_teacher: origin.clone(),
                for_students: origin,
            });
        }
        let stored = storage.get(&Self::key(id))?;
        let [revision, is_whole, for_teacher, for_students, title] =
            stored.splitn(5, '\n').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let [for_teacher, for_students] = [for_teacher, for_students].map(Origin::of_text);
        Some(Self {
            title: title.into(),
            revision: revision.parse().ok()?,
            is_whole: is_whole == "true",
            for_teacher,
            for_students,
        })
    }

    fn save(storage: &Storage, assignment: &Assignment, for_teacher: &str, for_students: &str) {
        let Assignment { id, revision, title, cases_withheld, .. } = assignment;
        storage.set(
            &Self::key(id),
            &format!("{revision}\n{}\n{for_teacher}\n{for_students}\n{title}", *cases_withheld == 0),
        );
    }

    /// Keeps the links that the form has made. The assignment's classes are marked by these from now on.
    pub fn publish(storage: &Storage, draft: &Draft, made: &MadeAssignment) {
        Self::save(storage, &made.assignment, &made.for_teacher, &made.for_students);
        storage.set(&Self::source_key(&draft.id), &draft.digest());
    }

    /// The key of the digest of the draft that the links were made from.
    fn source_key(id: &str) -> String {
        format!("teach/{id}/source-of/links")
    }

    fn are_outdated(storage: &Storage, draft: &Draft) -> bool {
        storage.get(&Self::source_key(&draft.id)).is_some_and(|digest| digest != draft.digest())
    }

    /// A later version of this assignment, or one with its hidden cases, which classes are marked by in its place.
    pub fn better_than(storage: &Storage, assignment: &Assignment) -> Option<Origin> {
        Self::load(storage, &assignment.id)
            .filter(|kept| kept.rank() > rank(assignment))
            .map(|kept| kept.for_teacher)
    }

    fn rank(&self) -> (bool, u64) {
        (self.is_whole, self.revision)
    }

    /// The revision for links that are made from a draft now. It stays the same until the draft changes.
    pub fn next_revision(storage: &Storage, id: &str) -> u64 {
        // A backup can bring a change that is older than the latest links.
        let is_outdated = Self::are_outdated(storage, &Draft::load(storage, id));
        storage
            .time(&Draft::prefix(id))
            .max(Self::load(storage, id).map_or(0, |links| links.revision + u64::from(is_outdated)))
    }
}

/// Puts an assignment whose class page has been opened on the teacher's list. The keys of its classes must have been
/// loaded, under its earlier id too.
pub fn adopt(storage: &Storage, Opened { assignment, origin, for_students, earlier_id, .. }: &Opened) {
    let id = &assignment.id;
    if let Some(earlier) = earlier_id {
        for kind in ["teach", "class"] {
            storage.move_all(&format!("{kind}/{earlier}/"), &format!("{kind}/{id}/"));
        }
    }
    if Links::load(storage, id).is_none_or(|kept| kept.rank() < rank(assignment)) {
        Links::save(storage, assignment, &origin.text(), &for_students.text());
    }
}

/// Of two versions of an assignment, a class is marked by the one with the higher rank.
fn rank(assignment: &Assignment) -> (bool, u64) {
    (assignment.cases_withheld == 0, assignment.revision)
}

/// An assignment on the teacher's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taught {
    pub id: String,
    pub title: String,
    /// `None` for a draft whose links are not made yet, and for a class whose link format 1 did not keep.
    pub links: Option<Links>,
    /// Whether the form's fields are here, so that it can be edited.
    pub has_draft: bool,
    /// Whether the draft has changed since the links were made.
    pub is_edited: bool,
    pub classes: Vec<Class>,
    /// How many things have a second version from a backup.
    pub other_versions: usize,
}

impl Taught {
    /// The teacher's own assignments, and ours that have a class, with the one changed last first.
    pub fn all(storage: &Storage) -> Vec<Self> {
        let mut ids = storage.names("teach/");
        ids.sort_by_cached_key(|id| Reverse(storage.time(&format!("teach/{id}/"))));
        let all = ids.into_iter().map(|id| Self::load(storage, id));
        all.filter(|taught| {
            taught.has_draft || !taught.classes.is_empty() || storage.has(&Links::key(&taught.id))
        })
        .collect()
    }

    pub fn load(storage: &Storage, id: String) -> Self {
        let (draft, links) = (Draft::load(storage, &id), Links::load(storage, &id));
        let has_draft = !draft.is_blank();
        let title = match (draft.title.trim(), &links) {
            ("", Some(links)) => &links.title,
            ("", None) if has_draft => "Untitled",
            ("", None) => "An assignment from an earlier visit",
            (title, _) => title,
        };
        let is_edited = has_draft && Links::are_outdated(storage, &draft);
        let other_versions = storage.other_versions(&format!("teach/{id}/")).len();
        Self {
            title: title.into(),
            links,
            has_draft,
            is_edited,
            classes: Class::all(storage, &id),
            other_versions,
            id,
        }
    }

    /// Returns the copy's id. It has no classes, and students' work for it starts empty.
    pub fn copy(&self, storage: &Storage) -> String {
        let id = new_id(storage);
        Draft { id: id.clone(), title: format!("{} (copy)", self.title), ..Draft::load(storage, &self.id) }
            .save(storage);
        id
    }

    /// Deletes the assignment with its classes, whose keys must have been loaded.
    pub fn delete(&self, storage: &Storage) {
        storage.remove_all(&format!("teach/{}/", self.id));
        storage.remove_all(&Class::prefix_of_all(&self.id));
        if BuiltIn::named(&self.id).is_none() {
            TaughtUnit::all(storage).iter().for_each(|unit| unit.remove(storage, &self.id));
        }
    }
}

/// The id of the latest draft whose links are not made yet.
pub fn unfinished_draft(storage: &Storage) -> Option<String> {
    Taught::all(storage)
        .into_iter()
        .find(|taught| taught.has_draft && taught.links.is_none())
        .map(|taught| taught.id)
}

/// The draft that format 1 kept, if it is still to be upgraded.
pub fn earlier_draft(storage: &Storage) -> Option<Draft> {
    (!storage.keys(EARLIER_DRAFT).is_empty()).then(|| Draft::load_from(storage, EARLIER_DRAFT))
}

/// Files the earlier draft under the id that the upgrade gave it. If a class was marked by its link, they are listed
/// together. All entries must have been loaded.
pub fn take_upgraded_draft(storage: &Storage, Upgraded { draft, opened }: &Upgraded) {
    if storage.keys(EARLIER_DRAFT).is_empty() {
        return;
    }
    storage.set(&[EARLIER_DRAFT, "deduction"].concat(), &draft.deduction);
    storage.move_all(EARLIER_DRAFT, &Draft::prefix(&draft.id));
    let has_class = |opened: &&Opened| {
        opened.earlier_id.iter().chain([&draft.id]).any(|id| !Class::all(storage, id).is_empty())
    };
    if let Some(opened) =
        opened.as_ref().filter(has_class).filter(|_| Links::load(storage, &draft.id).is_none())
    {
        adopt(storage, opened);
        storage.set(&Links::source_key(&draft.id), &draft.digest());
    }
}

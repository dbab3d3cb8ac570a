//! The current marks of a class, with what the teacher has entered.

use std::collections::{HashMap, HashSet};

use super::{Annotation, Field, MarkEntry, Posting, Totals};
use crate::{
    assignment::{Assignment, Finding, parse_total},
    course::Class,
    storage::{OtherVersion, Storage},
    submissions::{BY_ID, BY_KEY, BY_ROSTER, Gradebook, Student},
};

const MAX_COMMENT: usize = 100_000;
const STUDENTS: &str = "student/";
const ALIASES: &str = "/aliases";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markbook {
    pub class: Class,
    pub entries: Vec<MarkEntry>,
    /// What the marks are out of.
    pub total: f64,
    pub gradebook: Option<Gradebook>,
    pub(super) title: String,
    assignments_total: f64,
}

impl Markbook {
    /// The key of what the class's marks are out of, as it was typed.
    pub const TOTAL: &str = "total";

    pub fn new(class: Class, assignment: &Assignment) -> Self {
        let total = assignment.total;
        Self { class, total, assignments_total: total, title: assignment.title.clone(), ..Self::default() }
    }

    /// Takes the class as it has now been read. A student whose work is the same keeps their automatic mark.
    pub fn take(&mut self, storage: &Storage, students: Vec<Student>, gradebook: Option<Gradebook>) {
        let mut earlier: HashMap<_, _> =
            self.entries.drain(..).map(|entry| (entry.student.key.clone(), entry)).collect();
        let entry = |student: Student| {
            let same = earlier.remove(&student.key).filter(|entry| entry.student.work == student.work);
            MarkEntry { student, ..same.unwrap_or_default() }
        };
        (self.entries, self.gradebook) = (students.into_iter().map(entry).collect(), gradebook);
        self.gather(storage);
        Posting::keep_column(self, storage);
        self.follow(storage);
    }

    fn key(&self, field: Field, student: &str) -> String {
        self.class.key(&format!("{}/{student}", field.name()))
    }

    /// Moves what was entered under a student's other keys, as before their file came, to their present one.
    fn gather(&self, storage: &Storage) {
        let in_use: HashSet<_> = self.entries.iter().map(|entry| &entry.student.key).collect();
        // For each lasting key, the keys that its student had in files that have since been removed.
        let mut former = HashMap::<_, Vec<_>>::new();
        for key in storage.keys_in_use(&self.class.key(STUDENTS)) {
            let student = key[self.class.key(STUDENTS).len()..].trim_end_matches(ALIASES).to_owned();
            storage
                .text(&key)
                .lines()
                .for_each(|alias| former.entry(alias.to_owned()).or_default().push(student.clone()));
        }
        let mut moved = Vec::new();
        for MarkEntry { student, .. } in &self.entries {
            // Format 1's keys end with the work that they are about.
            let of_format_1 = student
                .other_keys
                .iter()
                .chain([&student.key])
                .map(|key| format!("{key}#{}", student.work_id));
            let former = lasting_keys(student).filter_map(|key| former.get(key)).flatten();
            for other in student
                .other_keys
                .iter()
                .chain(former)
                .filter(|key| !in_use.contains(key))
                .cloned()
                .chain(of_format_1)
            {
                for field in Field::ALL.into_iter().filter(|&field| storage.has(&self.key(field, &other))) {
                    storage.copy(&self.key(field, &other), &self.key(field, &student.key));
                    moved.push(self.key(field, &other));
                }
            }
        }
        moved.iter().for_each(|key| storage.remove_whole(key));
        let has_entries = |entry: &&MarkEntry| {
            Field::ALL.into_iter().any(|field| storage.has(&self.key(field, &entry.student.key)))
        };
        self.entries.iter().filter(has_entries).for_each(|entry| self.keep_aliases(storage, &entry.student));
    }

    /// Stores what else identifies a student, so that their mark finds them if the files that gave their key go.
    fn keep_aliases(&self, storage: &Storage, student: &Student) {
        let aliases: Vec<_> = lasting_keys(student).map(String::as_str).collect();
        if !aliases.is_empty() {
            storage.set(&self.class.key(&[STUDENTS, &student.key, ALIASES].concat()), &aliases.join("\n"));
        }
    }

    /// Loads what this tab or another has entered.
    pub fn follow(&mut self, storage: &Storage) {
        self.total = parse_total(&storage.text(&self.class.key(Self::TOTAL)))
            .ok()
            .flatten()
            .unwrap_or(self.assignments_total);
        let excused = Posting::excused(self, storage);
        for index in 0..self.entries.len() {
            let annotations = Field::ALL.map(|field| {
                Annotation::read(&storage.text(&self.key(field, &self.entries[index].student.key)))
            });
            let entry = &mut self.entries[index];
            let program = entry.choice(Field::Program).to_owned();
            (entry.annotations, entry.total) = (annotations, self.total);
            entry.is_excused = entry.student.roster_entry.is_some_and(|entry| excused.contains(&entry));
            entry.marked = entry.marked.take().filter(|_| entry.choice(Field::Program) == program);
        }
    }

    /// Stores what the teacher has entered for a student. A mark that is not a number is stored too, and is not used.
    pub fn enter(&self, storage: &Storage, index: usize, field: Field, text: &str) -> Result<(), String> {
        let Some(MarkEntry { student, .. }) = self.entries.get(index) else { return Ok(()) };
        if text.len() > MAX_COMMENT {
            return Err("That is too long to keep: the limit is 100 KB. Shorten it before you leave this page, or it will be lost.".into());
        }
        let annotation = Annotation { text: text.into(), work_id: student.work_id, total: self.total };
        self.class.create(storage);
        self.keep_aliases(storage, student);
        storage.set(&self.key(field, &student.key), &annotation.to_string());
        if field == Field::Mark { annotation.percent().map(|_| ()) } else { Ok(()) }
    }

    /// Adds a paragraph to the comment of each of these students, unless it is there already.
    pub fn add_comment(&self, storage: &Storage, indexes: &[usize], text: &str) -> Result<(), String> {
        let text = Some(text.trim()).filter(|text| !text.is_empty()).ok_or("Type the comment first.")?;
        for (index, entry) in indexes.iter().filter_map(|&index| Some((index, self.entries.get(index)?))) {
            let stored = Annotation::read(&storage.text(&self.key(Field::Comment, &entry.student.key))).text;
            if !format!("\n{}\n", stored.trim()).contains(&format!("\n{text}\n")) {
                self.enter(
                    storage,
                    index,
                    Field::Comment,
                    format!("{}\n\n{text}", stored.trim_end()).trim_start(),
                )?;
            }
        }
        Ok(())
    }

    /// Says whose an unnamed student's files are: a student of the class, or else a new one of that name.
    pub fn name_owner(&self, storage: &Storage, index: usize, name: &str) -> Result<(), String> {
        let (name, Some(unnamed)) = (name.trim(), self.entries.get(index)) else { return Ok(()) };
        let is_named = |entry: &&MarkEntry| {
            let Student { is_unnamed, username, .. } = &entry.student;
            !is_unnamed
                && [entry.label(), username].iter().any(|known| known.to_lowercase() == name.to_lowercase())
        };
        let owner = match self.entries.iter().filter(is_named).collect::<Vec<_>>()[..] {
            _ if name.is_empty() => return Err("Type the student’s name first.".into()),
            [] => name.into(),
            [known] => [BY_KEY, &known.student.key].concat(),
            [one, ..] => {
                return Err(format!(
                    "Several students have that name. Type a username, such as {}.",
                    one.student.username
                ));
            }
        };
        self.class.set_owner(storage, &unnamed.student.key, &owner);
        Ok(())
    }

    /// The teacher's answers about unnamed files, each with its key and a description.
    pub fn named_owners(&self, storage: &Storage) -> Vec<(String, String)> {
        let describe = |(key, owner): (String, String)| {
            let has_key = |entry: &&MarkEntry| entry.student.other_keys.contains(&key);
            let name = self.entries.iter().find(has_key).map_or(owner.trim(), MarkEntry::label);
            (format!("{} is by {name}.", key.rsplit(':').next().unwrap_or_default()), key)
        };
        self.class.owners(storage).into_iter().map(describe).map(|(text, key)| (key, text)).collect()
    }

    /// Says that the teacher's mark and comment hold for the student's new work too.
    pub fn confirm(&self, storage: &Storage, index: usize) {
        let Some(entry) = self.entries.get(index) else { return };
        for field in [Field::Mark, Field::Comment] {
            let annotation = Annotation { work_id: entry.student.work_id, ..entry.annotation(field).clone() };
            storage.set(&self.key(field, &entry.student.key), &annotation.to_string());
        }
    }

    /// The marks and comments of students or work that the class no longer has, each with its key and a description.
    pub fn leftovers(&self, storage: &Storage) -> Vec<(String, String)> {
        let in_use: HashSet<_> = self.entries.iter().map(|entry| &*entry.student.key).collect();
        let of_field = |field| {
            let (prefix, in_use) = (self.key(field, ""), &in_use);
            let keys = storage
                .keys_in_use(&prefix)
                .into_iter()
                .filter(move |key| !in_use.contains(&key[prefix.len()..]));
            keys.filter(|key| !storage.text(key).is_empty())
                .map(|key| (self.describe(&key, &storage.text(&key)), key))
        };
        [Field::Mark, Field::Comment]
            .into_iter()
            .flat_map(of_field)
            .map(|(description, key)| (key, description))
            .collect()
    }

    /// The second versions that a backup has brought, each with a description.
    pub fn other_versions(&self, storage: &Storage) -> Vec<(OtherVersion, String)> {
        let all = [self.class.listed_key(""), self.class.key("")]
            .map(|prefix| storage.other_versions(&prefix))
            .concat();
        let describe = |other: OtherVersion| {
            let [this, in_use] =
                [&other.value, &storage.text(other.key())].map(|value| self.describe(other.key(), value));
            let in_use = in_use.split_once(": ").map_or("", |(_, value)| value);
            (other, format!("{this}\nIn use: {in_use}"))
        };
        all.into_iter().map(describe).collect()
    }

    fn describe(&self, key: &str, value: &str) -> String {
        let rest = key.strip_prefix(&self.class.key("")).unwrap_or("name");
        let Some((field, student)) = rest.split_once('/') else {
            return format!("The class’s {rest}: {value}");
        };
        let entry = self.entries.iter().find(|entry| entry.student.key == student);
        // A key ends with the student's name, and in format 1 then with their work.
        let name = entry
            .map(MarkEntry::label)
            .or(student.rsplit(':').next().and_then(|name| name.split('#').next()))
            .unwrap_or_default();
        match (field, Annotation::read(value)) {
            ("mark", mark) => format!("A mark for {name}: {}", mark.mark_text(f64::NAN)),
            ("comment", comment) => format!("A comment for {name}: {}", comment.text),
            (_, choice) => format!("A choice of {field} for {name}: {}", choice.text),
        }
    }

    /// The indexes of the students who are still to be marked.
    pub fn unchecked(&self) -> Vec<usize> {
        (0..self.entries.len()).filter(|&index| self.entries[index].marked.is_none()).collect()
    }

    pub fn take_diagnosis(&mut self, index: usize, finding: Option<Finding>) {
        if let Some(marked) = self.entries.get_mut(index).and_then(|entry| entry.marked.as_mut()) {
            marked.undiagnosed = None;
            marked.findings.splice(..0, finding);
        }
    }

    /// Lists the first few of these students by name, for use in a sentence.
    pub fn labels(&self, indexes: &[usize]) -> String {
        const MAX: usize = 12;
        let labels: Vec<_> =
            indexes.iter().take(MAX).filter_map(|&index| Some(self.entries.get(index)?.label())).collect();
        match indexes.len().saturating_sub(MAX) {
            0 => labels.join("; "),
            more => format!("{}; and {more} more", labels.join("; ")),
        }
    }

    pub fn totals(&self) -> Totals {
        Totals::of(&self.entries)
    }
}

fn lasting_keys(student: &Student) -> impl Iterator<Item = &String> {
    student
        .other_keys
        .iter()
        .chain([&student.key])
        .filter(|key| key.starts_with(BY_ID) || key.starts_with(BY_ROSTER))
}

//! Reads one drop of files as the work of its senders, before it is joined with other drops or with a roster.

use std::collections::{BTreeMap, HashSet};

use sameseed_base::hash::hash_code_with;
use sameseed_compiler::source;

use super::{
    FileStatus, SchoolClass, Student, Work,
    finder::{Content, FoundFiles, SentFile},
    gradescope::{Submitter, Submitters},
    owners::{OwnedFile, Owner, Owners},
    project,
    tree::Clues,
    words::{self, UploadOrder, first_few, folded},
};
use crate::{intake::file_name, outline::name_for_typed};

/// An answer that starts with this names a student of the class by their key. Any other answer is a new student's name.
pub const BY_KEY: &str = "\t";

/// A student's key that starts with one of these is theirs alone, whatever their files are called.
pub const BY_ID: &str = "id:";
pub const BY_ROSTER: &str = "roster:";

/// What the teacher dropped at one time.
pub enum Delivery {
    Files(FoundFiles),
    /// A class as format 1 kept it.
    Students(SchoolClass),
}

/// What one sender sent in one delivery.
#[derive(Clone)]
pub struct Submission {
    pub student: Student,
    /// The sender, without their files.
    pub owner: Owner,
    pub uploaded: UploadOrder,
    /// The delivery's place among the class's, oldest first.
    pub delivery: usize,
    /// The key of the student whose work the teacher says that this is.
    pub claimed_by: Option<String>,
    /// Whether its whole delivery seems to be for another assignment.
    pub is_astray: bool,
}

#[derive(Default)]
pub struct Contents {
    pub submissions: Vec<Submission>,
    pub notes: Vec<String>,
    pub files: Vec<(String, FileStatus)>,
    /// The names of the files that belong to nobody.
    pub strays: Vec<String>,
}

pub struct Reader<'a> {
    pub main_class: &'a str,
    pub enrolled: HashSet<String>,
    /// Whose the unnamed files are, by their keys.
    pub answers: &'a BTreeMap<String, String>,
}

impl Reader<'_> {
    /// `id` is unique to the delivery, and `index` is its place among the class's.
    pub fn read(&self, id: &str, index: usize, delivery: Delivery) -> Contents {
        match delivery {
            Delivery::Files(found) => self.read_files(id, index, found),
            Delivery::Students(SchoolClass { students, notes, files, .. }) => {
                let submissions =
                    students.into_iter().map(|student| of_kept_student(student, index)).collect();
                Contents { submissions, notes, files, strays: Vec::new() }
            }
        }
    }

    fn read_files(&self, id: &str, delivery: usize, found: FoundFiles) -> Contents {
        let clues = Clues {
            main_class: self.main_class,
            enrolled: self.enrolled.clone(),
            submitters: &found.submitters,
        };
        let Owners { by_key, mut notes, .. } = Owners::of(&clues.tree(&found), &clues);
        let unowned = |file: &SentFile| {
            if words::is("index", file_name(&file.path)) {
                FileStatus::Junk
            } else {
                FileStatus::NotUnderstood
            }
        };
        let mut statuses: Vec<_> = found.files.iter().map(unowned).collect();
        let mut submissions = Vec::new();
        for (key, (owner, mut other_keys)) in self.answered(id, by_key) {
            other_keys.extend(owner.has_lasting_id.then(|| format!("{BY_ID}{}:{}", owner.site, owner.id)));
            let mut submission = self.submission(key, owner, &found.files, &mut statuses);
            (submission.student.other_keys, submission.delivery) = (other_keys, delivery);
            submissions.extend(for_each_submitter(submission, &found.submitters));
        }
        let mut files: Vec<_> = found.files.into_iter().map(|file| file.path).zip(statuses).collect();
        let strays = files.iter().filter(|(_, status)| *status == FileStatus::NotUnderstood);
        let strays: Vec<String> = strays.map(|(path, _)| file_name(path).into()).collect();
        if !strays.is_empty() {
            notes.push(format!(
                "We could not tell who sent these files, so they were not marked: {}. Put each in a folder \
                 with its student's name, and add it again.",
                first_few(&strays)
            ));
        }
        files.extend(found.settled);
        Contents { submissions, notes, files, strays }
    }

    /// Gives unnamed files to the owners whom the teacher has named. Each owner comes with the keys that it replaces.
    fn answered(
        &self,
        delivery: &str,
        owners: BTreeMap<String, Owner>,
    ) -> BTreeMap<String, (Owner, Vec<String>)> {
        let mut answered = BTreeMap::<_, (Owner, Vec<_>)>::new();
        for (key, owner) in owners {
            // Another drop's `Guess.java` is somebody else's, so the key names the drop.
            let key = if owner.is_unnamed {
                format!("unnamed:{delivery}:{}{}", owner.place, owner.name)
            } else {
                key
            };
            let (new_key, name) = match self.answers.get(&key) {
                None => (key.clone(), owner.name.clone()),
                Some(answer) if answer.starts_with(BY_KEY) => (answer.clone(), owner.name.clone()),
                Some(name) => (format!("folder:{name}"), name.clone()),
            };
            let named = if new_key == key {
                Owner { files: Vec::new(), ..owner.clone() }
            } else {
                Owner { name, ..Owner::default() }
            };
            let (joined, old_keys) = answered.entry(new_key.clone()).or_insert((named, Vec::new()));
            joined.files.extend(owner.files);
            old_keys.extend((new_key != key).then_some(key));
        }
        answered
    }

    fn submission(
        &self,
        key: String,
        mut owner: Owner,
        files: &[SentFile],
        statuses: &mut [FileStatus],
    ) -> Submission {
        let owned = std::mem::take(&mut owner.files);
        let mut choice = project::choose(&owned, files, self.main_class);
        // A file that is named after its sender had another name when they wrote it.
        if let Work::Sources(sources) = &mut choice.work
            && source::stem(&sources[0].name) == owner.name
            && owned.iter().any(|owned| owned.path == sources[0].name)
            && !owner.is_unnamed
        {
            sources[0].name = name_for_typed(&sources[0].text, self.main_class);
        }
        for owned in &owned {
            statuses[owned.index] = match files[owned.index].content {
                Content::Java(_) => FileStatus::Superseded(key.clone()),
                Content::Unreadable(_) => FileStatus::Unreadable(key.clone()),
                Content::Other => FileStatus::Other(key.clone()),
            };
        }
        choice.marked.iter().for_each(|&index| statuses[index] = FileStatus::Marked(key.clone()));
        let digest = |hash, file: &SentFile| hash_code_with(hash, &file.digest.to_string());
        let student = Student {
            id: owner.id.clone(),
            name: owner.name.clone(),
            username: owner.name.clone(),
            work_id: source_hash(&choice.work)
                .unwrap_or_else(|| owned.iter().map(|owned| &files[owned.index]).fold(0, digest)),
            work: choice.work,
            other_programs: choice.other_programs,
            note: choice.note,
            is_unnamed: owner.is_unnamed,
            key,
            ..Student::default()
        };
        // A student's only folder of a revision is not part of their files' paths.
        let revision = |owned: &OwnedFile| files[owned.index].path.rsplit('/').find_map(words::revision);
        let uploaded = owned
            .iter()
            .map(|owned| (owned.uploaded.0, revision(owned).unwrap_or(owned.uploaded.1)))
            .max()
            .unwrap_or_default();
        let claimed_by = student.key.strip_prefix(BY_KEY).map(String::from);
        Submission { student, owner, uploaded, delivery: 0, claimed_by, is_astray: false }
    }
}

/// Format 1 kept marks under this same hash.
pub fn source_hash(work: &Work) -> Option<i32> {
    let Work::Sources(files) = work else { return None };
    Some(files.iter().fold(0, |hash, file| hash_code_with(hash, &file.text)))
}

/// A Gradescope folder is the work of each person who is listed for it.
fn for_each_submitter(submission: Submission, submitters: &Submitters) -> Vec<Submission> {
    let people = submitters
        .get(&submission.owner.name)
        .filter(|people| submission.owner.site == "gradescope" && !people.is_empty());
    let Some(people) = people else { return vec![submission] };
    let own = |Submitter { name, id, email }: &Submitter| {
        let aliases = vec![folded(email), folded(email.split('@').next().unwrap_or_default())];
        let key = format!(
            "gradescope:{}",
            if email.is_empty() { format!("{id} {name}") } else { email.to_lowercase() }
        );
        let student = Student {
            key,
            id: id.clone(),
            name: name.clone(),
            username: name.clone(),
            ..submission.student.clone()
        };
        let owner = Owner { id: id.clone(), name: name.clone(), aliases, ..submission.owner.clone() };
        Submission { student, owner, ..submission.clone() }
    };
    people.iter().map(own).collect()
}

fn of_kept_student(student: Student, delivery: usize) -> Submission {
    let site =
        ["canvas", "moodle"].into_iter().find(|site| student.key.starts_with(site)).unwrap_or_default();
    let owner = Owner {
        site,
        id: student.id.clone(),
        name: student.name.clone(),
        aliases: vec![folded(&student.username)],
        has_lasting_id: site == "canvas",
        ..Owner::default()
    };
    let note = student.note.replace(super::enrolling::UNLISTED, "").trim().into();
    let student = Student { work_id: source_hash(&student.work).unwrap_or(0), note, ..student };
    Submission { student, owner, uploaded: (0, 0), delivery, claimed_by: None, is_astray: false }
}

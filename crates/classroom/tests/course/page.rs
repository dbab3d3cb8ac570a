//! Does what the pages do with the engine.

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{Assignment, BuiltIn},
    course::{Class, Links},
    draft::{Draft, MadeAssignment, MakeAssignment},
    intake::Upload,
    marks::{Field, MarkEntry, Markbook, Posting, mark},
    storage::Storage,
    submissions::TakeFiles,
};

pub const RIGHT: &str = "void main() { IO.println(2 * Integer.parseInt(IO.readln())); }";
pub const WRONG: &str = "void main() { IO.println(0); }";

pub fn run<J: Job>(job: J) -> J::Output {
    job.run(&mut |_| ())
}

pub fn draft(id: &str, title: &str) -> Draft {
    Draft {
        id: id.into(),
        title: title.into(),
        reference: RIGHT.into(),
        examples: "3\n---\n10".into(),
        ..Draft::default()
    }
}

/// Presses "Make a link".
pub fn publish(storage: &Storage, id: &str) -> MadeAssignment {
    let draft = Draft::load(storage, id);
    let made =
        run(MakeAssignment { draft: draft.clone(), revision: Links::next_revision(storage, id) }).unwrap();
    Links::publish(storage, &draft, &made);
    made
}

pub fn upload(name: &str, bytes: &[u8]) -> Upload {
    Upload { name: name.into(), size: bytes.len() as u64, bytes: Some(bytes.into()) }
}

pub struct ClassPage<'a> {
    pub storage: &'a Storage,
    pub assignment: Assignment,
    pub class: Class,
}

impl<'a> ClassPage<'a> {
    /// The page of a new assignment with this title, for which `RIGHT` gets full marks.
    pub fn of_new(storage: &'a Storage, title: &str) -> Self {
        draft("own-a", title).save(storage);
        Self::open(storage, publish(storage, "own-a").assignment, "one")
    }

    pub fn of_guess(storage: &'a Storage) -> Self {
        Self::open(storage, BuiltIn::Guess.assignment(), "one")
    }

    pub fn open(storage: &'a Storage, assignment: Assignment, class: &str) -> Self {
        Self { storage, class: Class { assignment: assignment.id.clone(), id: class.into() }, assignment }
    }

    pub fn drop(&self, files: &[(&str, &str)]) {
        self.drop_uploads(files.iter().map(|(name, text)| upload(name, text.as_bytes())).collect());
    }

    pub fn drop_uploads(&self, uploads: Vec<Upload>) {
        let taken = run(TakeFiles { uploads, roster: None });
        assert_eq!(taken.refusal, None);
        self.class.add(self.storage, &taken);
    }

    pub fn unmarked_book(&self) -> Markbook {
        let read = run(self.class.reading(self.storage, &self.assignment)).unwrap();
        let mut book = Markbook::new(self.class.clone(), &self.assignment);
        book.take(self.storage, read.students, read.gradebook);
        book
    }

    pub fn book(&self) -> Markbook {
        let mut book = self.unmarked_book();
        book.entries.iter_mut().for_each(|entry| entry.marked = Some(mark(&self.assignment, &entry.work())));
        book
    }

    pub fn index(&self, username: &str) -> usize {
        let usernames: Vec<_> =
            self.unmarked_book().entries.into_iter().map(|entry| entry.student.username).collect();
        usernames
            .iter()
            .position(|other| other == username)
            .unwrap_or_else(|| panic!("{username} is not in {usernames:?}"))
    }

    pub fn entry(&self, username: &str) -> MarkEntry {
        self.book().entries.remove(self.index(username))
    }

    pub fn enter(&self, username: &str, field: Field, text: &str) {
        self.unmarked_book().enter(self.storage, self.index(username), field, text).unwrap();
    }

    /// Each username with its mark, such as `aone 100, slee -`.
    pub fn marks(&self) -> String {
        let row = |entry: &MarkEntry| {
            format!("{} {}", entry.student.username, entry.mark().map_or("-".into(), |mark| mark.to_string()))
        };
        self.book().entries.iter().map(row).collect::<Vec<_>>().join(", ")
    }

    pub fn posting(&self) -> Posting {
        Posting::of(&self.book(), self.storage).unwrap()
    }

    pub fn gradebook_file(&self) -> String {
        assert_eq!(self.posting().obstacle, None);
        run(self.posting().job(&self.book(), self.class.reading(self.storage, &self.assignment))).unwrap()
    }
}

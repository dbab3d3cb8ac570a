//! Random terms on two computers with two tabs each. Every entry is a unique token, and a model says which tokens must
//! still be on some page.

use std::{
    cell::Cell,
    collections::{BTreeMap, BTreeSet},
};

use proptest::prelude::*;
use sameseed_base::job::FileJob;
use sameseed_classroom::{
    assignment::{Assignment, BuiltIn},
    course::{Class, Taught},
    draft::Draft,
    marks::Field,
    playground::Workspace,
    storage::{ReadBackup, Storage, WriteBackup},
};
use sameseed_testing::seeded;

use crate::page::{ClassPage, draft, publish, run};

const ASSIGNMENTS: [&str; 2] = ["own-a", "own-b"];
const CLASSES: [&str; 2] = ["one", "two"];
const STUDENTS: [&str; 3] = ["aone", "slee", "lyu"];
const ROSTER: &str = "Student,ID,SIS Login ID,Section\naone,100,aone,A\nslee,101,slee,A\nlyu,102,lyu,A\n";

#[derive(Clone, Copy, Debug)]
enum Action {
    Edit,
    Drop,
    DropRoster,
    Mark,
    Comment,
    Type,
    Paste,
    Reload,
    BackUp,
    Restore(usize),
    Forget,
    Delete,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    action: Action,
    computer: usize,
    tab: usize,
    assignment: usize,
    class: usize,
    student: usize,
}

fn step() -> impl Strategy<Value = Step> {
    let action = prop_oneof![
        2 => Just(Action::Edit), 5 => Just(Action::Drop), 2 => Just(Action::DropRoster), 5 => Just(Action::Mark),
        5 => Just(Action::Comment), 1 => Just(Action::Type), 1 => Just(Action::Paste), 2 => Just(Action::Reload),
        3 => Just(Action::BackUp), 4 => (0..3_usize).prop_map(Action::Restore), 1 => Just(Action::Forget), 1 => Just(Action::Delete),
    ];
    // Most steps are about one class, so that they meet.
    let mostly_first = || prop_oneof![4 => Just(0_usize), 1 => Just(1)];
    (action, 0..2_usize, 0..2_usize, mostly_first(), mostly_first(), 0..STUDENTS.len()).prop_map(
        |(action, computer, tab, assignment, class, student)| Step {
            action,
            computer,
            tab,
            assignment,
            class,
            student,
        },
    )
}

/// What a computer or a backup must hold.
#[derive(Clone, Default)]
struct Model {
    /// Each token, with the assignment and class that it was entered for. Either may be empty.
    entered: BTreeMap<String, (&'static str, &'static str)>,
    /// The tokens that the user has typed over or deleted.
    given_up: BTreeSet<String>,
}

struct Computer {
    device: u32,
    database: BTreeMap<String, String>,
    tabs: [Storage; 2],
    model: Model,
}

fn open_tab(device: u32, database: &BTreeMap<String, String>) -> Storage {
    thread_local!(static CLOCK: Cell<u64> = const { Cell::new(1000) });
    let storage = Storage::new(device, || CLOCK.replace(CLOCK.get() + 1), || ());
    storage.take_in(database.clone());
    storage
}

fn page<'a>(storage: &'a Storage, assignment: &str, class: &str) -> ClassPage<'a> {
    ClassPage::open(storage, Assignment { id: assignment.into(), ..BuiltIn::Clamper.assignment() }, class)
}

impl Computer {
    fn new(device: u32) -> Self {
        Self {
            device,
            database: BTreeMap::new(),
            tabs: [(); 2].map(|()| open_tab(device, &BTreeMap::new())),
            model: Model::default(),
        }
    }

    fn act(&mut self, number: usize, step: Step, backups: &mut Vec<(Vec<u8>, Model)>) {
        let (storage, model) = (&self.tabs[step.tab], &mut self.model);
        let (id, class, student) =
            (ASSIGNMENTS[step.assignment], CLASSES[step.class], STUDENTS[step.student]);
        let (page, token) = (page(storage, id, class), format!("7.{}", 1001 + 2 * number));
        let mut enter = |about, replaced: &str| {
            model.entered.insert(token.clone(), about);
            model.given_up.insert(replaced.into());
        };
        match step.action {
            Action::Edit => {
                enter((id, ""), &Draft::load(storage, id).task);
                Draft { task: token, ..draft(id, "Lab") }.save(storage);
                publish(storage, id);
            }
            Action::Drop => {
                enter((id, class), "");
                page.drop(&[(
                    &format!("{student}_10{}_{}_Clamper.java", step.student, 9000 + number),
                    &format!("// {token}"),
                )]);
            }
            Action::DropRoster => page.drop(&[("roster.csv", ROSTER)]),
            Action::Mark | Action::Comment => {
                let (book, field) = (
                    page.unmarked_book(),
                    if matches!(step.action, Action::Mark) { Field::Mark } else { Field::Comment },
                );
                if let Some(index) = book.entries.iter().position(|entry| entry.student.username == student) {
                    enter((id, class), &book.entries[index].annotation(field).text);
                    book.enter(storage, index, field, &token).unwrap();
                }
            }
            Action::Type | Action::Paste => {
                let (mut space, is_pasted) = (Workspace::own(storage), matches!(step.action, Action::Paste));
                enter(("", ""), if is_pasted { "" } else { &space.file().text });
                space.edit(storage, token, is_pasted).unwrap();
            }
            Action::Reload => self.tabs[step.tab] = open_tab(self.device, &self.database),
            Action::BackUp => backups.push((WriteBackup(storage.everything()).write(), model.clone())),
            Action::Restore(age) => {
                if let Some((file, theirs)) = backups.iter().rev().nth(age) {
                    storage.restore(run(ReadBackup(file.clone())).unwrap());
                    model.entered.extend(theirs.entered.clone());
                    model.given_up.extend(theirs.given_up.clone());
                }
            }
            Action::Forget => {
                page.class.forget(storage);
                return self.expect_gone(
                    step.tab,
                    &[page.class.key(""), page.class.listed_key("")],
                    |about| about == (id, class),
                );
            }
            Action::Delete => {
                Taught::load(storage, id.into()).delete(storage);
                return self.expect_gone(step.tab, &[id.into()], |about| about.0 == id);
            }
        }
        self.save(step.tab);
    }

    fn save(&mut self, tab: usize) {
        let batch = self.tabs[tab].batch();
        for (key, text) in batch.changes.clone() {
            match text {
                Some(text) => self.database.insert(key, text),
                None => self.database.remove(&key),
            };
        }
        self.tabs[1 - tab].hear(batch.changes.clone());
        self.tabs[tab].mark_saved(&batch);
    }

    fn expect_gone(&mut self, tab: usize, names: &[String], is_deleted: impl Fn((&str, &str)) -> bool) {
        self.save(tab);
        let deleted = self
            .model
            .entered
            .iter()
            .filter(|(_, about)| is_deleted(**about))
            .map(|(token, _)| token.clone());
        let (deleted, stored): (Vec<_>, _) = (deleted.collect(), format!("{:?}", self.database));
        assert_eq!(names.iter().chain(&deleted).find(|gone| stored.contains(*gone)), None);
        self.model.given_up.extend(deleted);
    }

    /// Everything that the pages of a newly opened tab would show.
    fn shown(&self) -> String {
        let storage = &open_tab(self.device, &self.database);
        let space = Workspace::own(storage);
        let mut shown = format!("{:?} {:?}", space.program(), space.earlier(storage));
        for Taught { id, classes, .. } in Taught::all(storage) {
            shown +=
                &format!("{:?} {:?}", Draft::load(storage, &id), storage.other_versions(&Draft::prefix(&id)));
            for Class { id: class, .. } in classes {
                let book = page(storage, &id, &class).unmarked_book();
                shown += &format!(
                    "{:?} {:?} {:?}",
                    book.entries,
                    book.other_versions(storage),
                    book.leftovers(storage)
                );
            }
        }
        shown
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_is_lost_unless_it_is_deleted_and_deleting_leaves_nothing(steps in prop::collection::vec(step(), 1..60)) {
        let (mut computers, mut backups) = ([1, 2].map(Computer::new), Vec::new());
        for (number, step) in steps.into_iter().enumerate() {
            let computer = &mut computers[step.computer];
            computer.act(number, step, &mut backups);
            let (shown, Model { entered, given_up }) = (computer.shown(), &computer.model);
            prop_assert_eq!(entered.keys().find(|token| !given_up.contains(*token) && !shown.contains(*token)), None, "after step {}", number);
            prop_assert_eq!(computer.tabs[0].everything(), computer.tabs[1].everything());
        }
    }
}

#[test]
fn changes_that_could_not_be_saved_are_tried_again_together() {
    let storage = Storage::default();
    storage.set("first", "1");
    let failed = storage.batch();
    storage.set("second", "2");
    let later = storage.batch();
    storage.set("first", "3");
    storage.mark_saved(&later);
    assert_eq!([failed, later, storage.batch()].map(|batch| batch.changes.len()), [1, 2, 1]);
}

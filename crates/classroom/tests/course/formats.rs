//! What each release stored or handed out still opens. A browser wrote each of these fixtures.

use sameseed_base::store::Store;
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, BuiltIn, Case, OpenAssignment, Opened, Origin},
    course::{self, OpenUnit, Received, ReceivedUnit, Taught, TaughtUnit, UnitSource},
    draft::{ReadDraft, UpgradeDraft},
    playground::Workspace,
    storage::{self, ReadBackup, Storage},
    submissions::{FileStatus, OpenClass, Work},
};
use sameseed_games::record::{self, Deletion};
use sameseed_testing::{finished, repository_path, store::MemoryStore};
use serde_json::Value;

use crate::page::{ClassPage, publish, run};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(repository_path(&format!("tests/fixtures/{name}"))).unwrap()
}

/// The `localStorage` of format 1, and the student's and the teacher's link of its assignment.
fn format_1() -> (MemoryStore, [Opened; 2]) {
    let (fixture, old): (Value, _) =
        (serde_json::from_str(&fixture("storage-format-1.json")).unwrap(), MemoryStore::default());
    fixture["stored"]
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| old.set(key, value.as_str().unwrap()).unwrap());
    let open = |name| match fixture["links"][name].as_str().unwrap().parse().unwrap() {
        ClassroomRoute::Assignment(AssignmentLink::Student(origin) | AssignmentLink::Class(origin, _)) => {
            run(OpenAssignment(origin)).unwrap()
        }
        other => panic!("{other} is no assignment"),
    };
    (old, ["student", "teacher"].map(open))
}

#[test]
fn everything_that_format_1_stored_opens_whole() {
    let ((old, [student, teacher]), storage) = (format_1(), Storage::default());
    // A second run stands for a tab that closed before the old entries were removed.
    for _ in 0..2 {
        assert_eq!(storage::migrate(&old, &storage).len(), old.entries.borrow().len());
    }
    let own = Workspace::own(&storage);
    assert_eq!(own.file().text, "// My second program\n");
    assert!(
        own.earlier(&storage).iter().any(|earlier| earlier.program.files[0].text == "// My first program\n")
    );
    assert!(storage.text("program/lab/bank").contains("// My bank"));
    assert_eq!(
        Workspace::for_assignment(&storage, &BuiltIn::Clamper.assignment()).file().text,
        "// My clamper\n"
    );

    course::take_upgraded_draft(&storage, &run(UpgradeDraft(course::earlier_draft(&storage).unwrap())));
    let titles: Vec<_> =
        Taught::all(&storage).into_iter().map(|taught| (taught.title, taught.classes.len())).collect();
    assert!(
        titles.len() == 2 && titles.contains(&("Twice".into(), 1)) && titles.contains(&("Guess".into(), 1)),
        "{titles:?}"
    );

    let corrected = publish(&storage, &student.assignment.id).assignment;
    for assignment in [teacher.assignment, corrected] {
        assert!(Workspace::for_assignment(&storage, &assignment).file().text.ends_with("// My answer\n"));
        let page = ClassPage::open(&storage, assignment, "earlier");
        assert_eq!(page.marks(), "aone 100, lyu 0, slee 80");
        assert_eq!(
            [page.entry("slee").comment(), page.entry("lyu").comment()],
            ["Multiply,\ndo not add.", "See me."]
        );
        assert!(page.gradebook_file().contains("slee,A,16\n") && page.book().totals().unmarked.is_empty());
    }

    // Format 1 kept the marks of a class that it had replaced, and showed them when the same files came again.
    let page = ClassPage::open(&storage, BuiltIn::Guess.assignment(), "earlier");
    assert_eq!(page.book().leftovers(&storage).len(), 2);
    page.drop(&[("foxmia_104_9004_Guess.java", "class Guess {}")]);
    assert_eq!(page.marks(), "foxmia 61");
}

#[test]
fn the_games_record_leaves_what_is_still_to_be_migrated() {
    let (old, _) = format_1();
    let before = old.entries.borrow().clone();
    finished(record::delete(&old, Deletion::Everything, async || ())).unwrap();
    assert_eq!(*old.entries.borrow(), before);
}

#[test]
fn a_class_of_format_1_has_every_kind_of_work() {
    let deliveries = vec![("0".into(), fixture("class-format-1.txt").trim().into())];
    let class =
        run(OpenClass { deliveries, roster: None, owners: [].into(), main_class: "Guess".into() }).unwrap();
    let work = |name| &class.students.iter().find(|student| student.name == name).unwrap().work;
    assert_eq!(class.students.len(), 8);
    assert!(matches!(work("=cmd|'/c calc'!A1"), Work::Sources(files) if files[1].text == "class Lab1 {"));
    assert_eq!(
        [work("absent"), work("wordy"), work("damaged")],
        [
            &Work::Missing,
            &Work::NoJava(vec!["Guess.docx".into()]),
            &Work::Unreadable("The zip is damaged.".into())
        ]
    );
    assert_eq!((&*class.notes[0], &class.files[1].1), ("A note.", &FileStatus::NotUnderstood));
}

#[test]
fn an_assignments_file_and_link_of_format_2_open() {
    let draft = run(ReadDraft(fixture("assignment-format-2.json"))).unwrap();
    let opened = run(OpenAssignment(Origin::Link(fixture("assignment-format-2.link.txt").trim().into())))
        .unwrap()
        .assignment;
    assert_eq!(
        (&*opened.title, opened.total, opened.cases.len(), opened.rules[0].deduction),
        ("Twice", 20.0, 3, 10.0)
    );

    let storage = Storage::default();
    draft.save(&storage);
    let made = publish(&storage, &opened.id).assignment;
    // This link does not say where in the output each line was typed.
    let cases: Vec<_> = made.cases.into_iter().map(|case| Case { typed_at: Vec::new(), ..case }).collect();
    assert_eq!((cases, made.rules, made.task), (opened.cases, opened.rules, opened.task));
}

#[test]
fn a_units_file_and_link_of_format_1_open() {
    for source in [
        UnitSource::File(fixture("unit-format-1.json").into()),
        UnitSource::Link(fixture("unit-format-1.link.txt").trim().into()),
    ] {
        let storage = Storage::default();
        ReceivedUnit::keep(&storage, &run(OpenUnit(source)).unwrap());
        let [ReceivedUnit { title, assignments, .. }] = &ReceivedUnit::all(&storage)[..] else {
            panic!("it is one unit")
        };
        assert_eq!([title, &assignments[0].title, &assignments[1].title], ["Week 1", "Twice", "Clamper"]);
    }
}

#[test]
fn a_backup_of_format_1_opens_with_its_class_of_format_2() {
    let (saved, storage) = (fixture("backup-format-1.json"), Storage::default());
    for text in [saved.clone(), format!("\u{feff}{}", saved.replace('\n', "\r\n"))] {
        assert_eq!(storage.restore(run(ReadBackup(text.into())).unwrap()).kept_twice, 0);
    }
    let [Taught { id, links: Some(links), classes, .. }] = &Taught::all(&storage)[..] else {
        panic!("it has one assignment")
    };
    let page = ClassPage::open(
        &storage,
        run(OpenAssignment(links.for_teacher.clone())).unwrap().assignment,
        &classes[0].id,
    );
    assert_eq!((page.marks(), page.entry("slee").comment()), ("aone 20, lyu 0, slee 18".into(), "Multiply."));
    assert_eq!((&*classes[0].name(&storage), classes[0].progress(&storage).marked), ("Period 2", 3));
    assert_eq!(TaughtUnit::all(&storage)[0].assignments(&storage).len(), 2);
    assert_eq!(Received::load(&storage, id).unwrap().progress.0, "Matches: 20 of 20");

    for (text, cause) in [
        (&saved[..saved.len() / 2], "cut short"),
        (&saved.replacen("format\": 1", "format\": 2", 1), "newer"),
    ] {
        assert!(run(ReadBackup(text.into())).unwrap_err().contains(cause));
    }
}

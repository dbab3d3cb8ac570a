//! A class's marks, the teacher's changes, and the downloads.

use sameseed_base::job::FileJob;
use sameseed_classroom::{
    archive,
    assignment::{Assignment, BuiltIn},
    course::Class,
    diagnosis::diagnose,
    intake::Quota,
    marks::{Field, Markbook, WriteFeedback, mark, program_of},
    storage::Storage,
    submissions::{Student, Work},
};
use sameseed_compiler::source::SourceFile;

use crate::programs::{GUESS, pasted};

pub fn student(id: &str, name: &str, work: Work) -> Student {
    Student {
        key: id.into(),
        id: id.into(),
        name: name.into(),
        username: name.into(),
        work,
        ..Student::default()
    }
}

fn sent(source: &str) -> Work {
    Work::Sources(pasted(source))
}

fn class() -> Vec<Student> {
    let renamed = GUESS.replace("count", "tries").replace("int guess", "// Mine.\n\tint  guess");
    let unfinished = SourceFile { name: "Lab1.java".into(), text: "class Lab1 {".into() };
    vec![
        student("101", "Zoë", sent(GUESS)),
        student("007", "=cmd|'/c calc'!A1", Work::Sources([pasted(&renamed), vec![unfinished]].concat())),
        student("103", "../con", sent(&GUESS.replace("guess < secret", "guess <= secret"))),
        student("104", "../CON", sent(&GUESS.replace("guess > secret", "guess >= secret"))),
        student("a\"; rm x", "looping", sent(&GUESS.replace("count++;", "while (count == 0) { }"))),
        student("106", "absent", Work::Missing),
        student("107", "wordy", Work::NoJava(vec!["Guess.docx".into()])),
        student("108", "damaged", Work::Unreadable("The zip is damaged.".into())),
    ]
}

pub fn marked(storage: &Storage, assignment: &Assignment, students: Vec<Student>) -> Markbook {
    let mut book = Markbook::new(Class::default(), assignment);
    book.take(storage, students, None);
    for index in 0..book.entries.len() {
        let work = book.entries[index].work();
        book.entries[index].marked = Some(mark(assignment, &work));
        if let Work::Sources(files) = work {
            book.take_diagnosis(index, diagnose(assignment, &program_of(assignment, &files)));
        }
    }
    book
}

fn feedback(assignment: Assignment, book: Markbook) -> Vec<(String, String)> {
    let zip = WriteFeedback { assignment, entries: book.entries }.write();
    let entries = archive::entries(&zip, &mut Quota::default()).unwrap();
    entries
        .iter()
        .map(|entry| (entry.name.clone(), String::from_utf8(entry.unpack(&zip).unwrap()).unwrap()))
        .collect()
}

#[test]
fn everybody_has_a_row_and_mistakes_are_counted_by_cause() {
    let mut students = class();
    students.push(student("b\"; rm x", "threads", sent(&GUESS.replace("count++;", "new Thread();"))));
    let book = marked(&Storage::default(), &BuiltIn::Guess.assignment(), students);
    let marks: Vec<_> = book
        .entries
        .iter()
        .map(|entry| entry.mark().map_or(String::new(), |mark| mark.to_string()))
        .collect();
    assert_eq!(marks, ["100", "100", "50", "50", "50", "0", "50", "", ""]);
    let totals = book.totals();
    assert_eq!(
        (&*totals.causes[0].name, &totals.causes[0].students[..]),
        ("The wrong comparison", &[2, 3][..])
    );
    assert!(
        totals.causes.iter().all(|cause| !cause.name.contains("supported")),
        "ours is no mistake of theirs"
    );
    assert_eq!((totals.unmarked, totals.alike), (vec![7, 8], vec![vec![0, 1]]));
    assert_eq!(book.entries[8].jdk_command().unwrap(), "node grade.mjs --jdk submissions");

    let csv = book.csv();
    let rows: Vec<_> = csv.lines().collect();
    assert!(rows[0].starts_with("\u{feff}student,id,username,mark,reason"));
    assert!(rows[1].starts_with("\"Zoë\",101,\"Zoë\",100,\"Matches."));
    assert!(rows[2].starts_with("\"'=cmd|'/c calc'!A1\",\"'007\""));
}

#[test]
fn feedback_has_a_safe_name_of_its_own_for_each_student() {
    let assignment = BuiltIn::Guess.assignment();
    let files = feedback(assignment.clone(), marked(&Storage::default(), &assignment, class()));
    let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        names[..4],
        [
            "feedback-Zoë.txt",
            "feedback-_cmd___c calc__A1.txt",
            "feedback-___con.txt",
            "feedback-___CON (3).txt"
        ]
    );
    assert!(
        ["Mark: 50 of 100", "line 16", "Input of “01-example”"].iter().all(|part| files[2].1.contains(part)),
        "{}",
        files[2].1
    );
}

#[test]
fn a_comment_for_a_group_is_added_once_and_replaces_nothing() {
    let storage = Storage::default();
    let mut book = marked(&storage, &BuiltIn::Guess.assignment(), class());
    let group = book.totals().causes.remove(0).students;
    book.enter(&storage, group[0], Field::Comment, "See me.").unwrap();
    for _ in 0..2 {
        book.add_comment(&storage, &group, "Try equal values.\n").unwrap();
    }
    assert!(book.add_comment(&storage, &group, " ").is_err());
    book.follow(&storage);
    let comments: Vec<_> =
        book.entries.iter().map(|entry| entry.comment()).filter(|text| !text.is_empty()).collect();
    assert_eq!(comments, ["See me.\n\nTry equal values.", "Try equal values."]);
}

//! What a teacher reads while marking a class and filling in its gradebook.

use sameseed_classroom::{
    course::{Class, Progress},
    marks::{Field, Markbook, Posting, mark},
    storage::Storage,
    submissions::{FileStatus, OpenClass, SchoolClass, TakeFiles, check_drop},
};

use crate::{
    snapshot::Snapshot,
    support::{TWICE, assignment, run, unread, upload},
};

const CANVAS: &str = "Student,ID,SIS Login ID,Section,Twice (7)\nPoints Possible,,,,10\n";
const MOODLE: &str = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed\n";

#[test]
fn messages_of_a_class_and_its_gradebook() {
    let mut snapshot = Snapshot::default();
    for section in [refusals, students, own_marks, gradebooks, progress] {
        section(&mut snapshot);
    }
    snapshot.assert_matches("class.txt");
}

/// Drops each list of paths in turn, and then the roster if it is not empty. Every file holds a correct program.
fn marked(storage: &Storage, drops: &[&[&str]], roster: &str) -> (Markbook, SchoolClass) {
    let mut assignment = assignment(TWICE, &[("title", "Twice"), ("examples", "3")]);
    assignment.solution_class = "Twice".into();
    let class = Class { assignment: assignment.id.clone(), id: "one".into() };
    let file = |path: &&str| upload(path, format!("// {path}\n{TWICE}"));
    let drops = drops.iter().map(|paths| paths.iter().map(file).collect());
    for uploads in drops.chain((!roster.is_empty()).then(|| vec![upload("roster.csv", roster)])) {
        let taken = run(TakeFiles { uploads, roster: None });
        assert_eq!(taken.refusal, None);
        class.add(storage, &taken);
    }
    let read = run(class.reading(storage, &assignment)).unwrap();
    let mut book = Markbook::new(class, &assignment);
    book.take(storage, read.students.clone(), read.gradebook.clone());
    book.entries.iter_mut().for_each(|entry| entry.marked = Some(mark(&assignment, &entry.work())));
    (book, read)
}

fn refusals(snapshot: &mut Snapshot) {
    snapshot.heading("Files that are refused");
    let roster = |text: &str| vec![upload("roster.csv", text)];
    for (situation, uploads) in [
        ("No Java", vec![upload("essay.docx", "")]),
        ("A damaged zip", vec![upload("class.zip", "PK")]),
        ("Another kind of archive", vec![upload("class.rar", "")]),
        ("Two rosters", vec![upload("a.csv", "amy"), upload("b.csv", "ben")]),
        ("A roster that was not read", vec![unread("roster.csv", 1)]),
        ("An empty roster", roster("")),
        ("A workbook as the roster", roster("PK\x03\x04")),
        ("A roster on one line", roster("amy,ben,cal")),
        ("An open quotation mark in the roster", roster("amy\n\"ben\ncal")),
        ("A roster with too many rows", roster(&"amy\n".repeat(50_001))),
        ("A roster with too many cells", roster(&",".repeat(2_000_001))),
    ] {
        snapshot.add(situation, run(TakeFiles { uploads, roster: None }).refusal.unwrap_or_default());
    }
    snapshot.add_refusal("Too many files", check_drop(&vec![(String::new(), 0); 500_001]));
    snapshot.add_refusal("Too many bytes", check_drop(&vec![("a.zip".into(), 400 << 20); 2]));
    let damaged = OpenClass { deliveries: vec![("one".into(), "damaged".into())], ..OpenClass::default() };
    snapshot.add_refusal("Stored files are damaged", run(damaged));
}

fn students(snapshot: &mut Snapshot) {
    snapshot.heading("Notes about a class, and the reasons in its rows");
    let [amy, ben] = ["all/amy/Twice.java", "all/ben/Twice.java"];
    let ann = "oneann_101_9001_Twice.java";
    let canvas = format!("{CANVAS}\"One, Ann\",101,aone,A,\n\"Lee, Sam\",102,slee,A,\n");
    let moodle =
        format!("{MOODLE}Participant 1,Li Yu,Submitted,,10,Yes\nParticipant 2,Sam Lee,Submitted,,10,Yes\n");
    let rows: [(&str, &[&[&str]], &str); 17] = [
        ("One student", &[&[amy]], ""),
        ("Work that is not Java", &[&[amy, ben, "all/cal/Twice.docx", "all/dee/work.rar"]], ""),
        ("A file with no owner", &[&[amy, ben, "all/notes.pdf"]], ""),
        ("A second download", &[&[amy, "all/amy (1)/Twice.java", ben]], ""),
        ("Two uploads by one student", &[&[ann, "oneann_101_9002_Twice-1.java"]], ""),
        ("Late work", &[&[ann], &["oneann_101_9002_Twice.java"]], ""),
        ("Another assignment's files", &[&[amy, ben], &["next/amy/Dice.java", "next/ben/Dice.java"]], ""),
        ("Two students with one name", &[&["leesam_102_9002_Twice.java", "leesam_103_9003_Twice.java"]], ""),
        ("Sections", &[&["a/sec1/amy/Twice.java", "a/sec1/ben/Twice.java", "a/sec2/cal/Twice.java"]], ""),
        (
            "Two projects in one folder",
            &[&[amy, ben, "all/cal/Banana/Twice.java", "all/cal/Cherry/Twice.java"]],
            "",
        ),
        ("The roster is another class's", &[&[amy, ben]], "xavier\nyusuf"),
        ("One is absent, and one is not listed", &[&[amy, ben]], "amy\nzoltan\nTotal"),
        ("A name that nearly matches", &[&[amy, "all/Liz Wu/Twice.java"]], "Name\namy\nElizabeth Wu"),
        ("A file with no name", &[&[amy, ben], &["Twice.java"]], "amy\nben\nzoltan"),
        ("A Canvas group", &[&["therockets_101_9001_Twice.java"]], &canvas),
        ("Moodle has work that is not here", &[&["Li Yu_1_assignsubmission_file/Twice.java"]], &moodle),
        ("No GitHub username", &[&[amy, ben]], "identifier,github_username\nAmy One,amy\nZoltan Two,"),
    ];
    for (situation, drops, roster) in rows {
        let (book, read) = marked(&Storage::default(), drops, roster);
        // A correct program with no note has nothing to say about the situation.
        let entries =
            book.entries.iter().filter(|entry| entry.mark() != Some(100.0) || !entry.student.note.is_empty());
        let reasons = entries.map(|entry| format!("{}: {}", entry.label(), entry.reason()));
        let lines: Vec<_> = read.roster_refusal.into_iter().chain(read.notes).chain(reasons).collect();
        snapshot.add(situation, lines.join("\n"));
    }
    let owned = [FileStatus::Marked, FileStatus::Superseded, FileStatus::Other, FileStatus::Unreadable];
    let others = [FileStatus::Opened, FileStatus::Junk, FileStatus::NotUnderstood];
    let statuses = owned.map(|status| status(String::new())).into_iter().chain(others);
    snapshot.add(
        "What was done with a file",
        statuses.map(|status| status.text()).collect::<Vec<_>>().join("\n"),
    );
}

fn own_marks(snapshot: &mut Snapshot) {
    snapshot.heading("The teacher's own marks");
    let storage = Storage::default();
    let (mut book, _) =
        marked(&storage, &[&["leesam_102_9002_Twice.java", "leesam_103_9003_Twice.java"]], "");
    snapshot
        .add_refusal("A very long comment", book.enter(&storage, 0, Field::Comment, &"a".repeat(100_001)));
    snapshot.add_refusal("No name for an unnamed file", book.name_owner(&storage, 0, ""));
    snapshot.add_refusal("A name that two students have", book.name_owner(&storage, 0, "leesam"));
    snapshot.add_refusal("A mark that is too high", book.enter(&storage, 0, Field::Mark, "105"));
    book.follow(&storage);
    snapshot.add("The row with that mark", book.entries[0].reason());
    for (index, field, text) in
        [(0, Field::Mark, "80"), (0, Field::Comment, "Good."), (1, Field::Comment, "Late.")]
    {
        book.enter(&storage, index, field, text).unwrap();
    }
    let (mut book, _) =
        marked(&storage, &[&["leesam_102_9004_Twice.java", "leesam_103_9005_Twice.java"]], "");
    snapshot.add("A mark and a comment", book.entries[0].remarks());
    snapshot.add("New work after a mark", book.entries[0].reason());
    snapshot.add("New work after a comment", book.entries[1].reason());
    book.take(&storage, Vec::new(), None);
    let leftovers: Vec<_> = book.leftovers(&storage).into_iter().map(|(_, text)| text).collect();
    snapshot.add("Their work is removed", leftovers.join("\n"));
}

fn gradebooks(snapshot: &mut Snapshot) {
    snapshot.heading("Filling in a gradebook");
    let from_canvas: &[&str] = &[
        "oneann_101_1_Twice.java",
        "leesam_102_2_Twice.java",
        "zedzed_999_3_Twice.java",
        "webbtom_106_4_Twice.rar",
    ];
    let from_moodle: &[&str] =
        &["Li Yu_1_assignsubmission_file/Twice.java", "Sam Lee_2_assignsubmission_file/Twice.java"];
    let canvas = format!(
        "{CANVAS}\"One, Ann\",101,aone,A,10\n\"Lee, Sam\",102,slee,A,4\n\"Fox, Mia\",103,mfox,A,9\n\
         \"Yu, Li\",104,lyu,A,EX\n\"Kim, Bo\",105,bkim,A,\n\"Webb, Tom\",106,twebb,A,\n"
    );
    let moodle =
        format!("{MOODLE}Participant 1,Li Yu,Submitted,,10,No\nParticipant 2,Sam Lee,Submitted,,10,Yes\n");
    for (situation, files, gradebook) in [
        ("Canvas", from_canvas, &*canvas),
        (
            "A Canvas group",
            &["therockets_101_1_Twice.java"][..],
            &format!("{CANVAS}Ann One,101,aone,A,\nSam Lee,102,slee,A,\n"),
        ),
        ("A Canvas column with no points", from_canvas, &canvas.replace(",,,,10", ",,,,0")),
        ("Moodle's worksheet", from_moodle, &moodle),
        (
            "Moodle's export",
            from_moodle,
            "First name,Last name,Last downloaded from this course\nLi,Yu,1\nSam,Lee,1\n",
        ),
        ("A Moodle scale", from_moodle, "Identifier,Full name,Grade,Scale\nParticipant 1,Li Yu,,Pass\n"),
    ] {
        let storage = Storage::default();
        let (book, _) = marked(&storage, &[files], gradebook);
        let posting = Posting::of(&book, &storage).unwrap();
        let rows = book.entries.iter().zip(&posting.rows).filter(|(_, row)| !row.remark.is_empty());
        let remarks: String =
            rows.map(|(entry, row)| format!("\n{}: {}", entry.label(), row.remark)).collect();
        snapshot.add(situation, posting.obstacle.clone().unwrap_or(posting.summary() + &remarks));
    }
}

fn progress(snapshot: &mut Snapshot) {
    snapshot.heading("A class on the teacher's list");
    for (situation, revision, students, marked, for_teacher) in [
        ("It is empty", 1, 0, 0, 0),
        ("It is partly marked", 1, 30, 12, 0),
        ("It is marked", 1, 30, 30, 0),
        ("Some work has no automatic mark", 1, 30, 28, 2),
        ("The assignment has changed", 0, 30, 30, 0),
    ] {
        snapshot.add(situation, Progress { revision, students, marked, for_teacher }.text(1));
    }
}

//! From a download and a gradebook to the file that is uploaded.

use sameseed_base::job::FileJob;
use sameseed_classroom::{
    archive,
    marks::{Field, Posting, WriteFeedback},
    storage::Storage,
};

use crate::page::{ClassPage, RIGHT, WRONG, upload};

const ANN: (&str, &str) = ("oneann_101_9001_Main.java", RIGHT);
const CANVAS: &str = "Student,ID,SIS Login ID,Section";
const MOODLE_FILES: [(&str, &str); 2] = [
    ("Sam Lee_12_assignsubmission_file/Main.java", WRONG),
    ("Zoë One_13_assignsubmission_file/Main.java", RIGHT),
];

fn with<'a>(
    storage: &'a Storage,
    title: &str,
    files: &[(&str, &str)],
    gradebook: impl AsRef<[u8]>,
) -> ClassPage<'a> {
    let page = ClassPage::of_new(storage, title);
    page.drop(files);
    page.drop_uploads(vec![upload("book.csv", gradebook.as_ref())]);
    page
}

#[test]
fn canvas_gets_only_our_column_and_only_the_rows_that_change() {
    let book = format!(
        "{CANVAS},Quiz (6),Lab 2: Twice (7),Current Score\n,,,,,Manual Posting,\n    Points Possible,,,,5.00,20.00,(read only)\n\
         \"Lee, Sam\",102,slee1,A,4.00,,80\n\"Lee, Sam\",103,slee2,A,,3.00,\n\"One, Ann\",101,aone,A,,20.00,\n\
         \"Yu, Li\",104,yli,A,,EX,\n\"Fox, Mia\",105,mfox,A,,9.00,\n"
    );
    let storage = Storage::default();
    let page = with(
        &storage,
        "Twice",
        &[ANN, ("leesam_103_9003_Main.java", WRONG), ("zedzed_999_9009_Main.java", RIGHT)],
        book,
    );
    page.enter("slee2", Field::Mark, "66.666");
    assert_eq!(page.marks(), "aone 100, mfox 0, slee1 0, slee2 66.67, yli -, zedzed 100");
    let start = format!("{CANVAS},Lab 2: Twice (7)\n    Points Possible,,,,20.00\n");
    assert_eq!(
        page.gradebook_file(),
        format!("{start}\"Lee, Sam\",102,slee1,A,0\n\"Lee, Sam\",103,slee2,A,13.33\n")
    );
    let summary = page.posting().summary();
    assert!(
        summary
            .starts_with("2 marks will go in “Lab 2: Twice (7)”, out of 20. That replaces 1 earlier mark."),
        "{summary}"
    );

    page.enter("slee1", Field::Post, "no");
    page.enter("mfox", Field::Post, "yes");
    assert_eq!(
        page.gradebook_file(),
        format!("{start}\"Lee, Sam\",103,slee2,A,13.33\n\"Fox, Mia\",105,mfox,A,0\n")
    );
}

#[test]
fn another_assignments_column_is_used_only_if_the_teacher_chooses_it() {
    let storage = Storage::default();
    let book = format!("\u{feff}{CANVAS},Lab 1 Quiz (6)\nPoints Possible,,,,5.00\nAnn One,101,aone,A,4\n")
        .replace(',', ";")
        .replace('.', ",");
    let page = with(&storage, "Lab 1", &[ANN], book);
    let file = |heading, points, mark| {
        format!(
            "\u{feff}{};{heading}\nPoints Possible;;;;{points}\nAnn One;101;aone;A;{mark}\n",
            CANVAS.replace(',', ";")
        )
    };
    page.class.set(&storage, "total", "30");
    assert_eq!(page.gradebook_file(), file("Lab 1", "30", "30"));
    page.class.set(&storage, &Posting::points_key("Lab 1"), "7.5");
    assert_eq!(page.gradebook_file(), file("Lab 1", "7,5", "7,5"));
    page.class.set(&storage, Posting::COLUMN, "Lab 1 Quiz (6)");
    assert_eq!(page.gradebook_file(), file("Lab 1 Quiz (6)", "5,00", "5"));
}

#[test]
fn teammates_on_canvas_are_left_for_canvas_to_mark() {
    let storage = Storage::default();
    let book = format!(
        "{CANVAS},Lab (7)\nPoints Possible,,,,10\n\"One, Ann\",101,aone,A,\n\"Lee, Sam\",102,slee,A,\n"
    );
    let page = with(&storage, "Lab", &[("therockets_101_9001_Main.java", RIGHT)], book);
    assert_eq!(page.marks(), "aone 100, slee -");
    assert!(
        page.gradebook_file().ends_with("10\n\"One, Ann\",101,aone,A,10\n")
            && page.book().totals().unmarked.is_empty()
    );
    page.enter("aone", Field::Mark, "85");
    page.drop(&[("therockets_102_9050_Main.java", WRONG)]);
    assert!(page.marks() == "aone 85, slee -" && page.entry("aone").awaits_teacher());
}

#[test]
fn correcting_the_title_keeps_the_column_and_a_mistyped_mark_is_not_written() {
    let storage = Storage::default();
    let page = with(
        &storage,
        "Lab",
        &[ANN],
        format!("{CANVAS},Lab (6)\nPoints Possible,,,,5\nAnn One,101,aone,A,\n"),
    );
    page.book().enter(&storage, 0, Field::Mark, "105").unwrap_err();
    let posting = ClassPage::of_new(&storage, "Lab: twice").posting();
    assert!(
        posting.heading == "Lab (6)" && !posting.rows[0].is_written && page.entry("aone").awaits_teacher()
    );
}

#[test]
fn work_that_moodle_has_but_the_download_lacks_gets_no_mark() {
    let book = "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 10,Mia Fox,No submission,,10\n\
                Participant 11,Li Yu,Submitted for grading,,10\nParticipant 12,Sam Lee,Submitted for grading,,10\n";
    assert_eq!(
        with(&Storage::default(), "Lab", &MOODLE_FILES[..1], book).marks(),
        "Li Yu -, Mia Fox 0, Sam Lee 0"
    );
}

#[test]
fn moodles_worksheet_gets_marks_and_comments_even_after_excel() {
    let headings = "Identifier;Full name;Grade;Maximum Grade;Grade can be changed;Feedback comments";
    let book = format!(
        "Lab 2\r\n{headings}\r\nParticipant 11;Li Yu;;10.00;No;\r\nParticipant 12;Sam Lee;;10.00;Yes;\r\n\
         Participant 13;Zoë One;9.00;10.00;Yes;Good\r\n"
    );
    let storage = Storage::default();
    let page = with(&storage, "Lab", &MOODLE_FILES, encoding_rs::WINDOWS_1252.encode(&book).0);
    page.enter("Sam Lee", Field::Mark, "75");
    page.enter("Sam Lee", Field::Comment, "=a < b\nSee?");
    let rows = "Participant 12,Sam Lee,7.5,10.00,Yes,<p>=a &lt; b<br>See?</p>\nParticipant 13,Zoë One,10,10.00,Yes,Good\n";
    assert_eq!(page.gradebook_file(), format!("\u{feff}{}\n{rows}", headings.replace(';', ",")));
}

#[test]
fn a_moodle_groups_mark_and_feedback_go_to_each_member() {
    let book = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Li Yu,Rockets,,10\nParticipant 12,Sam Lee,Rockets,,10\n\
                Participant 13,Ann One,Comets,,10\n";
    let storage = Storage::default();
    let page = with(&storage, "Lab", &[("Rockets_13_assignsubmission_file/Main.java", RIGHT)], book);
    assert_eq!(page.marks(), "Ann One 0, Li Yu 100, Sam Lee 100");
    let zip = WriteFeedback { assignment: page.assignment.clone(), entries: page.book().entries }.write();
    let names: Vec<_> = archive::list(&zip).unwrap().into_iter().map(|entry| entry.name).collect();
    assert_eq!(
        names,
        ["Ann One_13", "Li Yu_11", "Sam Lee_12"]
            .map(|start| format!("{start}_assignsubmission_file_feedback.txt"))
    );
}

#[test]
fn moodles_grade_export_is_filled_by_name() {
    let headings = "First name,Last name,ID number,Email address,Assignment: Lab (Real)";
    let book = format!(
        "{headings},Course total (Real),Last downloaded from this course\nSam,Lee,13,s@example.edu,-,-,1\nZoë,One,12,z@example.edu,-,-,1\n"
    );
    let storage = Storage::default();
    let page = with(&storage, "Lab", &MOODLE_FILES, book);
    assert_eq!(
        page.gradebook_file(),
        format!("{headings}\nSam,Lee,13,s@example.edu,0\nZoë,One,12,z@example.edu,100\n")
    );
    assert!(page.posting().summary().contains("check its points"));
}

#[test]
fn a_gradebook_without_points_is_not_filled_until_they_are_given() {
    let storage = Storage::default();
    let scale = "Identifier,Full name,Grade,Scale\nParticipant 12,Sam Lee,,\"Fail\nPass\"\n";
    assert!(
        with(&storage, "Lab", &MOODLE_FILES[..1], scale).posting().obstacle.unwrap().contains("on a scale")
    );

    let storage = Storage::default();
    let page = with(
        &storage,
        "Lab",
        &[ANN],
        format!("{CANVAS},Lab (6)\nPoints Possible,,,,0.00\nAnn One,101,aone,A,\n"),
    );
    assert!(page.posting().obstacle.unwrap().contains("Type that number in “Points”"));
    page.class.set(&storage, &Posting::points_key("Lab (6)"), "4");
    assert!(page.gradebook_file().ends_with("aone,A,4\n"));
}

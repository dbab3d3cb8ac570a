//! From a download and a gradebook to the file that is uploaded.

use sameseed_base::job::Job;
use sameseed_classroom::submissions::{FillGradebook, Site};

use crate::download::{Download, program, upload};

const CANVAS_FILES: [&str; 2] = ["leesam_103_9003_Guess.java", "onean_101_9001_Guess.java"];
const MOODLE_FILES: [&str; 2] =
    ["Sam Lee_12_assignsubmission_file/Guess.java", "Zoë One_13_assignsubmission_file/Guess.java"];

/// The file and the message, when the students get these marks in the order of their usernames.
fn filled(
    files: &[&str],
    gradebook: &[u8],
    site: Site,
    marks: &[Option<f64>],
) -> Result<(String, String), String> {
    let files = files.iter().map(|path| program(path)).collect();
    let class = Download { roster: Some(gradebook.into()), ..Download::of(files) }.read().unwrap();
    assert_eq!((class.gradebook, class.students.len()), (Some(site), marks.len()));
    let marks =
        class.students.into_iter().zip(marks).map(|(student, mark)| (student, *mark, "=a < b\nSee?".into()));
    let job = FillGradebook {
        roster: upload("book.csv", gradebook),
        title: "Guess".into(),
        marks: marks.collect(),
    };
    job.run(&mut |_| {}).map(|filled| (String::from_utf8(filled.bytes).unwrap(), filled.message))
}

#[test]
fn canvas_gets_marks_by_id_and_out_of_its_own_points() {
    let book = |marks: [&str; 4]| {
        format!(
            "Student,ID,SIS Login ID,Section,Quiz (6),Lab 2: Guess (7),Current Score\n,,,,,Manual Posting,\n    \
             Points Possible,,,,5.00,20.00,(read only)\n\"Lee, Sam\",102,slee1,A,4.00,{},80\n\
             \"Lee, Sam\",103,slee2,A,,{},\n\"One, Ann\",101,aone,A,,{},\n\"Yu, Li\",104,yli,A,,{},\n",
            marks[0], marks[1], marks[2], marks[3]
        )
    };
    let files = [CANVAS_FILES[0], CANVAS_FILES[1], "zedzed_999_9009_Guess.java"];
    let marks = [None, Some(0.0), Some(66.666), Some(0.0), Some(100.0)];
    let (file, message) =
        filled(&files, book(["", "3.00", "7.00", "EX"]).as_bytes(), Site::Canvas, &marks).unwrap();
    assert_eq!(file, book(["0", "13.33", "7.00", "EX"]));
    let (again, _) = filled(&files, book(["9.00", "", "", ""]).as_bytes(), Site::Canvas, &marks).unwrap();
    assert_eq!(again, book(["9.00", "13.33", "", "0"]));
    for part in [
        "2 marks under “Lab 2: Guess (7)”, out of 20.",
        "replaces 1 earlier",
        "alone: yli.",
        "yourself: zedzed.",
    ] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn canvas_keeps_its_semicolons_and_decimal_commas() {
    let book = "\u{feff}Student;ID;SIS Login ID;Section;Week 1 (7)\n    Points Possible;;;;10,00\nOne, Ann;101;aone;A;\n";
    let (file, _) = filled(&CANVAS_FILES[1..], book.as_bytes(), Site::Canvas, &[Some(75.0)]).unwrap();
    assert_eq!(file, book.replace("A;\n", "A;7,5\n"));
}

#[test]
fn another_assignments_marks_are_never_overwritten() {
    let book = "Student,ID,SIS Login ID,Section,Quiz (6)\nPoints Possible,,,,5\nAnn,101,aone,A,4\n";
    let (file, message) = filled(&CANVAS_FILES[1..], book.as_bytes(), Site::Canvas, &[Some(75.0)]).unwrap();
    assert_eq!(
        file,
        "Student,ID,SIS Login ID,Section,Quiz (6),Guess\nPoints Possible,,,,5,100\nAnn,101,aone,A,4,75\n"
    );
    assert!(message.contains("this one is new"), "{message}");
}

#[test]
fn moodles_worksheet_gets_marks_and_comments_even_after_excel() {
    let headings = "Identifier;Full name;Grade;Maximum Grade;Grade can be changed;Feedback comments";
    let book = format!(
        "Lab 2\r\n{headings}\r\nParticipant 11;Sam Lee;;10.00;No;\r\nParticipant 12;Sam Lee;;10.00;Yes;\r\n\
         Participant 13;Zoë One;9.00;10.00;Yes;Good\r\n"
    );
    let book = encoding_rs::WINDOWS_1252.encode(&book).0;
    let (file, _) = filled(&MOODLE_FILES, &book, Site::Moodle, &[Some(0.0), Some(75.0), None]).unwrap();
    let rows = "Participant 11,Sam Lee,,10.00,No,\nParticipant 12,Sam Lee,7.5,10.00,Yes,<p>=a &lt; b<br>See?</p>\n\
                Participant 13,Zoë One,9.00,10.00,Yes,Good\n";
    assert_eq!(file, format!("\u{feff}{}\n{rows}", headings.replace(';', ",")));
}

#[test]
fn moodles_grade_export_is_filled_by_name() {
    let book = |marks: [&str; 2]| {
        format!(
            "First name,Last name,ID number,Email address,Assignment: Guess (Real),Course total (Real),\
             Last downloaded from this course\nSam,Lee,13,s@example.edu,{},-,1\nZoë,One,12,z@example.edu,{},-,1\n",
            marks[0], marks[1]
        )
    };
    let (file, message) =
        filled(&MOODLE_FILES, book(["-", "-"]).as_bytes(), Site::Moodle, &[Some(50.0), Some(100.0)]).unwrap();
    assert_eq!(file, book(["50", "100"]));
    assert!(message.contains("see that it is 100"), "{message}");
}

#[test]
fn a_gradebook_without_points_is_refused() {
    let scale = b"Identifier,Full name,Grade,Scale\nParticipant 12,Sam Lee,,\"Fail\nPass\"\n";
    assert!(
        filled(&MOODLE_FILES[..1], scale, Site::Moodle, &[Some(1.0)]).unwrap_err().contains("on a scale")
    );
    let none = b"Student,ID,SIS Login ID,Section,Guess (6)\nPoints Possible,,,,0.00\nAnn,101,aone,A,\n";
    assert!(
        filled(&CANVAS_FILES[1..], none, Site::Canvas, &[Some(1.0)])
            .unwrap_err()
            .contains("Give it a maximum")
    );
    let list = FillGradebook {
        roster: upload("roster.txt", "amy\nben\n"),
        title: "Guess".into(),
        marks: Vec::new(),
    };
    assert!(list.run(&mut |_| {}).unwrap_err().contains("not a gradebook"));
}

//! The student's page, `#/java` and the class page read a project in the same way.

use sameseed_base::job::Job;
use sameseed_classroom::{
    archive,
    assignment::{Assignment, BuiltIn, check},
    intake::Upload,
    marks::{Field, mark},
    playground::{OpenFiles, Phase, Session, Start, Step, Workspace},
    project::Project,
    storage::Storage,
    submissions::{SchoolClass, Work, read_class},
};

use crate::{
    marks::marked,
    programs::{GRADES, GUESS, draft, made},
};

const SCRATCH: &str =
    "public class Scratch { public static void main(String[] args) { System.out.println(1); } }";

fn upload(name: &str, bytes: impl Into<Vec<u8>>) -> Upload {
    let bytes = bytes.into();
    Upload { name: name.into(), size: bytes.len() as u64, bytes: Some(bytes) }
}

fn class(assignment: &Assignment, uploads: Vec<Upload>) -> SchoolClass {
    read_class(uploads, None, assignment.main_class()).unwrap()
}

/// The mark on the class page and on the student's page, and how a run on `#/java` goes.
fn read_everywhere(assignment: &Assignment, files: &[(&str, &[u8])]) -> (Option<u8>, Option<u8>, Phase) {
    let zip = archive::write(&files.iter().map(|&(name, bytes)| (name.into(), bytes)).collect::<Vec<_>>());
    let students = class(assignment, vec![upload("leesam_102_9002_lab.zip", zip.clone())]).students;

    let storage = Storage::default();
    let opened = |mut space: Workspace| {
        let job = OpenFiles {
            uploads: vec![upload("lab.zip", zip.clone())],
            main_class: space.main_class().into(),
        };
        space.take_files(&storage, job.run(&mut |_| ()).files).unwrap();
        space
    };
    let space = opened(Workspace::for_assignment(&storage, assignment));
    let report = check(assignment, &Project::of(&space.sources(), space.main_class()).files);

    let space = opened(Workspace::own(&storage));
    let start = Start { files: space.sources(), shown: space.shown(), ..Start::default() };
    let step = Step { start: Some(start), lines: vec!["75".into()], ..Step::default() };
    (
        mark(assignment, &students[0].work).mark,
        report.mark,
        Session::default().step(step, &|| 0.0).report.phase,
    )
}

#[test]
fn a_project_as_an_ide_saves_it_runs_everywhere() {
    let assignment = made(draft(GRADES, "75\n---\n12")).assignment;
    let (grades, packaged) = (GRADES.as_bytes(), format!("package lab;\n{GRADES}"));
    let test =
        b"import org.junit.jupiter.api.Test; class GradesTest { @Test void runs() { Grades.main(null); } }";
    let broken = b"public class Old { public static void main(String[] args) { int n = \"text\"; } }";
    let split = [
        GRADES.replace("void main(String[] args)", "void run()"),
        "public class Main { public static void main(String[] args) { Grades.run(); } }".into(),
    ];
    let projects: [&[(&str, &[u8])]; 7] = [
        &[
            ("lab/src/module-info.java", b"module lab {}"),
            ("lab/src/lab/Grades.java", packaged.as_bytes()),
            ("lab/.project", b"<a/>"),
        ],
        &[
            ("lab/src/main/java/Grades.java", grades),
            ("lab/src/test/java/GradesTest.java", test),
            ("lab/pom.xml", b"<a/>"),
        ],
        &[("lab/src/main/java/Grades.java", grades), ("lab/src/main/java/Old.java", broken)],
        &[
            ("lab/src/main/java/App.java", b"public class App { void main() { int n = true; } }"),
            ("lab/src/main/java/Grades.java", grades),
        ],
        &[("Grades.java", grades), ("GradesTest.java", test), ("Unfinished.java", b"class Unfinished {")],
        &[("Grades.java", split[0].as_bytes()), ("Main.java", split[1].as_bytes())],
        &[("Grades (1).JAVA", grades), ("__MACOSX/._Grades (1).JAVA", b"\0")],
    ];
    for files in projects {
        assert_eq!(
            read_everywhere(&assignment, files),
            (Some(100), Some(100), Phase::Finished),
            "{}",
            files[1].0
        );
    }
}

#[test]
fn accents_survive_any_encoding() {
    let source = GRADES.replace("score", "größe").replace("Score: ", "Größe: ");
    let assignment = made(draft(&source, "75")).assignment;
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&*encoding_rs::WINDOWS_1252.encode(&source).0, &utf16, source.as_bytes()] {
        assert_eq!(
            read_everywhere(&assignment, &[("Grades.java", bytes)]),
            (Some(100), Some(100), Phase::Finished)
        );
    }
    let source = GRADES.replace("Score: ", "Введите вашу оценку: ");
    let windows = encoding_rs::WINDOWS_1251.encode(&source).0;
    assert_eq!(
        read_everywhere(&made(draft(&source, "75")).assignment, &[("Grades.java", &windows)]).0,
        Some(100)
    );
}

#[test]
fn the_program_that_the_solution_names_is_marked_and_the_teacher_can_pick_another() {
    let assignment = made(draft(GRADES, "75")).assignment;
    let uploads =
        vec![upload("leesam_102_9002_Grades.java", GRADES), upload("leesam_102_9003_Scratch.java", SCRATCH)];
    let (storage, students) = (Storage::default(), class(&assignment, uploads).students);
    let book = marked(&storage, &assignment, students.clone());
    assert_eq!(book.entries[0].mark(), Some(100.0));

    book.enter(&storage, 0, Field::Program, &students[0].other_programs[0].path).unwrap();
    let entry = marked(&storage, &assignment, students).entries.remove(0);
    assert!(entry.mark() == Some(0.0) && entry.reason().contains("Scratch.java"), "{}", entry.reason());
}

#[test]
fn a_folder_with_only_the_sites_own_files_is_no_submission() {
    let assignment = BuiltIn::Guess.assignment();
    let students = class(
        &assignment,
        vec![
            upload("lab/amy/Guess.java", GUESS),
            upload("lab/amy/comments.txt", ""),
            upload("lab/ben/comments.txt", ""),
            upload("lab/cal/timestamp.txt", "20260105"),
            upload("lab/cal/cal_submissionText.html", ""),
            upload("lab/dee/dee_submissionText.html", GUESS),
        ],
    )
    .students;
    let marks: Vec<_> = students.iter().map(|student| mark(&assignment, &student.work).mark).collect();
    assert_eq!(marks, [100, 0, 0, 50].map(Some));
    assert_eq!([&students[1].work, &students[2].work], [&Work::Missing; 2]);
}

#[test]
fn typed_source_is_named_as_it_is_checked() {
    let (storage, assignment) = (Storage::default(), BuiltIn::Guess.assignment());
    let mut space = Workspace::for_assignment(&storage, &assignment);
    for (source, name) in [
        (GUESS.replace("public class", "class Helper {}\nclass"), "Guess.java"),
        ("void main() {}".into(), "Guess.java"),
        (GUESS.replace("class Guess", "class Foo"), "Foo.java"),
    ] {
        space.edit(&storage, source, true).unwrap();
        assert_eq!([&space.names()[0], &space.sources()[0].name], [name; 2]);
    }
}

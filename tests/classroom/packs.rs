//! The three formats, and `Grade.java` at work on real programs.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use sameseed::engine::classroom::{
    check::{Verdict, check},
    pack::{Format, cases},
};
use tempfile::TempDir;

use crate::{
    names,
    students::{right, wrong},
    support::jdk::Program,
};

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn succeeded(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

/// Unpacks through standard input, where `jar` reads a zip as a stream and checks each file's CRC.
fn unpack(format: Format, folder: &Path) {
    let zip = folder.join(format.file_name());
    write(&zip, format.write(&cases(7, 4)));
    succeeded(Command::new("jar").arg("x").stdin(fs::File::open(zip).unwrap()).current_dir(folder));
}

/// The folder in which the plain pack has graded these files, and the rows of its marks.
fn graded(files: &[(&str, &str)], arguments: &[&str]) -> (TempDir, Vec<String>) {
    let folder = TempDir::new().unwrap();
    unpack(Format::Plain, folder.path());
    for (name, text) in files {
        write(&folder.path().join(name), text);
    }
    let output = succeeded(Command::new("java").arg("Grade.java").args(arguments).current_dir(&folder));
    assert!(String::from_utf8_lossy(&output.stderr).contains("not a sandbox"));
    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    (folder, marks.lines().skip(1).map(|row| row.replace('"', "")).collect())
}

fn assert_rows_start(rows: &[String], starts: &[&str]) {
    let is_as_expected =
        rows.len() == starts.len() && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start));
    assert!(is_as_expected, "{rows:#?}");
}

#[test]
fn cases_are_fair_and_java_agrees_with_them() {
    let packs: Vec<_> = [i32::MIN, -1, 0, 61].map(|seed| cases(seed, 100)).concat();
    let inputs: Vec<_> =
        packs.iter().map(|case| (vec![], case.input().lines().map(String::from).collect())).collect();
    for (case, run) in packs.iter().zip(Program::compile("Guess.java").converse(&inputs)) {
        assert_eq!(case.answer(), run.piped);
        assert!(
            case.guesses.len() > 1 && case.guesses.iter().all(|guess| (1..=100).contains(guess)),
            "{case:?}"
        );
    }
    for pack in packs.chunks(100) {
        assert_eq!(pack[0].answer(), include_str!("../fixtures/guess-seed-0.piped.txt"));
        assert_eq!(pack[1].input(), "1\n50\n75\n87\n81\n84\n85\n86\n");
        assert_eq!([pack[2].guesses.last(), pack[3].guesses.last()], [Some(&1), Some(&100)]);
    }
}

#[test]
fn a_seed_keeps_its_cases() {
    let inputs: Vec<String> = cases(0, 5)[2..].iter().map(|case| case.input().replace('\n', " ")).collect();
    assert_eq!(inputs, ["311732 50 21 8 3 1 ", "565915 34 64 79 92 97 99 100 ", "290784 37 16 11 6 4 2 "]);
}

#[test]
fn the_moodle_file_reads_back_as_its_cases() {
    let cases = cases(5, 7);
    let file = String::from_utf8(Format::Moodle.write(&cases)).unwrap();
    // As VPL reads it: a line with `=` starts a value, and any other line continues one.
    let mut values: Vec<(String, String)> = Vec::new();
    for line in file.lines() {
        match line.split_once('=') {
            Some((tag, value)) => values.push((tag.into(), format!("{value}\n"))),
            None => values.last_mut().unwrap().1 += &format!("{line}\n"),
        }
    }
    let expected = cases.iter().flat_map(|case| {
        [
            ("case", format!("{}\n", case.name)),
            ("grade reduction", "7.1428%\n".into()),
            ("input", case.input()),
            ("output", format!("\"{}\"\n", case.answer().strip_suffix('\n').unwrap())),
        ]
    });
    assert_eq!(values, expected.map(|(tag, value)| (tag.to_owned(), value)).collect::<Vec<_>>());
}

#[test]
fn the_grader_compiles_cleanly_for_jdk_11() {
    let folder = TempDir::new().unwrap();
    unpack(Format::Plain, folder.path());
    succeeded(
        Command::new("javac")
            .args(["--release", "11", "-Xlint:all", "-Werror", "Grade.java"])
            .current_dir(&folder),
    );
}

#[test]
fn a_class_is_marked_by_the_rubric() {
    let good = right("while-loop").source;
    let files: &[(&str, &str)] = &[
        ("roster.txt", "\u{feff}Username\r\nabsent\r\n\r\nFLAT_1\r\nright,Section 1\r\n"),
        ("class/right/Guess.java", &format!("\u{feff}{}", good.replace('\n', "\r\n"))),
        ("class/packaged/src/course/week3/Guess.java", &right("methods").source),
        ("class/Reader/Guess.java", &right("reader").source),
        ("class/uncommented/Guess.java", &right("formatted").source),
        ("class/flat_1_123_456_Guess.java", ""),
        ("class/flat_1_123_457_Guess-1.java", &right("do-while").source),
        ("class/late_LATE_123_456_guess.java", &good),
        ("class/=1+1/Guess.txt", &good),
        ("class/bye/Guess.java", &good.replace("GUESSES!!", "GUESSES!!\\nBye")),
        ("class/empty/Guess.java", "\n"),
        ("class/broken/Guess.java", &good.replace("count++;", "count++")),
        ("class/misnamed/Guess.java", &good.replace("class Guess", "class Main")),
        ("class/crash/Guess.java", &wrong("crashed").source),
        ("class/off/Guess.java", &wrong("no-plus-one").source),
        ("class/hangs/Guess.java", &good.replace("count++;", "while (count == 0) { }")),
        ("class/floods/Guess.java", &good.replace("guess = in.nextInt();", "")),
        ("class/__MACOSX/right/._Guess.java", "litter"),
    ];
    let (folder, rows) = graded(files, &["class/", "roster.txt"]);
    assert_rows_start(
        &rows,
        &[
            "'=1+1,50,Wrong file name: Guess.txt",
            "absent,0,No submission.",
            "broken,50,Does not compile: Guess.java:20: error: ';' expected. Not on the roster.",
            "bye,50,Case 01-example: Output line 13 is extra: 'Bye'.",
            "crash,50,Case 01-example: Crashed with java.lang.ArrayIndex",
            "empty,50,The file is empty. Not on the roster.",
            "FLAT_1,100,",
            "floods,50,Case 01-example: Stopped: endless output.",
            "hangs,50,Case 01-example: Stopped after 10 seconds",
            "late,50,Wrong file name: guess.java",
            "misnamed,50,Wrong class name",
            "off,50,Case 01-example: Output line 7",
            "packaged,100,",
            "Reader,100,",
            "right,100,All 4 cases pass.",
            "uncommented,75,",
        ],
    );

    for (user, verdict, mistakes) in [
        ("right", Verdict::Matches, &[][..]),
        ("Reader", Verdict::Matches, &[]),
        ("off", Verdict::Differs, &["no-plus-one", "crashed"]),
        ("crash", Verdict::Differs, &["crashed"]),
        ("floods", Verdict::Differs, &["extra-line"]),
        ("hangs", Verdict::Differs, &["missing-line"]),
        ("broken", Verdict::CantTell, &[]),
    ] {
        let report =
            check(&fs::read_to_string(folder.path().join(format!("outputs/{user}.txt"))).unwrap(), "");
        assert!(report.verdict == verdict && names(&report).starts_with(mistakes), "{user}: {report:?}");
    }
}

#[test]
fn students_are_found_inside_sections_and_downloads() {
    let files = [
        "all/export/section1/student01/Guess.java",
        "all/export/section1/student02/src/Guess.java",
        "all/export/section1/student02/old/Guess.java",
        "all/export/section2/student03_1_2_Guess.java",
        "all/export/section2/student05_Guess-1.java",
        "all/export/Student 04_77_assignsubmission_file_/hw/Guess.java",
    ];
    let (_, rows) = graded(&files.map(|name| (name, "")), &["all"]);
    assert_rows_start(
        &rows,
        &["Student 04,50", "student01,50", "student02,50", "student03,50", "student05,50,The file is empty"],
    );
}

#[cfg(unix)]
#[test]
fn the_gradescope_entry_point_writes_its_results() {
    let quoting = right("while-loop").source.replace("Seed value", "\\\"Seed\\\\\\t");
    for (source, mark, said) in
        [(right("methods").source, 100, "All 4 cases pass"), (quoting, 50, "\\u0022Seed\\u005c\\u0009")]
    {
        let root = TempDir::new().unwrap();
        unpack(Format::Gradescope, &root.path().join("source"));
        write(&root.path().join("submission/Guess.java"), source);
        succeeded(
            Command::new("bash")
                .arg(root.path().join("source/run_autograder"))
                .env("AUTOGRADER", root.path()),
        );
        let results = fs::read_to_string(root.path().join("results/results.json")).unwrap();
        assert!(
            results.contains(&format!("\"score\": {mark}, \"max_score\": 100")) && results.contains(said),
            "{results}"
        );
    }
}

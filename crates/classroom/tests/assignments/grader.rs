//! `Grade.java` at work on a class.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use sameseed_classroom::{
    assignment::{Assignment, BuiltIn, guess_games},
    output_check::{OutputVerdict, check_paste},
    pack::Format,
};
use tempfile::TempDir;

use crate::programs::GUESS;

pub struct Pack {
    pub folder: TempDir,
}

impl Pack {
    /// Unpacks through standard input, where `jar` reads a zip as a stream and checks each file's CRC.
    pub fn new(format: Format, assignment: &Assignment) -> Self {
        let (folder, zip) = (TempDir::new().unwrap(), tempfile::NamedTempFile::new().unwrap());
        write(zip.path(), format.write(assignment));
        succeeded(Command::new("jar").arg("x").stdin(zip.reopen().unwrap()).current_dir(&folder));
        Self { folder }
    }

    fn guess() -> Self {
        Self::new(Format::Plain, &BuiltIn::guess(&guess_games(7, 4)))
    }

    pub fn put(&self, name: &str, text: &str) {
        write(&self.folder.path().join(name), text);
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Output {
        succeeded(Command::new(program).args(arguments).current_dir(&self.folder))
    }

    /// The rows of marks.csv, without quotation marks.
    pub fn grade(&self, arguments: &[&str]) -> Vec<String> {
        let output = self.run("java", &[&["Grade.java"], arguments].concat());
        assert!(String::from_utf8_lossy(&output.stderr).contains("not a sandbox"));
        let marks = self.read("marks.csv");
        assert!(marks.starts_with("username,mark,reason\n"));
        marks.lines().skip(1).map(|row| row.replace('"', "")).collect()
    }
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

pub fn succeeded(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

fn assert_rows_start(rows: &[String], starts: &[&str]) {
    let is_as_expected =
        rows.len() == starts.len() && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start));
    assert!(is_as_expected, "{rows:#?}");
}

#[test]
fn it_compiles_cleanly_for_jdk_11_and_knows_what_needs_a_newer_one() {
    let pack = Pack::guess();
    pack.put(
        "Ask.java",
        "class Ask { public static void main(String[] all) { for (String one : all) System.out.print(NewerJava.needed(one) + \" \"); } }",
    );
    let lint = "-Xlint:all,-auxiliaryclass";
    pack.run(
        "javac",
        &[
            "--release",
            "11",
            lint,
            "-Werror",
            "-d",
            "classes",
            "Grade.java",
            "grader/Launcher.java",
            "Ask.java",
        ],
    );
    let sources = [
        GUESS,
        "class A { void a() { switch (x) { case 1 -> f(); } } }",
        "class A { int a = r.nextInt(1, 101); String s = \"void main()\"; }",
        "class A { int a = Math.max(r.nextInt(6), 1); }",
        "void main(String[] args) { }",
        "class A { public static void main(String[] args) { IO.println(1); } }",
    ];
    assert_eq!(
        pack.run("java", &[&["-cp", "classes", "Ask"], &sources[..]].concat()).stdout,
        b"11 14 17 11 25 25 "
    );
}

#[test]
fn a_class_is_marked_by_the_rubric() {
    let pack = Pack::guess();
    let after_win = |code: &str| GUESS.replace("GUESSES!!\");", &format!("GUESSES!!\"); {code}"));
    let files: &[(&str, &str)] = &[
        ("roster.txt", "\u{feff}Username\r\nabsent\r\n\r\nFLAT_1\r\nright,Section 1\r\n"),
        ("outputs/last-year.txt", "$ java Guess"),
        ("class/right/Guess.java", &format!("\u{feff}{}", GUESS.replace('\n', "\r\n"))),
        ("class/packaged/src/course/week3/Guess.java", &format!("package course.week3;\n{GUESS}")),
        ("class/packaged/src/course/week3/Unfinished.java", "class Unfinished {"),
        ("class/helped/Guess.java", &GUESS.replace("+ 1;", "+ Helper.ONE;")),
        ("class/helped/Helper.java", "class Helper { static final int ONE = 1; }"),
        ("class/uncommented/Guess.java", GUESS.split_once('\n').unwrap().1),
        ("class/flat_1_123_456_Guess.java", ""),
        ("class/flat_1_123_457_Guess-1.java", GUESS),
        ("class/late_LATE_124_456_guess.java", GUESS),
        ("class/=1+1/Guess.txt", GUESS),
        ("class/bye/Guess.java", &GUESS.replace("GUESSES!!", "GUESSES!!\\nBye")),
        ("class/empty/Guess.java", "\n"),
        ("class/broken/Guess.java", &GUESS.replace("count++;", "count++")),
        ("class/misnamed/Guess.java", &GUESS.replace("public class Guess", "class Main")),
        ("class/crash/Guess.java", &after_win("String none = null; none.length();")),
        ("class/exits/Guess.java", &after_win("System.exit(3);")),
        ("class/greedy/Guess.java", &after_win("in.nextInt();")),
        ("class/off/Guess.java", &GUESS.replace(" + 1;", ";")),
        ("class/hangs/Guess.java", &after_win("while (count > 0) { }")),
        ("class/floods/Guess.java", &GUESS.replace("guess = in.nextInt();", "")),
        ("class/__MACOSX/right/._Guess.java", "litter"),
    ];
    files.iter().for_each(|(name, text)| pack.put(name, text));
    assert_rows_start(
        &pack.grade(&["class/", "roster.txt"]),
        &[
            "'=1+1,50,Wrong file name: Guess.txt",
            "absent,0,No submission.",
            "broken,50,Does not compile: Guess.java:15: error: ';' expected. Not on the roster.",
            "bye,50,Case 01-example: Output line 13 is extra: 'Bye'.",
            "crash,50,Case 01-example: Crashed with java.lang.NullPointerException.",
            "empty,50,The file is empty. Not on the roster.",
            "exits,100,",
            "FLAT_1,100,",
            "floods,50,Case 01-example: Stopped: endless output.",
            "greedy,50,Case 01-example: It asks for more input",
            "hangs,50,Case 01-example: Stopped after 10 seconds",
            "helped,100,",
            "late,50,Wrong file name:",
            "misnamed,50,Wrong class name",
            "off,50,Case 01-example: Output line 7",
            "packaged,100,",
            "right,100,All 4 cases pass.",
            "uncommented,75,All 4 cases pass, but there is no opening comment block.",
        ],
    );

    assert!(!pack.folder.path().join("outputs/last-year.txt").exists());
    let verdict = |user: &str| check_paste(&pack.read(&format!("outputs/{user}.txt")), "").verdict;
    assert_eq!(verdict("right"), OutputVerdict::Matches);
    assert_eq!(["off", "crash", "floods"].map(verdict), [OutputVerdict::Differs; 3]);
    assert!(!["hangs", "broken", "misnamed"].map(verdict).contains(&OutputVerdict::Matches));

    let alone = pack.run("java", &["Grade.java", "--only", "RIGHT", "class"]).stdout;
    assert_eq!(
        String::from_utf8(alone).unwrap().split_whitespace().collect::<Vec<_>>().join(" "),
        "right 100 All 4 cases pass."
    );
}

#[test]
fn it_marks_one_file_alone_and_never_itself() {
    let pack = Pack::guess();
    pack.put("amy/Guess.java", GUESS);
    pack.put("ben/Guess.java", GUESS);
    assert_rows_start(&pack.grade(&["."]), &["amy,100", "ben,100"]);
    let rows = pack.grade(&["amy/Guess.java"]);
    assert!(rows.len() == 1 && rows[0].contains(",100,"), "{rows:?}");
}

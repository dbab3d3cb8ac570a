//! The file for Moodle VPL, run by VPL's rules on a real JDK.

use std::{fs, process::Command};

use sameseed_base::job::FileJob;
use sameseed_classroom::{
    assignment::{Assignment, BuiltIn, check, guess_games},
    draft::Draft,
    pack::{Checker, Format, WritePack},
};
use tempfile::TempDir;

use crate::programs::{DICE, GRADES, GUESS, draft, made, pasted, program};

#[derive(Default)]
struct VplCase {
    reduction: f64,
    fail_message: String,
    input: String,
    outputs: Vec<String>,
}

/// Reads the file as VPL does. Inside an input or an output, only four tags start a new value.
fn read(file: &str) -> Vec<VplCase> {
    let (mut cases, mut open) = (Vec::<VplCase>::new(), "");
    for line in file.lines() {
        let is_tag = |&(tag, _): &(&str, &str)| {
            matches!(tag, "case" | "grade reduction" | "input" | "output")
                || tag == "fail message" && !open.ends_with("put")
        };
        let (tag, value) = line.split_once('=').filter(is_tag).unwrap_or(("", line));
        cases.extend((tag == "case").then(VplCase::default));
        let case = cases.last_mut().unwrap();
        case.outputs.extend((tag == "output").then(String::new));
        open = if tag.is_empty() { open } else { tag };
        match open {
            "grade reduction" => case.reduction = value.strip_suffix('%').unwrap().parse().unwrap(),
            "fail message" => case.fail_message = value.into(),
            "input" => case.input += &format!("{value}\n"),
            "output" => *case.outputs.last_mut().unwrap() += &format!("{value}\n"),
            _ => {}
        }
    }
    cases
}

/// The mark that VPL gives, and what it tells the student.
pub fn evaluate(assignment: &Assignment, source: &str) -> (u8, String) {
    let job =
        WritePack { format: Format::Moodle, assignment: assignment.clone(), checker: Checker::default() };
    let (folder, class) = (TempDir::new().unwrap(), assignment.main_class());
    fs::write(folder.path().join(format!("{class}.java")), source).unwrap();
    assert!(
        Command::new("javac").arg(format!("{class}.java")).current_dir(&folder).status().unwrap().success()
    );
    let (mut mark, mut comments) = (100.0, String::new());
    for case in read(&String::from_utf8(job.write()).unwrap()) {
        fs::write(folder.path().join("input"), &case.input).unwrap();
        let input = fs::File::open(folder.path().join("input")).unwrap();
        let run = Command::new("java")
            .args(["-cp", ".", class])
            .stdin(input)
            .current_dir(&folder)
            .output()
            .unwrap();
        let printed = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
        let matches = |output: &String| {
            let wanted = output.trim().strip_prefix('"').unwrap().strip_suffix('"').unwrap();
            let forgives = !wanted.is_empty() && !wanted.ends_with('\n');
            printed == wanted || forgives && printed.strip_suffix('\n') == Some(wanted)
        };
        if !case.outputs.iter().any(matches) {
            mark -= case.reduction;
            comments += &match case.fail_message.is_empty() {
                true => [&*case.input, &printed, &case.outputs[0]].concat(),
                false => case.fail_message,
            };
        }
    }
    (mark.round() as u8, comments)
}

#[test]
fn vpl_gives_the_pages_marks() {
    let assignment = BuiltIn::guess(&guess_games(5, 4));
    assert_eq!(
        [evaluate(&assignment, GUESS).0, evaluate(&assignment, &GUESS.replace("Seed", "seed")).0],
        [100, 50]
    );

    let printing = |text: &str| program("A", &format!("if (in.nextInt() > 0) System.out.print(\"{text}\");"));
    for (expected, printed, mark) in [
        ("a\\n\\n", "a\\n\\n", 100),
        ("a\\n\\n", "a\\n", 50),
        ("a\\n\\n", "a\\n\\n\\n", 50),
        ("a", "a\\n", 100),
        ("\\n", "\\n", 100),
        ("\\n", "", 100),
    ] {
        let assignment = made(Draft { hidden: "1".into(), ..draft(&printing(expected), "0") }).assignment;
        let marks = [
            evaluate(&assignment, &printing(printed)).0,
            check(&assignment, &pasted(&printing(printed))).mark.unwrap(),
        ];
        assert_eq!(marks, [mark; 2], "{expected} and {printed}");
    }
}

#[test]
fn moodle_is_offered_only_what_it_can_check() {
    let obstacle = |draft| Format::Moodle.obstacle(&made(draft).assignment);
    assert_eq!(obstacle(draft(GRADES, "5")), None);
    assert!(obstacle(draft(DICE, "5")).unwrap().contains("random"));
    assert!(obstacle(draft(&GRADES.replace("Score: ", "Output = "), "5")).unwrap().contains("setting"));
    assert!(obstacle(draft(&GRADES.replace("Score: ", "\\f"), "5")).unwrap().contains("clear"));
    assert!(Format::Moodle.obstacle(&BuiltIn::Circler.assignment()).unwrap().contains("compare"));
}

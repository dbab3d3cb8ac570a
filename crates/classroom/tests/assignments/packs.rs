//! The packs give the page's marks on a real JDK, or say what they cannot check.

use std::{fs, process::Command};

use sameseed_classroom::{
    assignment::{Assignment, BuiltIn, check, guess_games},
    draft::Draft,
    pack::Format,
};
use sameseed_compiler::source::SourceFile;
use tempfile::TempDir;

use crate::{
    grader::{Pack, succeeded, write},
    programs::{DICE, GRADES, GUESS, draft, made, pasted, samples},
};

/// Asserts that the pack and the page give each program the same mark, and returns the marks.
fn assert_same_marks(assignment: &Assignment, programs: &[Vec<SourceFile>]) -> Vec<Option<u8>> {
    let pack = Pack::new(Format::Plain, assignment);
    for (number, files) in programs.iter().enumerate() {
        pack.put(&format!("class/s{number:03}/{}", files[0].name), &files[0].text);
    }
    let rows = pack.grade(&["class"]);
    assert_eq!(rows.len(), programs.len());
    let mark = |(files, row): (&Vec<SourceFile>, &String)| {
        let report = check(assignment, files);
        let graded = row.split(',').nth(1).unwrap().parse().ok();
        // Where the page met a limit of its own, the pack decides.
        let has_met_limit = report.mark.is_none() && report.reason.contains("still running");
        assert!(
            graded == report.mark || has_met_limit,
            "{row}\n{:?} {}\n{}",
            report.mark,
            report.reason,
            files[0].text
        );
        report.mark
    };
    programs.iter().zip(&rows).map(mark).collect()
}

#[test]
fn the_built_in_packs_give_the_pages_marks() {
    let samples: Vec<_> = ["right", "unseen"].into_iter().flat_map(samples).collect();
    for built_in in BuiltIn::ALL {
        let programs: Vec<_> = samples
            .iter()
            .filter(|sample| sample.built_in == built_in)
            .map(|sample| sample.files.clone())
            .collect();
        let assignment = if built_in == BuiltIn::Guess {
            BuiltIn::guess(&guess_games(7, 4))
        } else {
            built_in.assignment()
        };
        assert_same_marks(&assignment, &programs);
    }
}

#[test]
fn a_teachers_pack_gives_the_pages_marks() {
    let versions = [
        GRADES.into(),
        GRADES.replace("Score: ", "SCORE :").replace("Grade A, ", "grade a ,"),
        GRADES.replace("Score: ", "Your result? ").replace("score / 10.0", "(score / 10.0 + 0.004)"),
        GRADES.replace(">= 90", "> 90"),
        GRADES.replace("int score =", "for (int[] none = {}; none.length > 0;) {}\nint score ="),
    ]
    .map(|source| pasted(&source));
    for (comparison, marks) in [
        ("exact", [100, 50, 50, 83, 67]),
        ("loose", [100, 100, 50, 83, 67]),
        ("numbers", [100, 100, 100, 100, 67]),
    ] {
        let draft = Draft {
            comparison: comparison.into(),
            tolerance: "0.01".into(),
            hidden: "90".into(),
            must_use: "if".into(),
            must_not_use: "Loops, array".into(),
            ..draft(GRADES, "75\n---\n12")
        };
        assert_eq!(assert_same_marks(&made(draft).assignment, &versions), marks.map(Some), "{comparison}");
    }
}

#[test]
fn a_pack_gives_unseeded_programs_the_pages_draws() {
    let versions = [
        DICE.into(),
        DICE.replace("random.nextInt(6) + 1", "new Random().nextInt(1, 7)")
            .replace("args) {", "args) throws Exception { Thread.sleep(11_000);"),
        DICE.replace("random.nextInt(6)", "java.util.concurrent.ThreadLocalRandom.current().nextInt(6)"),
        DICE.replace(" + 1", ""),
        DICE.replace("random.nextInt(6)", "(int) (Math.random() * 6)"),
    ];
    let marks = assert_same_marks(
        &made(draft(DICE, "9\n---\n9")).assignment,
        &versions.map(|source| pasted(&source)),
    );
    assert_eq!(marks, [Some(100), Some(100), Some(100), Some(0), None]);
}

#[test]
fn the_page_and_the_pack_agree_on_opening_comments() {
    let body = GUESS.split_once('\n').unwrap().1;
    let compact = body
        .replace("public class Guess {", "")
        .replace("public static void main(String[] args) {", "void main() {\n// Reads the seed")
        .replace("    }\n}", "}");
    let headers = [
        ("// Lab 2, by Ann; due on Friday;", 100),
        ("/**\n * @author Ann One\n */", 100),
        ("// Guess (lab 2);", 100),
        ("// TODO", 75),
        ("// TODO: write a header", 75),
        ("/* *** */", 75),
        ("// import java.io.*;\n// int tries = 0;", 75),
        (
            "/*\n * Click nbfs://nbhost/SystemFileSystem/Templates/Classes/Main.java to edit this template\n */\n/** @author ann */",
            75,
        ),
        ("/**\n * Write a description of class Guess here.\n *\n * @author (your name)\n */", 75),
        ("import java.io.*; // for input", 75),
    ];
    let mut programs: Vec<_> =
        headers.iter().map(|(header, _)| pasted(&format!("{header}\n{body}"))).collect();
    programs.extend([pasted(&compact), pasted(&format!("// A guessing game.\n{compact}"))]);
    let marks: Vec<_> = headers.iter().map(|(_, mark)| *mark).chain([75, 100]).map(Some).collect();
    assert_eq!(assert_same_marks(&BuiltIn::guess(&guess_games(7, 4)[..1]), &programs), marks);
}

#[test]
fn the_moodle_file_reads_back_as_its_cases() {
    let cases = guess_games(5, 7);
    let file = String::from_utf8(Format::Moodle.write(&BuiltIn::guess(&cases))).unwrap();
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
fn moodle_is_offered_only_what_it_can_check() {
    let obstacle = |draft| Format::Moodle.obstacle(&made(draft).assignment);
    assert_eq!(obstacle(draft(GRADES, "5")), None);
    assert!(obstacle(draft(DICE, "5")).unwrap().contains("random"));
    assert!(obstacle(draft(&GRADES.replace("Score: ", "Output = "), "5")).unwrap().contains("setting"));
    assert!(Format::Moodle.obstacle(&BuiltIn::Circler.assignment()).unwrap().contains("compare"));
}

#[cfg(unix)]
#[test]
fn gradescope_shows_the_failing_input_but_no_hidden_case() {
    let assignment = made(Draft { hidden: "90".into(), ..draft(GRADES, "75") }).assignment;
    let results = |source: String| {
        let root = TempDir::new().unwrap();
        let pack = Pack::new(Format::Gradescope, &assignment);
        fs::rename(pack.folder.path(), root.path().join("source")).unwrap();
        write(&root.path().join("submission/Grades.java"), source);
        succeeded(
            Command::new("bash")
                .arg(root.path().join("source/run_autograder"))
                .env("AUTOGRADER", root.path()),
        );
        serde_json::from_slice::<serde_json::Value>(
            &fs::read(root.path().join("results/results.json")).unwrap(),
        )
        .unwrap()
    };
    assert_eq!(results(GRADES.into())["score"], 100);

    let quoting = results(GRADES.replace("Grade B", "\\\"B\\\\\\t"));
    assert_eq!(quoting["score"], 50);
    assert_eq!(
        quoting["tests"][1]["output"],
        "Output line 1 is 'Score: \"B\\\t, 7.5' but should be 'Score: Grade B, 7.5'.\n\nInput:\n75\n"
    );

    let hidden = results(GRADES.replace(">= 90", "> 90"));
    assert_eq!(hidden["tests"][0]["output"], "A hidden case does not pass.");
    assert_eq!([&hidden["tests"][2]["status"], &hidden["tests"][2]["visibility"]], ["failed", "hidden"]);
}

//! The built-in assignments that have a starter to fill in, and JUnit tests. Their files are in `exercises/`.

use sameseed_compiler::{
    model::Constant,
    source::{self, FileId, SourceFile},
    syntax::{
        self,
        tree::{ExpressionKind, Member, Method},
    },
};

use super::{BuiltIn, Case, CaseKind, Materials, TestFile, TestName};
use crate::declarations::Declarations;

/// An exercise's class, task, starter and tests.
macro_rules! files {
    ($folder:literal, $class:literal) => {
        [
            $class,
            include_str!(concat!("exercises/", $folder, "/task.md")),
            include_str!(concat!("exercises/", $folder, "/", $class, ".java")),
            include_str!(concat!("exercises/", $folder, "/", $class, "Test.java")),
        ]
    };
}

pub struct Exercise {
    pub class: &'static str,
    pub task: &'static str,
    pub materials: Materials,
    pub cases: Vec<Case>,
}

pub fn of(built_in: BuiltIn) -> Option<Exercise> {
    let [class, task, starter, tests] = match built_in {
        BuiltIn::Hangman => files!("hangman", "Hangman"),
        BuiltIn::Scramble => files!("scramble", "Scramble"),
        BuiltIn::Mastermind => files!("mastermind", "Mastermind"),
        BuiltIn::Platypotamus => files!("platypotamus", "Platypotamus"),
        BuiltIn::Calendar => files!("calendar", "CalendarTester"),
        BuiltIn::Array => files!("array", "ArrayLab"),
        BuiltIn::Art => files!("art", "Art"),
        BuiltIn::Geometry => files!("geometry", "Geometry"),
        BuiltIn::Bank => files!("bank", "Bank"),
        BuiltIn::DiceMatch => files!("dice-match", "DiceMatch"),
        BuiltIn::DiceCollect => files!("dice-collect", "DiceCollect"),
        _ => return None,
    };
    let file = |name: String, text: &str| SourceFile { name, text: text.into() };
    let (starter, tests) =
        (vec![file(format!("{class}.java"), starter)], file(format!("{class}Test.java"), tests));
    let words = file("words.txt".into(), include_str!("exercises/words.txt"));
    let runner = file("ProgramRunner.java".into(), include_str!("exercises/given/ProgramRunner.java"));
    let (cases, signatures) = (cases(&tests), Declarations::of(&starter).signatures());
    let materials = Materials {
        given: Some(words).filter(|words| task.contains(&words.name)).into_iter().collect(),
        starter,
        tests: [tests, runner].map(|file| TestFile { file, is_hidden: false }).into(),
        classes: vec![class.into()],
        signatures,
    };
    Some(Exercise { class, task, materials, cases })
}

/// We have no solution to run, so the tests are listed from their source. One that is tagged `extra` is worth nothing.
fn cases(file: &SourceFile) -> Vec<Case> {
    let unit = syntax::parse(FileId(0), &file.text).expect("our own tests compile");
    let class = source::stem(&file.name);
    let case = |member: &Member| {
        let Member::Method(method) = member else { return None };
        let test =
            TestName { file: file.name.clone(), class: class.into(), method: method.name.text.to_string() };
        Some(Case {
            name: annotation_text(method, "DisplayName")?,
            kind: CaseKind::Test(test),
            group: class.into(),
            points: if annotation_text(method, "Tag").is_some_and(|tag| tag == "extra") { 0.0 } else { 1.0 },
            ..Case::default()
        })
    };
    unit.classes.iter().flat_map(|class| &class.members).filter_map(case).collect()
}

fn annotation_text(method: &Method, name: &str) -> Option<String> {
    let annotation = method.annotations.iter().find(|annotation| &*annotation.name.text == name)?;
    match &annotation.arguments.first()?.1.kind {
        ExpressionKind::Literal(Constant::String(text)) => Some(String::from_utf16_lossy(text)),
        _ => None,
    }
}

//! A draft's solution, with the assignment as far as it is known before any check is made.

use std::collections::HashSet;

use sameseed_compiler::{
    check::NO_MAIN,
    diagnostic::Severity,
    source::{self, SourceFile},
};
use sameseed_machine::{Limit, Outcome, Place, Refusal};

use super::{Draft, files::split_files, runs::MAX_TEXT};
use crate::{
    assignment::{
        Assignment, Case, Materials, TestFile,
        failure::{Failure, abnormal_ending},
        materials::{is_java, names_in},
        part::{Compiled, Part, Sources},
        rules::is_name,
        trial::Trial,
    },
    outline::{self, has_main},
    project::Project,
};

/// Java's classes that open a file. Their names start so.
const FILE_CLASSES: [&str; 5] = ["File", "Path", "PrintWriter", "PrintStream", "RandomAccessFile"];

pub fn opens_files(source: &str) -> bool {
    names_in(source).any(|name| FILE_CLASSES.iter().any(|class| name.starts_with(class)))
}

pub struct Solution {
    /// Its main file comes first.
    pub files: Vec<SourceFile>,
    /// The assignment, with no cases.
    pub base: Assignment,
    pub has_main: bool,
}

/// A check, with what the form needs to know about it.
#[derive(Clone)]
pub struct Check {
    pub case: Case,
    /// The text that makes this check, in its field of the form.
    pub typed: String,
    /// Why it was proposed. It is empty if the teacher wrote it.
    pub reason: String,
    /// The steps that the solution takes.
    pub steps: u64,
}

impl Solution {
    pub fn of(draft: &Draft) -> Result<Self, String> {
        let required = draft.class_name().unwrap_or_default();
        let mut fields = [&draft.reference, &draft.starter, &draft.tests, &draft.hidden_tests, &draft.given]
            .map(|text| split_files(text, required));
        let data: Vec<_> = fields[..3]
            .iter_mut()
            .flat_map(|files| files.extract_if(.., |file| !is_java(file)).collect::<Vec<_>>())
            .collect();
        let [mut files, mut starter, tests, hidden_tests, mut given] = fields;
        if let Some(file) = hidden_tests.iter().find(|file| !is_java(file)) {
            return Err(format!(
                "A hidden test cannot have a data file of its own. Let the test write `{}`, or move it to \
                 “Given files”.",
                file.name
            ));
        }
        given.extend(data);
        let test_files =
            |files: Vec<_>, is_hidden| files.into_iter().map(move |file| TestFile { file, is_hidden });
        let tests: Vec<_> = test_files(tests, false).chain(test_files(hidden_tests, true)).collect();
        let mut names = HashSet::new();
        if let Some(file) =
            given.iter().chain(tests.iter().map(|test| &test.file)).find(|file| !names.insert(&file.name))
        {
            return Err(format!(
                "Two of the given and test files are called `{}`. Rename or remove one.",
                file.name
            ));
        }
        for own in [&mut files, &mut starter] {
            own.retain(|file| given.iter().all(|other| other.name != file.name));
        }
        if files.is_empty() {
            let advice = if starter.is_empty() {
                ""
            } else {
                " If it is among the files that you dropped, change its role to Solution."
            };
            return Err(format!("Paste a reference solution first.{advice}"));
        }

        let main = Project::of(&files, required).files.swap_remove(0);
        files.sort_by_key(|file| *file != main);
        let own: Vec<_> = files.iter().flat_map(|file| outline::classes(&file.text)).collect();
        let is_driver =
            |file: &&SourceFile| has_main(&file.text) && names_in(&file.text).any(|name| own.contains(&name));
        let driver = given.iter().find(is_driver).filter(|_| !has_main(&main.text));
        let solution_class = Some(source::stem(&driver.unwrap_or(&main).name)).filter(|class| is_name(class));
        let base = Assignment {
            id: draft.id.clone(),
            has_folder: !tests.is_empty()
                || files.iter().chain(&given).any(|file| !is_java(file) || opens_files(&file.text)),
            solution_class: solution_class.unwrap_or_default().into(),
            // Until the checks are known, any of the solution's classes may be one that they name.
            materials: Materials {
                classes: own.iter().map(|&class| class.into()).collect(),
                starter,
                tests,
                ..Materials::default()
            },
            ..Assignment::default()
        };
        let has_main = driver.is_some() || has_main(&main.text);
        let base = Assignment { materials: Materials { given, ..base.materials }, ..base };
        let solution = Self { files, base, has_main };
        match Sources::new(&solution.base, &solution.files, Part::Runs).compile(false, |_| ()) {
            Err(refusal) if has_main || refusal.diagnostics.iter().any(|found| found.message != NO_MAIN) => {
                Err(solution.refused(&solution.base, Part::Runs, &refusal))
            }
            _ => Ok(solution),
        }
    }

    /// Compiles the solution for these cases, which must all be of one part.
    pub fn compile<T>(
        &self,
        cases: Vec<Case>,
        is_traced: bool,
        work: impl FnOnce(&Compiled) -> T,
    ) -> Result<T, String> {
        let assignment = Assignment { cases, ..self.base.clone() };
        let part = assignment.cases.first().map_or(Part::Runs, Part::of);
        let compiled = Sources::new(&assignment, &self.files, part).compile(is_traced, work);
        compiled.map_err(|refusal| self.refused(&assignment, part, &refusal))
    }

    fn refused(&self, assignment: &Assignment, part: Part, refusal: &Refusal) -> String {
        let fault = if refusal.is_unsupported() { "is not supported here" } else { "does not compile" };
        let Some(first) = refusal.diagnostics.iter().find(|found| found.severity != Severity::Warning) else {
            return format!("The reference solution {fault}.");
        };
        let sources = Sources::new(assignment, &self.files, part);
        let is_missing = ["has not been declared", "There is no class", "a library"]
            .iter()
            .any(|words| first.message.contains(words));
        let advice = match part {
            _ if !is_missing => "",
            Part::Tests { .. } => {
                " Add the missing class to “JUnit tests”, or remove these tests and use \
                “Calls” instead."
            }
            _ => " If it is a class of your course, such as `StdOut`, add its source under “Given files”.",
        };
        let refusal = match sources
            .files
            .get(usize::from(first.span.file.0))
            .filter(|_| !sources.is_own(first.span.into()))
        {
            Some(_) if matches!(part, Part::Calls { .. }) => format!("A call {fault}. {}", first.message),
            Some(file) => format!("`{}` {fault}. Line {}: {}", file.name, first.span.line, first.message),
            None => format!(
                "The reference solution {fault}. {}: {}",
                self.line_name(first.span.into()),
                first.message
            ),
        };
        refusal + advice
    }

    /// Such as `Line 3`, with the file if there are several.
    pub fn line_name(&self, place: Place) -> String {
        match self.files.get(usize::from(place.file.0)).filter(|_| self.files.len() > 1) {
            Some(file) => format!("Line {} of {}", place.line, file.name),
            None => format!("Line {}", place.line),
        }
    }

    /// Sentences that say why a run of the solution did not finish, if it did not.
    pub fn fault_in(&self, trial: &Trial, steps: u64) -> Option<String> {
        if matches!(trial.outcome, Outcome::Stopped { limit: Some(Limit::Output), .. }) {
            return Some(format!(
                "It prints too much: the limit is {} KB for each case. Check that it ends, \
                or give it less to print.",
                MAX_TEXT / 1000
            ));
        }
        let Failure { place, mut problem, .. } = abnormal_ending(trial, steps, false)?;
        if let (Outcome::Crashed(crash), Some("FileNotFoundException" | "NoSuchFileException")) =
            (&trial.outcome, trial.exception())
        {
            let name = crash.chain[0].heading.split_once(": ").map_or("", |(_, message)| message);
            let name = name.trim_end_matches(" (No such file or directory)");
            problem += &format!(" It looked for `{name}`. Add that file under “Given files”.");
        }
        Some(self.at_line(place, &problem))
    }

    pub fn at_line(&self, place: Option<Place>, problem: &str) -> String {
        let problem = problem.replace("with your code", "with it");
        place.map_or(problem.clone(), |place| format!("{}: {problem}", self.line_name(place)))
    }
}

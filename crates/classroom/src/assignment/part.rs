//! Compiles a student's files together with the teacher's code that some of the cases need.

use std::cell::Cell;

use sameseed_compiler::source::SourceFile;
use sameseed_machine::{Entry, Options, Outcome, Place, Program, Recompiler, Refusal, Run, Verdict};

use super::{
    Assignment, Call, Case, CaseKind,
    materials::is_java,
    trial::{Conditions, Runner, Trial},
};
use crate::{outline, project::Project};

const CALLS: &str = "SameseedCalls";

/// The cases that share one compiled program. Hidden calls and tests are never compiled with shown ones, because a
/// program could otherwise find them by reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    Runs,
    Calls { are_hidden: bool },
    Tests { file: &'a str },
}

impl<'a> Part<'a> {
    pub fn of(case: &'a Case) -> Self {
        match &case.kind {
            CaseKind::Run(_) => Self::Runs,
            CaseKind::Call(_) => Self::Calls { are_hidden: case.is_hidden },
            CaseKind::Test(test) => Self::Tests { file: &test.file },
        }
    }

    /// Each part that has a case, in order.
    pub fn all(assignment: &'a Assignment) -> Vec<Self> {
        let mut parts = Vec::new();
        for part in assignment.cases.iter().map(Self::of) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }
}

/// The source of one part: the student's files, and then the teacher's.
pub struct Sources<'a> {
    assignment: &'a Assignment,
    pub part: Part<'a>,
    pub files: Vec<SourceFile>,
    own_count: usize,
    calls: Vec<&'a Call>,
}

impl<'a> Sources<'a> {
    pub fn new(assignment: &'a Assignment, own: &[SourceFile], part: Part<'a>) -> Self {
        let materials = &assignment.materials;
        let call = |case: &'a Case| match &case.kind {
            CaseKind::Call(call) if Part::of(case) == part => Some(call),
            _ => None,
        };
        let calls: Vec<_> = assignment.cases.iter().filter_map(call).collect();
        let own = &*materials.in_teachers_package(own);
        let (mut start, mut others): (Vec<_>, Vec<_>) =
            (Vec::new(), materials.given_java().cloned().collect());
        match part {
            Part::Runs => {
                let is_main = |file: &mut SourceFile| {
                    outline::class_with_main(&file.text) == Some(&assignment.solution_class)
                };
                start.extend(others.extract_if(.., is_main));
            }
            Part::Calls { .. } => start.extend(calls_source(&calls, own, &others)),
            Part::Tests { file } => {
                let is_hidden = materials.tests.iter().any(|test| test.file.name == file && test.is_hidden);
                for test in materials.tests.iter().filter(|test| is_hidden || !test.is_hidden) {
                    if test.file.name == file { &mut start } else { &mut others }.push(test.file.clone());
                }
            }
        }
        let start_count = own.len() + start.len();
        let files = Project::from_first(&[own, &start, &others].concat(), start_count).files;
        Self { assignment, part, files, own_count: own.len(), calls }
    }

    pub fn is_own(&self, place: Place) -> bool {
        usize::from(place.file.0) < self.own_count
    }

    pub fn options(&self, is_traced: bool) -> Options<'_> {
        let has_theirs = self.files.len() > self.own_count;
        let start = match self.part {
            Part::Runs if has_theirs => Entry::MainOf(&self.assignment.solution_class),
            Part::Runs => Entry::Main,
            Part::Calls { .. } => Entry::MainOf(CALLS),
            Part::Tests { .. } => Entry::Tests(Some(self.own_count)),
        };
        Options { start, is_traced, lenient_from: has_theirs.then_some(self.own_count), stepped: &[] }
    }

    /// Compiles the part, and lends it to `work`.
    pub fn compile<T>(&self, is_traced: bool, work: impl FnOnce(&Compiled) -> T) -> Result<T, Refusal> {
        thread_local! {
            /// Most of compiling is the library, which every program on this thread can share.
            static COMPILER: Cell<Recompiler> = Cell::default();
        }
        let (own, theirs) = self.files.split_at(self.own_count);
        if let Some(error) = self.assignment.materials.impostor(own, theirs) {
            return Err(Refusal { diagnostics: vec![error] });
        }
        let mut compiler = COMPILER.take();
        let lend = |program: &Program| work(&Compiled { program, sources: self });
        let result = compiler.with(&self.files, self.options(is_traced), lend);
        COMPILER.set(compiler);
        result
    }

    /// Gives a run the arguments and the files of a case.
    pub fn prepare(&self, run: &mut Run, case: &Case) {
        let materials = &self.assignment.materials;
        match &case.kind {
            CaseKind::Run(details) => run.set_arguments(details.arguments.clone()),
            CaseKind::Call(call) => {
                let index = self.calls.iter().position(|other| other.body == call.body);
                run.set_arguments(vec![index.unwrap_or_default().to_string()]);
            }
            CaseKind::Test(_) => run.close_input(),
        }
        if !self.assignment.has_folder {
            return run.refuse_files();
        }
        let for_case = case.run_details().into_iter().flat_map(|details| &details.files);
        let data = materials.given.iter().filter(|file| !is_java(file)).chain(for_case);
        // A test may read the student's source. A file whose name cannot be in a folder is left out of it.
        for file in self.files[..self.own_count].iter().chain(data) {
            _ = run.add_file(&file.name, file.text.as_bytes());
        }
    }
}

/// A class whose `main` makes the call with the number in `args`, and the class that writes the value.
fn calls_source(calls: &[&Call], own: &[SourceFile], given: &[SourceFile]) -> [SourceFile; 2] {
    let home = own.first().map_or_else(String::new, |file| outline::package(&file.text));
    let mut text = if home.is_empty() { String::new() } else { format!("package {home};\n") };
    let packages = own.iter().chain(given).map(|file| outline::package(&file.text));
    let standard = ["java.util", "java.util.function", "java.math", "java.io"].map(String::from);
    for package in packages.filter(|package| !package.is_empty() && *package != home).chain(standard) {
        text += &format!("import {package}.*;\n");
    }
    text += &format!(
        "class {CALLS} {{\npublic static void main(java.lang.String[] args) throws java.lang.Throwable {{\n\
         new sameseed.CallValue().report(switch (java.lang.Integer.parseInt(args[0])) {{\n"
    );
    text.extend((0..calls.len()).map(|index| format!("case {index} -> call${index}();\n")));
    text += "default -> null;\n});\n}\n";
    for (index, Call { body, .. }) in calls.iter().enumerate() {
        text +=
            &format!("static java.lang.Object call${index}() throws java.lang.Throwable {{\n{body}\n}}\n");
    }
    [
        SourceFile { name: format!("{CALLS}.java"), text: text + "}\n" },
        SourceFile { name: "CallValue.java".into(), text: include_str!("CallValue.java").into() },
    ]
}

pub struct Compiled<'a> {
    pub program: &'a Program,
    pub sources: &'a Sources<'a>,
}

impl Runner for Compiled<'_> {
    fn run(&self, case: &Case, conditions: Conditions) -> Trial {
        let Sources { assignment, files, own_count, .. } = self.sources;
        let mut run = conditions.start(self.program);
        self.sources.prepare(&mut run, case);
        let value_file = case.is_call().then_some(*own_count + 1);
        let mut trial = Trial::watch(run, case, conditions.ends_prompts, value_file);
        if let Outcome::Uncompiled(error) = &mut trial.outcome {
            error.message = assignment.materials.explain(error, files);
        }
        for test in &mut trial.tests {
            match &mut test.result.verdict {
                Verdict::Uncompiled(error) => error.message = assignment.materials.explain(error, files),
                Verdict::Failed(failure) => {
                    let theirs = failure.place.filter(|&place| !self.sources.is_own(place));
                    let line = |place: Place| {
                        files
                            .get(usize::from(place.file.0))?
                            .text
                            .lines()
                            .nth(place.line.checked_sub(1)? as usize)
                    };
                    test.assertion = theirs.and_then(line).unwrap_or_default().trim().into();
                    test.assertion_line = theirs.map_or(0, |place| place.line);
                }
                _ => {}
            }
        }
        trial.keep_places(|place| self.sources.is_own(place));
        trial
    }
}

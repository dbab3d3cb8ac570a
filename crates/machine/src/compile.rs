//! Compiles a program from its source.

use std::rc::Rc;

use sameseed_compiler::{
    check::{Checker, Start},
    diagnostic::{Diagnostic, Severity},
    model::MethodId,
    source::SourceFile,
};
use serde::{Deserialize, Serialize};

use crate::{Program, image::Image, library::LIBRARY, link::Linker};

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub start: Entry<'a>,
    /// Whether the program's runs record which lines they reach, which makes them slower.
    pub is_traced: bool,
    /// The files from this index on are the teacher's: given files, tests and generated calls. `None` if there are none.
    ///
    /// An error in one of their bodies does not refuse the program. A run that reaches that body ends as
    /// [`Outcome::Uncompiled`](crate::Outcome::Uncompiled), and a test as [`Verdict::Uncompiled`](crate::Verdict::Uncompiled).
    pub lenient_from: Option<usize>,
}

/// Where a run starts.
#[derive(Clone, Copy, Default)]
pub enum Entry<'a> {
    /// At `main` of the class that the first file is named for, or else at the first `main`.
    #[default]
    Main,
    /// At `main` of the top-level class with this simple name, or else as for `Main`.
    MainOf(&'a str),
    /// At the JUnit tests of the classes in the file with this index, or in every file.
    Tests(Option<usize>),
}

impl Entry<'_> {
    /// The class of the library that runs the program, if the program does not start by itself.
    pub(crate) fn launcher(self) -> Option<&'static str> {
        matches!(self, Self::Tests(_)).then_some("org.junit.platform.Launcher")
    }
}

/// Why a program cannot start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    pub diagnostics: Vec<Diagnostic>,
}

impl Refusal {
    /// Whether the outcome is `Not supported here`, rather than `Does not compile`.
    pub fn is_unsupported(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Unsupported)
    }

    /// The exit status for a command line.
    pub fn exit_status(&self) -> i32 {
        if self.is_unsupported() { 69 } else { 65 }
    }
}

/// Compiles a program's files, together with the parts of the library that they use.
pub fn compile(files: &[SourceFile]) -> Result<Program, Refusal> {
    compile_with(files, Options::default())
}

/// Like [`compile`], but the program's runs record which lines they reach, and are slower.
pub fn compile_traced(files: &[SourceFile]) -> Result<Program, Refusal> {
    compile_with(files, Options { is_traced: true, ..Options::default() })
}

/// Like [`compile`], but a run of the program runs its JUnit tests, and gives
/// [`Run::take_test_results`](crate::Run::take_test_results).
pub fn compile_tests(files: &[SourceFile]) -> Result<Program, Refusal> {
    compile_with(files, Options { start: Entry::Tests(None), ..Options::default() })
}

pub fn compile_with(files: &[SourceFile], options: Options) -> Result<Program, Refusal> {
    let Linker { checker, image, .. } = link_afresh(files, options)?;
    Ok(Program(Rc::new(Image { warnings: checker.warnings(), ..image })))
}

pub(crate) fn link_afresh(files: &[SourceFile], options: Options) -> Result<Linker, Refusal> {
    let mut checker = Checker::new(LIBRARY);
    let entry = check(&mut checker, files, options)?;
    link(Linker::base(checker, options.start.launcher()), entry, files, options)
}

/// Returns the method that starts the program.
pub(crate) fn check(
    checker: &mut Checker,
    files: &[SourceFile],
    options: Options,
) -> Result<MethodId, Refusal> {
    let class = if let Entry::MainOf(class) = options.start { Some(class) } else { None };
    let start = options.start.launcher().map_or(Start::Main(class), Start::Library);
    let entry = checker.check_next(files, start, options.lenient_from);
    entry.ok_or_else(|| Refusal { diagnostics: std::mem::take(&mut checker.diagnostics) })
}

/// Adds a checked program to a base. This can refuse it too, if it is past a limit or the library has a bug.
pub(crate) fn link(
    mut linker: Linker,
    entry: MethodId,
    files: &[SourceFile],
    options: Options,
) -> Result<Linker, Refusal> {
    linker.is_traced = options.is_traced;
    linker.image.file_names = files.iter().map(|file| file.name.clone()).collect();
    if let Entry::Tests(file) = options.start {
        linker.image.tested_file = file;
    }
    linker.add_program(entry);
    if linker.checker.diagnostics.is_empty() {
        Ok(linker)
    } else {
        Err(Refusal { diagnostics: linker.checker.diagnostics })
    }
}

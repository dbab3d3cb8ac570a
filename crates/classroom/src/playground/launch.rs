//! Compiles what the page asks to run, and prepares its run. Running and stepping through both start here.

use sameseed_compiler::source::{FileId, SourceFile};
use sameseed_machine::{DataFile, Entry, Limits, Options, Place, Run, Settings};
use serde::{Deserialize, Serialize};

use super::{Phase, Remark, RunReport, report::Sources};
use crate::{
    arguments,
    assignment::{Materials, materials::is_java},
    outline::has_main,
    project::Project,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Start {
    pub files: Vec<SourceFile>,
    pub data: Vec<DataFile>,
    /// An assignment's given files join the program's own.
    pub materials: Materials,
    /// The field "Arguments", as it was typed.
    pub arguments: String,
    /// Whether to run the JUnit tests of all the files, and not a `main`.
    pub runs_tests: bool,
    /// The index of the file in the editor. If it has a `main`, it starts the program.
    pub shown: usize,
    /// Otherwise, the file that fits this class best does.
    pub main_class: String,
    pub seed: i32,
    /// The name of a lab to compare the run with.
    pub lab: Option<String>,
}

pub(super) struct Launched {
    pub run: Run,
    pub sources: Sources,
    pub warnings: Vec<Remark>,
}

impl Start {
    /// `stepping` has the limits of a run that is for the debugger.
    pub(super) fn launch(self, stepping: Option<Limits>) -> Result<Launched, RunReport> {
        let Start { files, mut data, materials, arguments, runs_tests, shown, main_class, seed, .. } = self;
        let given = materials.given.iter().filter(|file| !is_java(file));
        data.splice(
            ..0,
            given.map(|file| DataFile { name: file.name.clone(), bytes: file.text.clone().into() }),
        );
        // The student's copy of a given class is emptied and not removed, so that their other files keep their numbers.
        let own = |file: &SourceFile| {
            if materials.replaces(file) {
                SourceFile { name: String::new(), text: String::new() }
            } else {
                file.clone()
            }
        };
        let all: Vec<_> = files.iter().map(own).chain(materials.given_java().cloned()).collect();
        let sources = Sources(match all.get(shown).is_some_and(|file| has_main(&file.text)) {
            _ if runs_tests => Project::whole(&all),
            true => Project::starting_at(&all, shown),
            false => Project::of(&all, &main_class),
        });
        // Given files are stepped over, as the library is.
        let is_own =
            |&file: &FileId| usize::from(sources.0.among_all(Place { file, line: 0 }).file.0) < files.len();
        let stepped =
            (0..sources.0.files.len() as u16).map(FileId).filter(|file| stepping.is_some() && is_own(file));
        let stepped: Vec<_> = stepped.collect();
        let start = if runs_tests { Entry::Tests(None) } else { Entry::Main };
        let options = Options { start, stepped: &stepped, ..Options::default() };
        let program = sameseed_machine::compile_with(&sources.0.files, options)
            .map_err(|refusal| sources.refused(&refusal))?;
        let limits = if runs_tests { Limits::for_each_test() } else { stepping.unwrap_or_default() };
        let mut run = Run::new(&program, Settings { seed: seed.into(), limits, ..Settings::default() });
        let not_started = |reason: &str| RunReport::new(Phase::Stopped, &format!("Not started. {reason}"));
        if runs_tests {
            run.close_input();
        } else {
            run.set_arguments(arguments::split(&arguments).map_err(not_started)?);
        }
        // A test may read the source. A source file whose name cannot be in a folder is left out of it.
        files.iter().for_each(|file| _ = run.add_file(&file.name, file.text.as_bytes()));
        for DataFile { name, bytes } in &data {
            run.add_file(name, bytes).map_err(|_| {
                not_started(&format!("The name {name} cannot be used for a data file. Rename the file."))
            })?;
        }
        Ok(Launched { run, warnings: sources.remarks(program.warnings()), sources })
    }
}

//! What the compiler tells the editor as the user types: problems to underline, and names to suggest.

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::{
    check::{Checker, Start, Suggestion, complete},
    diagnostic::{Diagnostic, Severity},
    source::SourceFile,
};
use sameseed_machine::{Place, library::LIBRARY};
use serde::{Deserialize, Serialize};

use super::Workspace;
use crate::{assignment::materials::is_java, draft::split_files, outline::name_for_typed, project::Project};

/// What is being edited, with the other files that it can use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EditedSource {
    /// `shown` is the index of the file in the editor.
    Files { files: Vec<SourceFile>, shown: usize },
    /// A teacher's solution and given files. Each text may hold several files.
    Solution { text: String, given: String },
}

impl EditedSource {
    pub fn of(space: &Workspace) -> Self {
        let mut files = space.sources();
        let given =
            space.materials().given_java().filter(|given| files.iter().all(|own| own.name != given.name));
        files.extend(given.cloned().collect::<Vec<_>>());
        Self::Files { files, shown: space.shown() }
    }

    /// The files, and the index of the one in the editor.
    fn into_files(self) -> (Vec<SourceFile>, usize) {
        match self {
            Self::Files { files, shown } => (files, shown),
            Self::Solution { text, given } => {
                let own = SourceFile { name: name_for_typed(&text, ""), text };
                ([own].into_iter().chain(split_files(&given, "").into_iter().filter(is_java)).collect(), 0)
            }
        }
    }
}

/// A stretch of the edited file, in UTF-16 units, as the editor counts them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Underline {
    pub from: u32,
    pub to: u32,
    pub is_warning: bool,
    /// The cause and the advice. Code is between backticks.
    pub message: String,
    /// The statement that would fix it, if an import is missing.
    pub import: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct FindProblems(pub EditedSource);

impl Job for FindProblems {
    const NAME: &'static str = "find-problems";
    type Output = Vec<Underline>;

    fn run(self, _: Progress) -> Vec<Underline> {
        // Several files in one text are not Java as they stand. The form's review reports their errors.
        if matches!(&self.0, EditedSource::Solution { text, .. } if text.contains("\n===") || text.starts_with("===") || split_files(text, "").len() > 1)
        {
            return Vec::new();
        }
        let (files, shown) = self.0.into_files();
        let Some(file) = files.get(shown).filter(|file| !file.text.trim().is_empty()) else {
            return Vec::new();
        };
        let project = Project::starting_at(&files, shown);
        // A file needs no `main` of its own while it is being written, and neither does a run of tests.
        let mut checker = Checker::new(LIBRARY);
        let entry = checker.check_next(&project.files, Start::Library("org.junit.platform.Launcher"), None);
        let diagnostics = if entry.is_some() { checker.warnings() } else { checker.diagnostics };
        let is_shown =
            |found: &&Diagnostic| usize::from(project.among_all(Place::from(found.span)).file.0) == shown;
        diagnostics.iter().filter(is_shown).map(|found| underline(&file.text, found)).collect()
    }
}

fn underline(text: &str, Diagnostic { severity, span, message, advice }: &Diagnostic) -> Underline {
    // A construct can cover many lines, and only its part on the line that the compiler names is underlined.
    let lines = text.split_inclusive('\n');
    let line_start: usize = lines.take(span.line.saturating_sub(1) as usize).map(str::len).sum();
    let line = text[line_start..].split('\n').next().unwrap_or_default();
    let (code_start, line_end) = (line_start + line.len() - line.trim_start().len(), line_start + line.len());
    let [from, to] =
        [span.start, span.end].map(|byte| units_before(text, (byte as usize).clamp(code_start, line_end)));
    let import = advice.as_deref().filter(|advice| advice.ends_with("at the top of the file."));
    Underline {
        from,
        to,
        is_warning: *severity == Severity::Warning,
        message: advice.as_ref().map_or_else(|| message.clone(), |advice| format!("{message} {advice}")),
        import: import
            .and_then(|advice| advice.split('`').find(|code| code.starts_with("import ")))
            .map(String::from),
    }
}

/// Suggests names for the word at `caret`, which counts UTF-16 units.
#[derive(Serialize, Deserialize)]
pub struct Complete {
    pub source: EditedSource,
    pub caret: u32,
}

impl Job for Complete {
    const NAME: &'static str = "complete";
    type Output = Vec<Suggestion>;

    fn run(self, _: Progress) -> Vec<Suggestion> {
        let (files, shown) = self.source.into_files();
        let Some(file) = files.get(shown) else { return Vec::new() };
        complete(LIBRARY, &files, shown, bytes_before(&file.text, self.caret))
    }
}

pub(crate) fn units_before(text: &str, byte: usize) -> u32 {
    text.char_indices().take_while(|&(start, _)| start < byte).map(|(_, c)| c.len_utf16() as u32).sum()
}

fn bytes_before(text: &str, unit: u32) -> usize {
    let mut units = 0;
    let is_reached = |&(_, c): &(usize, char)| {
        units += c.len_utf16() as u32;
        units > unit
    };
    text.char_indices().find(is_reached).map_or(text.len(), |(byte, _)| byte)
}

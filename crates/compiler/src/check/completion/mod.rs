//! Finds what can be written at the caret, in a program that need not compile.

mod caret;
mod names;

use serde::{Deserialize, Serialize};

use self::caret::{Caret, MARKER};
use super::{Checker, Library, MAX_FILES, MAX_NAMES, MAX_SOURCE_BYTES};
use crate::{
    jdk,
    source::{FileId, SourceFile},
    syntax::{repair::parse_repaired, tree},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SuggestionKind {
    Variable,
    Field,
    Method,
    Class,
    Package,
    Keyword,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub name: String,
    pub kind: SuggestionKind,
    /// For a method, such as `(int index)`. Otherwise it is empty.
    pub parameters: String,
    /// A variable's type, a method's result or a class's package.
    #[serde(rename = "type")]
    pub ty: String,
    /// The statement that the file needs before it can use the name.
    pub import: Option<String>,
}

impl Suggestion {
    fn new(name: &str, kind: SuggestionKind, ty: String) -> Self {
        Self { name: name.into(), kind, parameters: String::new(), ty, import: None }
    }
}

/// Everything that can take the place of the word at a byte offset of one file, whatever that word's first letters.
pub fn complete(library: Library, files: &[SourceFile], file: usize, offset: usize) -> Vec<Suggestion> {
    let bytes: usize = files.iter().map(|file| file.text.len()).sum();
    let edited = files.get(file).filter(|_| files.len() <= MAX_FILES && bytes <= MAX_SOURCE_BYTES);
    let Some(caret) = edited.and_then(|edited| Caret::at(&edited.text, offset)) else { return Vec::new() };
    if let Some(path) = caret.import_path() {
        return importable(library, &path);
    }
    let mut found = suggest(library, files, file, &caret.with_statement_closed())
        .or_else(|| suggest(library, files, file, &caret.with_statement_dropped()))
        .unwrap_or_default();
    if caret.follows("new") {
        found.retain(|suggestion| matches!(suggestion.kind, SuggestionKind::Class | SuggestionKind::Keyword));
    }
    found
}

/// Checks the edited file with this text. Errors do not stop that, since a faulty expression fits everywhere.
fn suggest(library: Library, files: &[SourceFile], edited: usize, text: &str) -> Option<Vec<Suggestion>> {
    let id = FileId(edited as u16);
    let (tree, repaired) = parse_repaired(id, text)?;
    let caret = repaired.find(MARKER)?;
    let mut checker = Checker::new(library);
    for (other, file) in (0..).map(FileId).zip(files).filter(|&(other, _)| other != id) {
        parse_repaired(other, &file.text).map(|(tree, _)| checker.enter_file(other, &file.name, tree));
    }
    // The edited file comes last, so that its classes win if another file has the same names.
    let classes = checker.enter_file(id, &files[edited].name, tree);
    (checker.model.classes.len() <= MAX_NAMES).then_some(())?;
    checker.search = Some(Search { caret, found: Vec::new() });
    classes.iter().for_each(|&class| checker.load_with_member_classes(class));
    classes.iter().for_each(|&class| checker.check_class(class));
    checker.search.map(|search| search.found).filter(|found| !found.is_empty())
}

/// The packages and classes of our library that can follow a path such as `java.util.`.
fn importable(library: Library, path: &str) -> Vec<Suggestion> {
    let mut found = Vec::new();
    for package in jdk::packages() {
        let mut classes = jdk::classes(package).filter(|class| library.has(package, class));
        if path.strip_suffix('.') == Some(package) {
            found.extend(classes.map(|class| Suggestion::new(class, SuggestionKind::Class, String::new())));
        } else if let Some(next) = package.strip_prefix(path).and_then(|rest| rest.split('.').next())
            && found.iter().all(|known: &Suggestion| known.name != next)
            && classes.next().is_some()
        {
            found.push(Suggestion::new(next, SuggestionKind::Package, String::new()));
        }
    }
    found
}

impl Library {
    fn has(self, package: &str, class: &str) -> bool {
        (self.source)(&format!("{package}.{class}")).is_some()
    }
}

/// A search for what could be written at the caret.
pub(super) struct Search {
    /// The byte at which the caret's word starts.
    caret: usize,
    found: Vec<Suggestion>,
}

impl Checker {
    /// Whether suggestions are being sought outside this body, which then cannot affect them.
    pub(super) fn is_away_from_caret(&self, body: &tree::Block) -> bool {
        let bytes = body.start.start as usize..body.end.end as usize;
        self.search.as_ref().is_some_and(|search| !bytes.contains(&search.caret))
    }

    /// If this call stands for the caret, notes what could be written there and returns true.
    pub(super) fn suggest_at(&mut self, call: &tree::Call) -> bool {
        if self.search.is_none() || &*call.name.text != MARKER {
            return false;
        }
        let found = match &call.target {
            Some(target) => self.members_after(target),
            None => self.names_in_scope(),
        };
        // A lambda can be checked several times, and not always with its parameters' types.
        if let Some(search) = self.search.as_mut().filter(|_| !found.is_empty()) {
            search.found = found;
        }
        true
    }
}

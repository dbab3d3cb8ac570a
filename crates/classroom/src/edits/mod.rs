//! Lists the small edits that can be made to a program. Diagnosis tries them as fixes, and a draft's review tries them
//! as mistakes. Many will not compile, and the caller finds that out by compiling them.

mod arithmetic;
mod kind;
mod pairs;
mod ranking;
mod statements;
mod text;
mod values;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    ops::Range,
};

use sameseed_compiler::{
    source::{FileId, SourceFile, Span},
    syntax::{
        self,
        tree::{Expression, Variable},
        walk::Parts,
    },
};
use sameseed_machine::Place;

pub use kind::EditKind;

/// Files with more bytes than this get no edits, because a diagnosis could try only a few of them.
const MAX_BYTES: usize = 30_000;
/// The most edits to list for one file.
const MAX_EDITS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub kind: EditKind,
    pub place: Place,
    /// A second, similar line that gets the same change.
    pub twin_line: Option<u32>,
    /// Byte ranges of the file, sorted and not overlapping, each with its replacement.
    changes: Vec<(Range<usize>, String)>,
}

impl Edit {
    pub fn lines(&self) -> impl Iterator<Item = Place> {
        [self.place].into_iter().chain(self.twin_line.map(|line| Place { line, ..self.place }))
    }

    pub fn apply(&self, files: &[SourceFile]) -> Vec<SourceFile> {
        let mut files = files.to_vec();
        for (bytes, text) in self.changes.iter().rev() {
            files[usize::from(self.place.file.0)].text.replace_range(bytes.clone(), text);
        }
        files
    }
}

/// What a failed run says about which edits are worth making.
#[derive(Default)]
pub struct Scope<'a> {
    /// The lines that the run never reached. An edit there would not change the run.
    pub unreached: BTreeSet<Place>,
    /// The line at which the failure showed.
    pub printer: Option<Place>,
    /// The run's input.
    pub input: &'a str,
    /// What the run printed, and what it should have printed.
    pub texts: Option<(&'a str, &'a str)>,
}

/// Every edit that is worth trying, likeliest first.
pub fn all(files: &[SourceFile], scope: &Scope) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (id, file) in (0..).map(FileId).zip(files).filter(|(_, file)| file.text.len() <= MAX_BYTES) {
        let Ok(unit) = syntax::parse(id, &file.text) else { continue };
        let parts = Parts::of(&unit);
        let line_starts = file.text.match_indices('\n').map(|(newline, _)| newline + 1).collect();
        let mut editor = Editor {
            file: id,
            source: &file.text,
            line_starts,
            parts: &parts,
            scope,
            read_counts: HashMap::new(),
            edits: Vec::new(),
        };
        editor.edit_statements();
        for expression in &parts.expressions {
            if !scope.unreached.contains(&expression.span.into()) && editor.edits.len() < MAX_EDITS {
                editor.edit_operation(expression);
                editor.edit_value(expression);
            }
        }
        editor.edit_variables();
        editor.edit_texts();
        editor.count_reads();
        editor.edits.extend(editor.pair_within_lines());
        editor.edits.extend(editor.pair_across_lines());
        edits.extend(editor.edits.iter().map(|edit| (editor.rank(edit), edit.clone())));
    }
    edits.sort_by_key(|(rank, _)| *rank);
    let mut seen = HashSet::new();
    edits
        .into_iter()
        .map(|(_, edit)| edit)
        .filter(|edit| seen.insert((edit.place.file, edit.changes.clone())))
        .collect()
}

/// Collects the edits of one file.
struct Editor<'a> {
    file: FileId,
    source: &'a str,
    /// The byte offset of every line but the first.
    line_starts: Vec<usize>,
    parts: &'a Parts<'a>,
    scope: &'a Scope<'a>,
    read_counts: HashMap<&'a str, usize>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    fn text(&self, span: Span) -> &'a str {
        self.source.get(bytes(span)).unwrap_or_default()
    }

    /// Adds an edit unless its changes overlap or change nothing. It is reported at the line that holds byte `at`.
    fn add(&mut self, kind: EditKind, at: usize, mut changes: Vec<(Range<usize>, String)>) {
        changes.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let is_disjoint = changes.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start);
        let is_change = changes
            .iter()
            .any(|(bytes, text)| self.source.get(bytes.clone()).map(str::trim) != Some(text.trim()));
        let fits = changes.iter().all(|(bytes, _)| self.source.get(bytes.clone()).is_some());
        if is_disjoint && is_change && fits && self.edits.len() < MAX_EDITS {
            let line = self.line_starts.partition_point(|&start| start <= at) as u32 + 1;
            self.edits.push(Edit { kind, place: Place { file: self.file, line }, twin_line: None, changes });
        }
    }

    fn replace(&mut self, kind: EditKind, bytes: Range<usize>, text: impl Into<String>) {
        self.add(kind, bytes.start, vec![(bytes, text.into())]);
    }

    /// Replaces the expression with `pattern`, in which `{}` stands for the expression's text.
    fn wrap(&mut self, kind: EditKind, expression: &Expression, pattern: &str) {
        self.replace(kind, bytes(expression.span), pattern.replace("{}", self.text(expression.span)));
    }

    fn swap(&mut self, one: Span, other: Span) {
        let changes = vec![(bytes(one), self.text(other).into()), (bytes(other), self.text(one).into())];
        self.add(EditKind::Swapped, one.start as usize, changes);
    }

    /// The range of the first `symbol` between two byte offsets.
    fn find(&self, symbol: &str, from: u32, to: u32) -> Option<Range<usize>> {
        let start = from as usize + self.source.get(from as usize..to as usize)?.find(symbol)?;
        Some(start..start + symbol.len())
    }

    /// The last variables that are declared before a place, nearest first.
    fn variables_before(&self, span: Span) -> impl Iterator<Item = &'a Variable> + use<'a> {
        const MAX: usize = 16;
        let variables = &self.parts.variables;
        variables[..variables.partition_point(|variable| variable.name.span.start < span.start)]
            .iter()
            .rev()
            .take(MAX)
            .copied()
    }

    /// The declared type of the variable that an expression names, as written in the source.
    fn type_of(&self, expression: &Expression) -> Option<&'a str> {
        let name = self.text(expression.span);
        let variable =
            self.variables_before(expression.span).find(|variable| &*variable.name.text == name)?;
        Some(self.text(variable.ty.span))
    }
}

fn bytes(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

/// The approximate cost of compiling one version of a program, in steps.
pub(crate) fn compiling_cost(files: &[SourceFile]) -> u64 {
    10_000 + 10 * files.iter().map(|file| file.text.len() as u64).sum::<u64>()
}

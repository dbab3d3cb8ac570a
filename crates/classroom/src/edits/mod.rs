//! Lists the small edits that can be made to a program. Diagnosis tries them as fixes, and a draft's review tries them
//! as mistakes. Many will not compile, and the caller finds that out by compiling them.

mod arithmetic;
mod borrowing;
mod kind;
mod methods;
mod missing_cases;
mod missing_statements;
mod names;
mod pairs;
mod ranking;
mod repeats;
mod statements;
mod text;
mod values;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    ops::Range,
};

use sameseed_compiler::{
    source::{FileId, SourceFile, Span},
    syntax::{self, tree::Expression, walk::Parts},
    tokens::{Open, Token, Tokens},
};
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

use self::names::Names;
pub use self::{borrowing::Phrase, kind::EditKind, ranking::KIND as RANKS_PER_KIND};
use crate::word_diff::Alignment;

/// Files with more bytes than this get no edits, because a diagnosis could try only a few of them.
const MAX_BYTES: usize = 30_000;
/// The most edits to list for one file.
const MAX_EDITS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub kind: EditKind,
    pub place: Place,
    /// The first line of the statement that holds the change, which is the line that a trace records.
    pub statement: Place,
    /// The other lines that get the same change.
    pub twin_lines: Vec<u32>,
    /// An edit with a lower rank is likelier to be the right fix.
    pub rank: i32,
    /// Byte ranges of the file, sorted and not overlapping, each with its replacement.
    changes: Vec<(Range<usize>, String)>,
}

impl Edit {
    pub fn lines(&self) -> impl Iterator<Item = Place> {
        [self.place].into_iter().chain(self.twin_lines.iter().map(|&line| Place { line, ..self.place }))
    }

    /// Whether it moves an index or a loop's limit by one. `files` are those that the edit is for.
    pub fn is_off_by_one(&self, files: &[SourceFile]) -> bool {
        let (bytes, new) = &self.changes[0];
        let old = &files[usize::from(self.place.file.0)].text[bytes.clone()];
        self.kind == EditKind::OffByOne
            || matches!((old, &**new), ("<=", "<") | ("<", "<=") | (">=", ">") | (">", ">="))
    }

    /// Every line keeps its number, so the lines of a later edit are still those of the student's own file.
    pub fn apply(&self, files: &[SourceFile]) -> Vec<SourceFile> {
        let mut files = files.to_vec();
        let source = &mut files[usize::from(self.place.file.0)].text;
        for (bytes, text) in self.changes.iter().rev() {
            let line_ends = "\n".repeat(source[bytes.clone()].matches('\n').count());
            source.replace_range(bytes.clone(), &(on_one_line(text) + &line_ends));
        }
        files
    }
}

fn on_one_line(code: &str) -> String {
    let is_gap = |token| matches!(token, Token::Space | Token::Comment);
    Tokens::new(code, Open::Nothing).map(|(token, text)| if is_gap(token) { " " } else { text }).collect()
}

/// What the failed runs say about which edits are worth making.
#[derive(Default)]
pub struct Scope<'a> {
    /// The lines that no failed run reached. An edit there would not change those runs.
    pub unreached: BTreeSet<Place>,
    /// The lines at which the failures showed.
    pub printers: Vec<Place>,
    /// The words of the runs' input.
    pub input: Vec<&'a str>,
    /// What some of the runs printed or returned, and what they should have.
    pub texts: Vec<(&'a str, &'a str)>,
    /// Pieces of right programs.
    pub phrases: &'a [Phrase],
}

/// Every edit that is worth trying, likeliest first.
pub fn all(files: &[SourceFile], scope: &Scope) -> Vec<Edit> {
    let mut edits = Vec::new();
    let alignments: Vec<_> =
        scope.texts.iter().map(|(actual, wanted)| Alignment::new(actual, wanted)).collect();
    for (id, file) in (0..).map(FileId).zip(files).filter(|(_, file)| file.text.len() <= MAX_BYTES) {
        let Ok(unit) = syntax::parse(id, &file.text) else { continue };
        let parts = Parts::of(&unit);
        let line_starts = file.text.match_indices('\n').map(|(newline, _)| newline + 1).collect();
        let mut editor = Editor {
            file: id,
            source: &file.text,
            line_starts,
            parts: &parts,
            names: Names::of(&file.text, &unit, &parts),
            alignments: &alignments,
            scope,
            read_counts: HashMap::new(),
            edits: Vec::new(),
        };
        editor.edit_statements();
        for expression in &parts.expressions {
            if editor.is_reached(expression.span) && editor.edits.len() < MAX_EDITS {
                editor.edit_operation(expression);
                editor.edit_value(expression);
            }
        }
        editor.edit_variables();
        editor.edit_texts();
        editor.add_missing_cases();
        editor.count_reads();
        editor.edit_methods();
        let joint = [editor.pair_within_lines(), editor.repeat(), editor.pair_across_lines()];
        editor.edits.extend(joint.into_iter().flatten());
        editor.borrow_phrases();
        edits.extend(editor.edits.iter().map(|edit| Edit { rank: editor.rank(edit), ..edit.clone() }));
    }
    edits.sort_by_key(|edit| edit.rank);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert((edit.place.file, edit.changes.clone())));
    edits
}

/// Collects the edits of one file.
struct Editor<'a> {
    file: FileId,
    source: &'a str,
    /// The byte offset of every line but the first.
    line_starts: Vec<usize>,
    parts: &'a Parts<'a>,
    names: Names<'a>,
    scope: &'a Scope<'a>,
    /// One for each of the scope's texts.
    alignments: &'a [Alignment<'a>],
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
            let (place, statement) = (self.place_of(at), self.statement_at(at));
            self.edits.push(Edit { kind, place, statement, twin_lines: Vec::new(), rank: 0, changes });
        }
    }

    fn place_of(&self, byte: usize) -> Place {
        Place { file: self.file, line: self.line_starts.partition_point(|&start| start <= byte) as u32 + 1 }
    }

    /// The line of the innermost statement around a byte, or else of the byte itself.
    fn statement_at(&self, byte: usize) -> Place {
        let statements = &self.parts.statements;
        let earlier =
            &statements[..statements.partition_point(|statement| statement.span.start as usize <= byte)];
        let around = earlier.iter().rfind(|statement| byte < statement.span.end as usize);
        around.map_or(self.place_of(byte), |statement| statement.span.into())
    }

    fn is_reached(&self, span: Span) -> bool {
        !self.scope.unreached.contains(&self.statement_at(span.start as usize))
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
}

fn bytes(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

/// The approximate cost of compiling one version of a program, in steps.
pub(crate) fn compiling_cost(files: &[SourceFile]) -> u64 {
    10_000 + 10 * files.iter().map(|file| file.text.len() as u64).sum::<u64>()
}

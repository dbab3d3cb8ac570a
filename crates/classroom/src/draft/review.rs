//! Tells the teacher which lines of their solution no check runs, and which small mistakes no check catches.

use sameseed_base::job::{Job, Progress};
use sameseed_compiler::source::SourceFile;
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

use super::{
    Draft,
    mutation::{self, line_at},
    solution::Solution,
};
use crate::{
    assignment::{Assignment, comparison::common_prefix_length},
    edits::{Edit, EditKind},
};

#[derive(Serialize, Deserialize)]
pub struct ReviewDraft {
    pub draft: Draft,
    /// What was made from the draft.
    pub assignment: Assignment,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The name, such as `Line 3`, and the text of each line that no check runs.
    pub unreached: Vec<(String, String)>,
    pub mutants_tried: usize,
    pub uncaught: Vec<Mutant>,
}

/// A line of the solution with one small mistake put into it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mutant {
    pub line_name: String,
    /// The start of the line, what was taken out, what was put in, and the end of the line.
    pub parts: [String; 4],
}

impl Job for ReviewDraft {
    const NAME: &'static str = "review-draft";
    /// `None` if no assignment can be made from the draft.
    type Output = Option<Review>;

    fn run(self, _: Progress) -> Option<Review> {
        let solution = Solution::of(&self.draft).ok()?;
        let files = &solution.files;
        let unreached = mutation::unreached(&self.assignment, files);
        let (tried, mut survivors) = mutation::survivors(&self.assignment, files, &unreached);
        survivors.sort_by_key(|edit| edit.place);
        let mut uncaught = Vec::new();
        for edit in &survivors {
            let mutant = Mutant { line_name: solution.line_name(edit.place), parts: change(files, edit) };
            if !uncaught.contains(&mutant) {
                uncaught.push(mutant);
            }
        }
        let listed = |&place: &Place| (solution.line_name(place), line_at(files, place).into());
        let mutants_tried = tried - (survivors.len() - uncaught.len());
        Some(Review { unreached: unreached.iter().map(listed).collect(), mutants_tried, uncaught })
    }
}

/// The change is widened to whole words and operators, so that `<` to `<=` shows as just that.
fn change(files: &[SourceFile], edit: &Edit) -> [String; 4] {
    let edited = edit.apply(files);
    let line_count = |files: &[SourceFile]| files[usize::from(edit.place.file.0)].text.lines().count();
    let is_removed = edit.kind == EditKind::ExtraStatement && line_count(&edited) < line_count(files);
    let spaced = |files| line_at(files, edit.place).split_whitespace().collect::<Vec<_>>().join(" ");
    let (before, after) = (&*spaced(files), &*if is_removed { String::new() } else { spaced(&edited) });
    let is_joined = |c: char| c.is_alphanumeric() || "<>=!&|+-".contains(c);
    let start = before[..common_prefix_length(before, after)].trim_end_matches(is_joined).len();
    let [old, new] = [before, after].map(|line| &line[start..]);
    let shared: usize =
        old.chars().rev().zip(new.chars().rev()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum();
    let end = old[old.len() - shared..].trim_start_matches(is_joined);
    [&before[..start], &old[..old.len() - end.len()], &new[..new.len() - end.len()], end].map(String::from)
}

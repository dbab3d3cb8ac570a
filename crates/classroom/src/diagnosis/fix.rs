//! Edits that have been shown to help, and what the student is told about them.

use sameseed_base::text::counted;
use sameseed_compiler::source::SourceFile;
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

use super::distance::Change;
use crate::{
    assignment::{Basis, Finding},
    edits::Edit,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fix {
    /// In the order in which they were made.
    pub edits: Vec<Edit>,
    /// The edited program.
    pub files: Vec<SourceFile>,
    pub reach: Reach,
    /// A lower one is likelier to be right.
    pub weight: f64,
}

/// How much a fix achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    Everything,
    /// Every case that earns marks passes, but not every confirming case.
    OnlyTheseCases,
    Part(Change),
}

pub fn applied(edits: &[Edit], files: &[SourceFile]) -> Vec<SourceFile> {
    edits.iter().fold(files.to_vec(), |files, edit| edit.apply(&files))
}

impl Fix {
    pub fn new(edits: Vec<Edit>, files: Vec<SourceFile>, weight: f64) -> Self {
        Self { edits, files, reach: Reach::Everything, weight }
    }

    pub fn is_single(&self) -> bool {
        self.edits.len() == 1
    }

    pub fn lines(&self) -> impl Iterator<Item = Place> {
        self.edits.iter().flat_map(Edit::lines)
    }

    /// Takes back each edit that the program passes without. Such an edit only made up for a mistake that a later
    /// one fixed.
    pub fn drop_needless(&mut self, original: &[SourceFile], mut passes: impl FnMut(&[SourceFile]) -> bool) {
        let (mut before, mut kept) = (original.to_vec(), Vec::new());
        let Some((last, earlier)) = self.edits.split_last() else { return };
        for edit in earlier {
            let (after, file) = (edit.apply(&before), usize::from(edit.place.file.0));
            let [old, new, latest] = [&before, &after, &self.files].map(|files| files[file].text.split('\n'));
            let lines = old.zip(new).zip(latest);
            let is_edited_again = lines.clone().any(|((old, new), latest)| old != new && new != latest);
            let mut without = self.files.clone();
            let restored: Vec<_> =
                lines.map(|((old, new), latest)| if old == new { latest } else { old }).collect();
            without[file].text = restored.join("\n");
            if !is_edited_again && passes(&without) {
                self.files = without;
            } else {
                kept.push(edit.clone());
            }
            before = after;
        }
        kept.push(last.clone());
        self.edits = kept;
    }

    /// Names the likeliest of the edited lines. `others` are other fixes, of one edit each.
    pub fn finding(&self, others: &[Self]) -> Option<Finding> {
        let edit = self.edits.iter().min_by_key(|edit| edit.rank)?;
        let line = edit.place.line;
        let twins = match &edit.twin_lines[..] {
            [] => String::new(),
            [twin] => format!(", with the same change to line {twin},"),
            twins => format!(", with the same change to {} more lines,", twins.len()),
        };
        let mut places: Vec<_> = self.edits.iter().map(|edit| edit.place).collect();
        places.sort();
        places.dedup();
        let change = match (self.is_single(), places.len()) {
            (true, _) => format!("A small change to line {line}{twins} makes"),
            (false, 1) => format!("A few small changes to line {line} make"),
            (false, count) => format!("There is more than one mistake. Small changes to {count} lines make"),
        };
        let result = match self.reach {
            Reach::Everything => "every case pass.".into(),
            Reach::OnlyTheseCases => {
                "every case here pass. With some other inputs it would still differ from your teacher's program.".into()
            }
            Reach::Part(change) => {
                let result = match change {
                    Change { newly_passing: 0, newly_finishing: 0, .. } => "more of the output right".into(),
                    Change { newly_passing: 0, .. } => "the program run to its end".into(),
                    _ => counted(change.newly_passing, "more case", "more cases") + " pass",
                };
                result + ". There is at least one more mistake."
            }
        };
        let mut evidence = format!("{change} {result}");
        if places.len() > 1 {
            evidence += &format!(" Start with line {line}.");
        }
        let other_lines: Vec<_> = others.iter().map(|other| other.edits[0].place.line).collect();
        if !other_lines.is_empty() {
            let lines: Vec<_> = other_lines.iter().map(|line| format!("line {line}")).collect();
            evidence += &format!(
                " A change to {} would do that too, so the mistake may be there instead.",
                lines.join(" or ")
            );
        }
        let [mistake, title, advice] = edit.kind.texts();
        Some(Finding {
            place: Some(edit.place),
            evidence,
            // The evidence may name several lines, so "this line" would be ambiguous.
            advice: advice.replace("this line", &format!("line {line}")),
            ..Finding::new(
                mistake,
                title,
                Basis::Fix { other_lines, is_whole: self.reach == Reach::Everything },
            )
        })
    }
}

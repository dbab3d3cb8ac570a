//! Checking many files at once: the limits, a result for each file, and what they add up to.

use serde::{Deserialize, Serialize};

use super::check::{Certainty, Mistake, Report, Verdict, check};
use crate::engine::{
    job::Job,
    text::{counted, grouped},
};

pub const MAX_FILES: usize = 5000;
pub const MAX_TOTAL: u64 = 50 << 20;

/// Why a whole set of files is not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That is too many files: the limit is 5,000. Check the class in parts.")]
    TooManyFiles,
    #[error("That is too large: the limit is 50 MB unpacked. Check the class in parts.")]
    TooLarge,
    #[error("That zip is damaged or cut short. Download or zip it again.")]
    DamagedZip,
    #[error("There are no output files in that. Bring the text that each program printed.")]
    NoOutputs,
}

/// Counts files against the limits, before any is read.
#[derive(Default)]
pub struct Tally {
    files: usize,
    bytes: u64,
}

impl Tally {
    pub fn add(&mut self, size: u64) -> Result<(), Refusal> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(size);
        match self {
            _ if self.files > MAX_FILES => Err(Refusal::TooManyFiles),
            _ if self.bytes > MAX_TOTAL => Err(Refusal::TooLarge),
            _ => Ok(()),
        }
    }
}

/// True for what operating systems leave in folders and zips.
pub fn is_litter(path: &str) -> bool {
    let name = file_name(path);
    path.contains("__MACOSX/")
        || name.starts_with("._")
        || matches!(name, ".DS_Store" | "Thumbs.db" | "desktop.ini")
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A file's path, and its text or a sentence that says why there is none.
pub type File = (String, Result<String, String>);

/// A program's output, with its input if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Output {
    pub name: String,
    pub text: Result<String, String>,
    pub input: String,
}

impl Output {
    /// `NAME.in` is not an output but the input of every other `NAME.*`, in its own folder first.
    pub fn pair(files: Vec<File>) -> Result<Vec<Self>, Refusal> {
        let (inputs, outputs): (Vec<File>, _) =
            files.into_iter().partition(|(name, _)| name.ends_with(".in"));
        // Sorted by name and then by folder, so that namesakes stand together.
        let mut index: Vec<((&str, &str), &str)> = Vec::new();
        for (name, text) in &inputs {
            let key = (file_name(stem(name)), stem(name));
            index.insert(index.partition_point(|input| input.0 < key), (key, text.as_deref().unwrap_or("")));
        }
        let paired = |(name, text): File| {
            let (case, path) = (file_name(stem(&name)), stem(&name));
            let first_from = |path| index.get(index.partition_point(|input| input.0 < (case, path)));
            let beside = first_from(path).filter(|input| input.0.1 == path);
            let input = beside.or(first_from("").filter(|input| input.0.0 == case));
            Self { input: input.map_or("", |input| input.1).into(), name, text }
        };
        if outputs.is_empty() {
            Err(Refusal::NoOutputs)
        } else {
            Ok(outputs.into_iter().map(paired).collect())
        }
    }

    /// A copy that falls back on `input` if it has none of its own.
    pub fn or_input(&self, input: &str) -> Self {
        let mut output = self.clone();
        if output.input.is_empty() {
            output.input = input.into();
        }
        output
    }

    pub fn size(&self) -> usize {
        self.text.as_ref().map_or(0, String::len) + self.input.len()
    }

    pub fn report(&self) -> Report {
        self.text.as_ref().map_or_else(|reason| Report::cant_tell(reason), |text| check(text, &self.input))
    }
}

fn stem(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

impl Job for Output {
    const NAME: &'static str = "check";
    type Output = Report;

    fn run(self, _: &mut dyn FnMut(f64)) -> Report {
        self.report()
    }
}

/// As many outputs as the page can hand over, and show, without a pause.
#[derive(Serialize, Deserialize)]
pub struct Batch(pub Vec<Output>);

impl Batch {
    /// The first of `outputs`, and at least one.
    pub fn first_of(outputs: &[Output], input: &str) -> Self {
        let mut size = 0;
        let has_room = |output: &Output| {
            let has_room = size < 1 << 19;
            size += output.size();
            has_room
        };
        Self(outputs.iter().take(50).map(|output| output.or_input(input)).take_while(has_room).collect())
    }
}

/// One file's row in the table of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub verdict: Verdict,
    pub mistakes: Vec<Mistake>,
    /// Less likely causes of the same output.
    pub rivals: Vec<Mistake>,
    pub reason: String,
}

impl Job for Batch {
    const NAME: &'static str = "check-batch";
    type Output = Vec<Summary>;

    fn run(self, _: &mut dyn FnMut(f64)) -> Vec<Summary> {
        let summary = |output: Output| {
            let Report { verdict, reason, findings, .. } = output.report();
            let mut file =
                Summary { name: output.name, verdict, mistakes: Vec::new(), rivals: Vec::new(), reason };
            for finding in &findings {
                let list =
                    if finding.certainty == Certainty::Rival { &mut file.rivals } else { &mut file.mistakes };
                list.push(finding.mistake);
            }
            if verdict == Verdict::Differs {
                file.reason =
                    findings.iter().map(|finding| finding.title() + ".").collect::<Vec<_>>().join(" ");
            }
            file
        };
        self.0.into_iter().map(summary).collect()
    }
}

/// The verdict on a class: the worst of its files', with the counts.
pub fn overall(summaries: &[Summary]) -> Report {
    let verdicts = [Verdict::Differs, Verdict::CantTell, Verdict::Matches];
    let counts = verdicts.map(|verdict| summaries.iter().filter(|file| file.verdict == verdict).count());
    let [differing, untold, matching] = counts.map(grouped);
    let files = counted(summaries.len(), "file", "files");
    Report {
        verdict: counts
            .iter()
            .position(|&count| count > 0)
            .map_or(Verdict::CantTell, |worst| verdicts[worst]),
        reason: format!("{files} checked: {matching} matching, {differing} differing, {untold} undecided."),
        ..Report::default()
    }
}

/// Each mistake with the number of differing files that it was found in, commonest first.
pub fn commonest(summaries: &[Summary]) -> Vec<(Mistake, usize)> {
    let mut counts: Vec<(Mistake, usize)> = Vec::new();
    for mistake in Mistake::ALL {
        let has_it = |file: &&Summary| file.verdict == Verdict::Differs && file.mistakes.contains(&mistake);
        let count = summaries.iter().filter(has_it).count();
        if count > 0 {
            counts.insert(counts.partition_point(|&(_, other)| other >= count), (mistake, count));
        }
    }
    counts
}

/// With a byte-order mark, by which Excel knows UTF-8.
pub fn csv(summaries: &[Summary]) -> String {
    let mut csv = String::from("\u{feff}file,verdict,mistakes,less likely,reason\r\n");
    let names = |list: &[Mistake]| list.iter().map(|mistake| mistake.name()).collect::<Vec<_>>().join(" ");
    for file in summaries {
        let cells =
            [&file.name, file.verdict.text(), &names(&file.mistakes), &names(&file.rivals), &file.reason]
                .map(cell);
        csv.push_str(&cells.join(","));
        csv.push_str("\r\n");
    }
    csv
}

/// A spreadsheet would run a cell that starts like a formula, and round one that is a number.
fn cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_number = !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || ".,-/:eE".contains(c));
    format!("\"{}{}\"", if is_formula || is_number { "'" } else { "" }, text.replace('"', "\"\""))
}

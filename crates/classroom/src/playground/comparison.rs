//! Whether a run printed what a lab does for the same seed and input.
//!
//! Standard output is compared exactly, but for line endings and the last newline.

use sameseed_labs::{Form, Lab, Setup};
use sameseed_machine::{Outcome, Piece, Place, Stream};

use super::{
    PartSource, Phase, Remark, RemarkKind, RunReport, Transcript,
    report::{Sources, shortened},
};

/// How many characters of a long line show before its first difference.
const CONTEXT: usize = 20;

pub(super) struct LabComparison {
    setup: Setup,
    lines: Vec<String>,
    printed: Transcript,
}

impl LabComparison {
    pub fn new(lab: Lab, seed: i32) -> Self {
        let mut setup = Setup::new(lab);
        setup.seed = lab.is_seeded().then(|| seed.into());
        Self { setup, lines: Vec::new(), printed: Transcript::default() }
    }

    pub fn hear_input(&mut self, line: String) {
        self.lines.push(line);
    }

    pub fn hear_output(&mut self, piece: &Piece) {
        if piece.stream == Stream::Out {
            self.printed.push(&piece.text.replace("\r\n", "\n"), PartSource::Output(piece.place));
        }
    }

    pub fn verdict(&self, outcome: &Outcome, sources: &Sources) -> RunReport {
        let cant_tell = |reason: &str| RunReport::new(Phase::Stopped, &format!("Can't tell: {reason}"));
        let mut lab = sameseed_labs::Run::with(self.setup.clone());
        if let Err(refusal) = lab.feed(&self.lines) {
            return cant_tell(&format!("the lab does not accept this input. {refusal}"));
        }
        let (expected, printed) = (lab.whole_text(Form::Piped), self.printed.text(Form::Piped));
        let [expected, printed] = [&expected, &printed].map(|text| text.strip_suffix('\n').unwrap_or(text));
        let same = printed
            .chars()
            .zip(expected.chars())
            .take_while(|(a, b)| a == b)
            .map(|(c, _)| c.len_utf8())
            .sum();

        let has_finished = matches!(outcome, Outcome::Finished { .. });
        let (printed_ends, expected_ends) = (same == printed.len(), same == expected.len());
        if printed_ends && !has_finished {
            cant_tell("your program agrees with the lab so far, but it did not finish.")
        } else if expected_ends && !lab.is_finished() && has_finished {
            RunReport::new(
                Phase::Failed,
                "Differs: your program finished too soon. The lab reads more input \
                at that point.",
            )
        } else if expected_ends && !lab.is_finished() {
            cant_tell("the lab needs more input than this run was given.")
        } else if printed_ends && expected_ends {
            RunReport::new(
                Phase::Finished,
                "Matches: your program prints what the lab does for this seed and input.",
            )
        } else {
            let line = printed[..same].matches('\n').count() + 1;
            let headline = format!(
                "Differs from the lab. The first difference is in line {line} of the \
                output, not counting what you typed."
            );
            let remark = Remark {
                kind: RemarkKind::Warning,
                listing: format!("Lab:   {}\nYours: {}", excerpt(expected, same), excerpt(printed, same)),
                ..sources.remark(self.place_of(same), &difference(&expected[same..], &printed[same..]), None)
            };
            RunReport { phase: Phase::Failed, headline, remarks: vec![remark] }
        }
    }

    /// The line that printed this byte of the output. Past the end, it is the last line that printed anything.
    fn place_of(&self, byte: usize) -> Option<Place> {
        let (mut start, mut place) = (0, None);
        for (text, source) in self.printed.parts(0, Form::Piped) {
            if start > byte {
                break;
            }
            (start, place) = (start + text.len(), source.place());
        }
        place
    }
}

/// The line around a byte, with its spaces made visible.
fn excerpt(text: &str, byte: usize) -> String {
    let start = text[..byte].rfind('\n').map_or(0, |newline| newline + 1);
    let cut = text[start..byte].char_indices().rev().nth(CONTEXT).map(|(at, _)| start + at);
    let line = shortened(text[cut.unwrap_or(start)..].split('\n').next().unwrap_or_default());
    format!("{}{}", if cut.is_some() { "…" } else { "" }, line.replace(' ', "·").replace('\t', "→"))
}

/// Describes the first difference. Both texts must already start at that difference.
fn difference(expected: &str, printed: &str) -> String {
    let name = |text: &str| match text.chars().next() {
        None => "nothing more".into(),
        Some('\n') => "a new line".into(),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some('`') => "a backtick".into(),
        Some(other) if other.is_control() => "a control character".into(),
        Some(other) => format!("`{other}`"),
    };
    format!("Where the lab prints {}, your program prints {}.", name(expected), name(printed))
}

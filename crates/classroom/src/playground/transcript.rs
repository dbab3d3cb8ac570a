//! What a program's run left on the screen, remembering where each part came from.

use sameseed_labs::Form;
use sameseed_machine::{Place, Stream};
use serde::{Deserialize, Serialize};

use super::Style;

/// The most bytes in one part. A longer line is split, so that the console can drop its start.
const MAX_PART: usize = 2000;
/// A long part wraps, so it is counted as one more row for every this many bytes.
const BYTES_A_ROW: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PartSource {
    Typed,
    /// Printed to `System.out` by this line.
    Output(Option<Place>),
    /// Printed to `System.err` by this line.
    Error(Option<Place>),
    /// Printed by this step of a run that is being stepped through.
    Recorded {
        stream: Stream,
        step: u32,
    },
}

impl PartSource {
    pub fn place(self) -> Option<Place> {
        match self {
            Self::Typed | Self::Recorded { .. } => None,
            Self::Output(place) | Self::Error(place) => place,
        }
    }

    fn shows_in(self, form: Form) -> bool {
        form == Form::Terminal || matches!(self, Self::Output(_) | Self::Recorded { stream: Stream::Out, .. })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    text: String,
    /// The byte offset, the source and the style of each part. A part can have a newline only at its end.
    parts: Vec<(u32, PartSource, Style)>,
}

impl Transcript {
    pub fn push(&mut self, text: &str, source: PartSource) {
        self.push_styled(text, source, Style::default());
    }

    pub(super) fn push_styled(&mut self, text: &str, source: PartSource, style: Style) {
        for mut line in text.split_inclusive('\n') {
            while !line.is_empty() {
                let end = (0..=line.len().min(MAX_PART)).rfind(|&end| line.is_char_boundary(end));
                let (part, rest) = line.split_at(end.unwrap_or(line.len()));
                self.parts.push((self.text.len() as u32, source, style));
                self.text += part;
                line = rest;
            }
        }
    }

    pub fn append(&mut self, more: &Self) {
        let length = self.text.len() as u32;
        self.parts.extend(more.parts.iter().map(|&(start, source, style)| (length + start, source, style)));
        self.text += &more.text;
    }

    pub fn part_count(&self) -> usize {
        self.parts.len()
    }

    /// The parts from index `from` on that show in this form.
    pub fn parts(&self, from: usize, form: Form) -> impl Iterator<Item = (&str, PartSource)> {
        (from..self.parts.len())
            .map(|index| self.part(index))
            .filter(move |(_, source)| source.shows_in(form))
    }

    /// Like [`Self::parts`], with the style of each.
    pub fn styled_parts(&self, from: usize, form: Form) -> impl Iterator<Item = (&str, PartSource, Style)> {
        let styled = |index| (self.part(index).0, self.parts[index].1, self.parts[index].2);
        (from..self.parts.len()).map(styled).filter(move |(_, source, _)| source.shows_in(form))
    }

    /// Removes about the last `limit` bytes of a line that has not ended, and returns their characters.
    pub(super) fn take_open_line(&mut self, limit: usize) -> Vec<(char, PartSource, Style)> {
        let (mut cells, end) = (Vec::new(), self.text.len());
        while !self.text.ends_with('\n')
            && end - self.text.len() < limit
            && let Some((start, source, style)) = self.parts.pop()
        {
            cells.extend(self.text.drain(start as usize..).rev().map(|c| (c, source, style)));
        }
        cells.reverse();
        cells
    }

    pub(super) fn remove_last_line(&mut self) {
        while let Some((start, ..)) = self.parts.pop() {
            self.text.truncate(start as usize);
            if self.text.ends_with('\n') {
                break;
            }
        }
    }

    /// The index of the part from which the rest fills about `rows` rows of a screen.
    pub fn start_of_last(&self, rows: usize) -> usize {
        let (mut start, mut filled) = (self.parts.len(), 0);
        while start > 0 && filled < rows {
            start -= 1;
            filled += 1 + self.part(start).0.len() / BYTES_A_ROW;
        }
        start
    }

    /// The whole text in this form. The piped form has only standard output.
    pub fn text(&self, form: Form) -> String {
        self.parts(0, form).map(|(text, _)| text).collect()
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len()
    }

    fn part(&self, index: usize) -> (&str, PartSource) {
        let (start, source, _) = self.parts[index];
        let end = self.parts.get(index + 1).map_or(self.text.len(), |next| next.0 as usize);
        (&self.text[start as usize..end], source)
    }
}

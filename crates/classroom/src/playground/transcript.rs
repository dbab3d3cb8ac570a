//! What a program's run left on the screen, remembering where each part came from.

use sameseed_labs::Form;
use sameseed_machine::Place;
use serde::{Deserialize, Serialize};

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
}

impl PartSource {
    pub fn place(self) -> Option<Place> {
        match self {
            Self::Typed => None,
            Self::Output(place) | Self::Error(place) => place,
        }
    }

    fn shows_in(self, form: Form) -> bool {
        form == Form::Terminal || matches!(self, Self::Output(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    text: String,
    /// The byte offset and the source of each part. A part can have a newline only at its end.
    parts: Vec<(u32, PartSource)>,
}

impl Transcript {
    pub fn push(&mut self, text: &str, source: PartSource) {
        for mut line in text.split_inclusive('\n') {
            while !line.is_empty() {
                let end = (0..=line.len().min(MAX_PART)).rfind(|&end| line.is_char_boundary(end));
                let (part, rest) = line.split_at(end.unwrap_or(line.len()));
                self.parts.push((self.text.len() as u32, source));
                self.text += part;
                line = rest;
            }
        }
    }

    pub fn append(&mut self, more: &Self) {
        let length = self.text.len() as u32;
        self.parts.extend(more.parts.iter().map(|&(start, source)| (length + start, source)));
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
        let (start, source) = self.parts[index];
        let end = self.parts.get(index + 1).map_or(self.text.len(), |next| next.0 as usize);
        (&self.text[start as usize..end], source)
    }
}

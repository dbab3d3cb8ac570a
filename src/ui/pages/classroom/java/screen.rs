//! A console's text, as elements that know the line that printed them.
//!
//! We update the elements directly, and not through a view. Output seldom does more than grow, and even a flood of it must cost no more
//! than one screenful of work in each frame.

use sameseed_classroom::playground::{PartSource, Style, Transcript};
use sameseed_compiler::source::FileId;
use sameseed_labs::Form;
use sameseed_machine::{Place, Stream};
use web_sys::Element;

use crate::ui::browser::elements;

/// How many rows from the end of a transcript are shown: normally, and while output arrives faster than it can be
/// drawn.
const ROWS: usize = 10_000;
const FLOOD_ROWS: usize = 100;
/// Rows are grouped into blocks of this many, because the browser lays out only the blocks that are in view.
const BLOCK_ROWS: usize = 100;
/// A line that goes on past this many bytes is broken, so that adding to it stays quick.
const MAX_ROW: usize = 2000;

#[derive(Default)]
pub struct Screen {
    /// The parts of the transcript from index `start` up to `end` are shown.
    start: usize,
    end: usize,
    rows: usize,
    /// The last row and its length in bytes, if it has not ended yet.
    open_row: Option<(Element, usize)>,
}

impl Screen {
    pub fn clear(&mut self, log: &Element, start: usize) {
        log.set_text_content(None);
        *self = Self { start, end: start, ..Self::default() };
    }

    /// Whether the start of the transcript is left out.
    pub fn is_shortened(&self) -> bool {
        self.start > 0
    }

    pub fn show(&mut self, log: &Element, transcript: &Transcript, form: Form, is_running: bool) {
        let start = transcript.start_of_last(if is_running { FLOOD_ROWS } else { ROWS });
        if start > self.end || !is_running && start < self.start || self.rows > 2 * ROWS {
            self.clear(log, start);
        }
        for (text, source, style) in transcript.styled_parts(self.end, form) {
            let (row, length) = self.open_row.take().unwrap_or_else(|| (self.add_row(log), 0));
            _ = row.append_child(&part(text, source, style));
            let length = length + text.len();
            self.open_row = (!text.ends_with('\n') && length < MAX_ROW).then_some((row, length));
        }
        self.end = transcript.part_count();
    }

    fn add_row(&mut self, log: &Element) -> Element {
        if self.rows.is_multiple_of(BLOCK_ROWS) {
            _ = log.append_child(&elements::new("div", "", ""));
        }
        self.rows += 1;
        let row = elements::new("div", "", "");
        log.last_element_child().map(|block| block.append_child(&row));
        row
    }
}

fn part(text: &str, source: PartSource, style: Style) -> Element {
    let part = match source {
        PartSource::Typed => elements::new("kbd", "", text),
        PartSource::Output(_) | PartSource::Recorded { stream: Stream::Out, .. } => {
            elements::new("span", style.classes().trim_start(), text)
        }
        PartSource::Error(_) | PartSource::Recorded { .. } => {
            elements::new("span", &format!("error{}", style.classes()), text)
        }
    };
    if let Some(Place { file, line }) = source.place() {
        _ = part.set_attribute("data-from", &format!("{}:{line}", file.0));
    }
    if let PartSource::Recorded { step, .. } = source {
        _ = part.set_attribute("data-from", &step.to_string());
    }
    part
}

/// The step that printed a part, while a run is stepped through.
pub fn step_of(part: &Element) -> Option<u64> {
    part.get_attribute("data-from")?.parse().ok()
}

/// The line that printed a part.
pub fn place_of(part: &Element) -> Option<Place> {
    let from = part.get_attribute("data-from")?;
    let (file, line) = from.split_once(':')?;
    Some(Place { file: FileId(file.parse::<u32>().ok()? as u16), line: line.parse().ok()? })
}

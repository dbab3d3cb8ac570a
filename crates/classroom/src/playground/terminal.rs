//! Shows a run's output as a terminal does: with colours, overwritten lines and a screen that can be cleared.
//!
//! The cursor stays in the last line. Moving it up removes the lines that it leaves, and moving it home clears the
//! screen, since programs do both only in order to draw again.

use sameseed_labs::Form;
use serde::{Deserialize, Serialize};

use super::{PartSource, Transcript};

const ESCAPE: char = '\x1b';
/// A longer escape sequence is cut off, so that a stray escape cannot swallow the output.
const MAX_SEQUENCE: usize = 40;
/// The cursor can go back this many characters in a line.
const MAX_LINE: usize = 4000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    /// The usual eight colours, from black to white.
    foreground: Option<u8>,
    background: Option<u8>,
    is_bold: bool,
    is_italic: bool,
    is_underlined: bool,
    is_reversed: bool,
}

impl Style {
    /// Its CSS classes, each after a space.
    pub fn classes(self) -> String {
        let colours = [("fg", self.foreground), ("bg", self.background)];
        let flags = [
            (" bold", self.is_bold),
            (" italic", self.is_italic),
            (" underlined", self.is_underlined),
            (" reversed", self.is_reversed),
        ];
        let colours = colours.into_iter().filter_map(|(name, colour)| Some(format!(" {name}{}", colour?)));
        colours.chain(flags.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| name.into())).collect()
    }

    fn apply(&mut self, mut codes: impl Iterator<Item = usize>) {
        while let Some(code) = codes.next() {
            match code {
                0 => *self = Self::default(),
                1 | 22 => self.is_bold = code == 1,
                3 | 23 => self.is_italic = code == 3,
                4 | 24 => self.is_underlined = code == 4,
                7 | 27 => self.is_reversed = code == 7,
                30..=37 | 90..=97 => self.foreground = Some(code as u8 % 10),
                40..=47 | 100..=107 => self.background = Some(code as u8 % 10),
                38 => self.foreground = nearest_colour(&mut codes),
                48 => self.background = nearest_colour(&mut codes),
                39 => self.foreground = None,
                49 => self.background = None,
                _ => {}
            }
        }
    }
}

/// Reads one of 256 colours, or red, green and blue, and returns the nearest of the usual eight.
fn nearest_colour(codes: &mut impl Iterator<Item = usize>) -> Option<u8> {
    let parts = match (codes.next()?, codes.next()?) {
        (2, red) => [red, codes.next()?, codes.next()?],
        (_, index @ ..16) => return Some(index as u8 % 8),
        (_, index @ ..232) => [36, 6, 1].map(|unit| (index - 16) / unit % 6 * 51),
        (_, grey) => [(grey - 232) * 11; 3],
    };
    let threshold = parts.into_iter().max()?.max(160) * 3 / 5;
    Some((0..).zip(parts).filter(|&(_, part)| part > threshold).map(|(bit, _)| 1 << bit).sum())
}

type Cell = (char, PartSource, Style);

#[derive(Default)]
pub struct Terminal {
    /// All the output without its escape codes, for copying and downloading.
    pub plain: Transcript,
    screen: Transcript,
    /// Goes up when something that was on the screen changes, so that a view knows to draw it all again.
    pub revision: usize,
    style: Style,
    /// The escape sequence that has begun and not ended.
    sequence: Option<String>,
    /// How many characters the cursor is from the end of the last line.
    cursor_back: usize,
    /// The last line while it is being changed. It is then not in `screen`.
    line: Option<Vec<Cell>>,
}

impl Terminal {
    pub fn shown(&self, form: Form) -> &Transcript {
        if form == Form::Terminal { &self.screen } else { &self.plain }
    }

    pub fn append(&mut self, more: &Transcript) {
        for (text, source) in more.parts(0, Form::Terminal) {
            let has_codes =
                text.strip_suffix("\r\n").unwrap_or(text).contains([ESCAPE, '\r', '\x08', '\x0c']);
            if has_codes || self.sequence.is_some() || self.cursor_back > 0 || self.line.is_some() {
                self.interpret(text, source);
            } else {
                self.plain.push(text, source);
                self.screen.push_styled(text, source, self.style);
            }
        }
        self.put_line_back();
    }

    fn interpret(&mut self, text: &str, source: PartSource) {
        let (mut plain, mut run) = (String::new(), String::new());
        for c in text.chars() {
            if let Some(sequence) = self.sequence.take().filter(|_| !c.is_control()) {
                self.continue_sequence(sequence, c);
                continue;
            }
            plain.extend((c != ESCAPE && c != '\x0c').then_some(c));
            if !matches!(c, ESCAPE | '\r' | '\x08' | '\x0c') {
                run.push(c);
                continue;
            }
            self.write(&std::mem::take(&mut run), source);
            match c {
                ESCAPE => self.sequence = Some(String::new()),
                '\r' => self.cursor_back = self.line().len(),
                '\x08' => self.move_back(1),
                _ => self.clear(),
            }
        }
        self.write(&run, source);
        self.plain.push(&plain, source);
    }

    fn continue_sequence(&mut self, mut sequence: String, c: char) {
        match (sequence.strip_prefix('['), c) {
            (None, '[') => self.sequence = Some("[".into()),
            (None, 'c') => {
                self.style = Style::default();
                self.clear();
            }
            (Some(parameters), '@'..='~') => self.control(parameters, c),
            (Some(_), ' '..='?') if sequence.len() < MAX_SEQUENCE => {
                sequence.push(c);
                self.sequence = Some(sequence);
            }
            _ => {}
        }
    }

    fn control(&mut self, parameters: &str, command: char) {
        let numbers = || parameters.split(';').map(|number| number.parse::<u16>().map_or(0, usize::from));
        let first = numbers().next().unwrap_or(0);
        match command {
            'm' => self.style.apply(numbers()),
            'J' if first >= 2 => self.clear(),
            'H' | 'f' if numbers().all(|number| number <= 1) => self.clear(),
            'K' if first == 2 => self.line().iter_mut().for_each(|cell| cell.0 = ' '),
            'J' | 'K' if first == 0 => {
                let kept = self.line().len().saturating_sub(std::mem::take(&mut self.cursor_back));
                self.line().truncate(kept);
            }
            'D' => self.move_back(first.max(1)),
            'G' => self.cursor_back = self.line().len().saturating_sub(first.max(1) - 1),
            'A' | 'F' => {
                self.line().clear();
                (0..first.max(1)).for_each(|_| self.screen.remove_last_line());
                (self.line, self.cursor_back) = (None, 0);
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str, source: PartSource) {
        let (mut rest, style) = (text, self.style);
        while let Some(c) =
            rest.chars().next().filter(|&c| c != '\n' && (self.cursor_back > 0 || self.line.is_some()))
        {
            let back = self.cursor_back;
            let line = self.line();
            match line.len().checked_sub(back).filter(|_| back > 0) {
                Some(index) => line[index] = (c, source, style),
                None => line.push((c, source, style)),
            }
            (self.cursor_back, rest) = (back.saturating_sub(1), &rest[c.len_utf8()..]);
        }
        if !rest.is_empty() {
            self.put_line_back();
            self.cursor_back = 0;
            self.screen.push_styled(rest, source, style);
        }
    }

    fn move_back(&mut self, count: usize) {
        self.cursor_back = (self.cursor_back + count).min(self.line().len());
    }

    fn clear(&mut self) {
        (self.screen, self.line, self.cursor_back) = (Transcript::default(), None, 0);
        self.revision += 1;
    }

    fn line(&mut self) -> &mut Vec<Cell> {
        self.line.get_or_insert_with(|| {
            self.revision += 1;
            self.screen.take_open_line(MAX_LINE)
        })
    }

    fn put_line_back(&mut self) {
        let line = self.line.take().unwrap_or_default();
        for run in line.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
            self.screen.push_styled(&run.iter().map(|cell| cell.0).collect::<String>(), run[0].1, run[0].2);
        }
    }
}

//! Characters, strings and text blocks.

use super::{Kind, Lexer, Parsed, refuse};
use crate::{diagnostic::Diagnostic, model::Constant};

/// A line of a text block, with its escapes read.
#[derive(Default)]
struct Line {
    units: Vec<u16>,
    /// Where its text starts and ends, without the white space around it. `None` if it is blank.
    text: Option<(usize, usize)>,
    /// Whether the line ends with a backslash.
    joins_next: bool,
}

impl Line {
    fn indentation(&self) -> usize {
        self.text.map_or(self.units.len(), |(start, _)| start)
    }
}

fn ends_line(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// `Character.isWhitespace`.
fn is_white_space(c: char) -> bool {
    matches!(c, '\u{1c}'..='\u{1f}')
        || c.is_whitespace() && !matches!(c, '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

impl Lexer<'_> {
    pub(super) fn character(&mut self) -> Parsed<Kind> {
        if self.reader.eat('\'') {
            return refuse(self.error("A `char` cannot be empty.").advise(
                "Put one character between the quotes, such as `' '` or `'\\''`. An empty string is `\"\"`.",
            ));
        }
        let mut units = Vec::new();
        if self.reader.peek().is_some_and(|c| !ends_line(c)) {
            self.read_into(&mut units)?;
        }
        match units[..] {
            [unit] if self.reader.eat('\'') => self.literal(Constant::Char(unit)),
            [0x27] => refuse(
                self.error("This `char` has no closing quote.").advise("A backslash is written `'\\\\'`."),
            ),
            _ => refuse(
                self.error("Single quotes must hold exactly one character, such as `'y'`.")
                    .advise("Put longer text in double quotes, such as `\"yes\"`."),
            ),
        }
    }

    pub(super) fn string(&mut self) -> Parsed<Kind> {
        let mut ahead = self.reader;
        if ahead.eat('"') && ahead.eat('"') {
            self.reader = ahead;
            return self.text_block();
        }
        let mut units = Vec::new();
        while !self.reader.eat('"') {
            if self.reader.peek().is_none_or(ends_line) {
                return refuse(self.unclosed_string());
            }
            self.read_into(&mut units)?;
        }
        self.literal(Constant::String(units.into()))
    }

    fn unclosed_string(&self) -> Diagnostic {
        let advice = if self.written().contains(['“', '”']) {
            "A curly quote does not end it. Type a straight `\"` instead."
        } else if self.written().contains("\\\"") {
            "`\\\"` is a quote inside the text, and does not end it. For a backslash, write `\\\\`."
        } else {
            "Check that each `\"` on this line has a partner. To go on in the next line, close the text and \
             join the parts with `+`."
        };
        self.error("A `\"` is missing: some text in quotes does not end on this line.").advise(advice)
    }

    /// Reads one character or escape.
    fn read_into(&mut self, units: &mut Vec<u16>) -> Parsed<()> {
        let start = self.reader.position;
        if let Some(unit) = self.reader.next_surrogate() {
            units.push(unit);
            return Ok(());
        }
        match self.reader.next() {
            Some('\\') => units.push(self.escape(start)?),
            Some(c) => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            None => {}
        }
        Ok(())
    }

    /// Reads what follows the backslash at `start`.
    fn escape(&mut self, start: usize) -> Parsed<u16> {
        Ok(match self.reader.next_if(|c| !ends_line(c)) {
            Some('b') => 8,
            Some('t') => 9,
            Some('n') => 10,
            Some('f') => 12,
            Some('r') => 13,
            Some('s') => 32,
            Some(c @ ('"' | '\'' | '\\')) => c as u16,
            Some(first @ '0'..='7') => {
                let more = std::iter::from_fn(|| self.reader.next_if(|c| c.is_digit(8)));
                let digits = [first].into_iter().chain(more.take(if first <= '3' { 2 } else { 1 }));
                digits.fold(0, |code, digit| code * 8 + (digit as u16 - u16::from(b'0')))
            }
            other => {
                let message = match other.filter(char::is_ascii_alphanumeric) {
                    Some(c) => format!("`\\{c}` is not an escape that Java knows."),
                    None => "A backslash in quotes must start an escape, such as `\\n` or `\\\"`.".into(),
                };
                let error = Diagnostic::error(self.span_from(start), message);
                return refuse(error.advise("For a backslash itself, write two: `\\\\`."));
            }
        })
    }

    fn eat_line_end(&mut self) -> bool {
        self.reader.eat('\r') | self.reader.eat('\n')
    }

    fn text_block(&mut self) -> Parsed<Kind> {
        while self.reader.next_if(|c| matches!(c, ' ' | '\t' | '\u{c}')).is_some() {}
        if !self.eat_line_end() {
            return refuse(
                self.error("Three quotes start a text block, whose text must begin on the next line.")
                    .advise("For a quote inside ordinary text, write `\\\"`."),
            );
        }
        let (mut lines, mut line) = (Vec::new(), Line::default());
        loop {
            let mut ahead = self.reader;
            let Some(next) = ahead.next() else {
                return refuse(self.error("This text block never ends.").advise("End it with `\"\"\"`."));
            };
            if next == '"' && ahead.eat('"') && ahead.eat('"') {
                self.reader = ahead;
                return self.literal(Constant::String(join_lines(&lines, &line).into()));
            }
            if self.eat_line_end() {
                lines.push(std::mem::take(&mut line));
                continue;
            }
            let length = line.units.len();
            if next == '\\' && ahead.peek().is_some_and(ends_line) {
                self.reader = ahead;
                line.joins_next = true;
            } else {
                self.read_into(&mut line.units)?;
            }
            if !is_white_space(next) {
                line.text = Some((line.text.map_or(length, |(start, _)| start), line.units.len()));
            }
        }
    }
}

/// A text block's value: its lines, without the indentation that they share. `last` has the closing quotes.
fn join_lines(lines: &[Line], last: &Line) -> Vec<u16> {
    let filled = lines.iter().filter(|line| line.text.is_some());
    let shared = filled.map(Line::indentation).fold(last.indentation(), usize::min);
    let mut units = Vec::new();
    for (index, line) in lines.iter().chain([last]).enumerate() {
        if let Some((_, end)) = line.text {
            units.extend_from_slice(&line.units[shared..end]);
        }
        if index < lines.len() && !line.joins_next {
            units.push(b'\n'.into());
        }
    }
    units
}

//! A run's console text, with typed input kept distinct from printed output.

use serde::{Deserialize, Serialize};

/// Whether a transcript includes the typed input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// Output and typed lines together, as a terminal shows them.
    Terminal,
    /// Output only, as when input is piped in. This is what an autograder sees.
    Piped,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    /// A typed span is exactly one line, including its newline.
    pub text: String,
    pub is_typed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    spans: Vec<Span>,
    /// Whether the middle of a long array was left out.
    pub is_shortened: bool,
}

impl Transcript {
    pub fn spans(&self, form: Form) -> impl Iterator<Item = &Span> {
        self.spans.iter().filter(move |span| form == Form::Terminal || !span.is_typed)
    }

    pub fn text(&self, form: Form) -> String {
        self.spans(form).map(|span| span.text.as_str()).collect()
    }

    /// The lines that the program read, without their newlines.
    pub fn typed_lines(&self) -> impl Iterator<Item = &str> {
        self.spans.iter().filter(|span| span.is_typed).filter_map(|span| span.text.strip_suffix('\n'))
    }

    pub(super) fn print(&mut self, text: &str) {
        match self.spans.last_mut().filter(|last| !last.is_typed) {
            Some(last) => last.text.push_str(text),
            None => self.spans.push(Span { text: text.into(), is_typed: false }),
        }
    }

    pub(super) fn echo(&mut self, line: &str) {
        self.spans.push(Span { text: format!("{line}\n"), is_typed: true });
    }
}

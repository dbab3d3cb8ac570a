//! What a run left on the screen, remembering which text was typed.

/// The two ways to see one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As in a terminal, where typed lines show.
    Terminal,
    /// As with piped input, where they do not. Autograders see this one.
    Piped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Printed(String),
    /// One line of input, with its newline.
    Typed(String),
}

impl Piece {
    pub fn text(&self) -> &str {
        match self {
            Self::Printed(text) | Self::Typed(text) => text,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript(Vec<Piece>);

impl Transcript {
    pub fn pieces(&self, form: Form) -> impl Iterator<Item = &Piece> {
        self.0.iter().filter(move |piece| form == Form::Terminal || !matches!(piece, Piece::Typed(_)))
    }

    pub fn text(&self, form: Form) -> String {
        self.pieces(form).map(Piece::text).collect()
    }

    /// The lines that the program read, without their newlines.
    pub fn typed_lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Typed(line) => line.strip_suffix('\n'),
            Piece::Printed(_) => None,
        })
    }

    pub(super) fn print(&mut self, text: &str) {
        match self.0.last_mut() {
            Some(Piece::Printed(printed)) => printed.push_str(text),
            _ => self.0.push(Piece::Printed(text.into())),
        }
    }

    pub(super) fn echo(&mut self, line: &str) {
        self.0.push(Piece::Typed(format!("{line}\n")));
    }
}

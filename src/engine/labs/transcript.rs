//! What a run left on the screen, remembering which text was typed.

use super::listing::Listing;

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
    /// A printed array, which may be too long to show or even to format unasked.
    Listed(Listing),
}

impl Piece {
    /// As on screen, where a long array is shortened.
    pub fn shown(&self) -> String {
        match self {
            Self::Printed(text) | Self::Typed(text) => text.clone(),
            Self::Listed(listing) => listing.shortened(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript(Vec<Piece>);

impl Transcript {
    pub fn pieces(&self, form: Form) -> impl Iterator<Item = &Piece> {
        self.0.iter().filter(move |piece| form == Form::Terminal || !matches!(piece, Piece::Typed(_)))
    }

    /// Everything, with no array shortened.
    pub fn text(&self, form: Form) -> String {
        let mut text = String::new();
        for piece in self.pieces(form) {
            match piece {
                Piece::Printed(part) | Piece::Typed(part) => text.push_str(part),
                Piece::Listed(listing) => listing.write_whole(&mut text),
            }
        }
        text
    }

    /// Whether the screen shows less than [`Self::text`].
    pub fn is_shortened(&self) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Listed(listing) if listing.is_long()))
    }

    /// The lines that the program read, without their newlines.
    pub fn typed_lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Typed(line) => line.strip_suffix('\n'),
            _ => None,
        })
    }

    pub(super) fn print(&mut self, text: &str) {
        match self.0.last_mut() {
            Some(Piece::Printed(printed)) => printed.push_str(text),
            _ => self.0.push(Piece::Printed(text.into())),
        }
    }

    pub(super) fn list(&mut self, listing: Listing) {
        self.0.push(Piece::Listed(listing));
    }

    pub(super) fn echo(&mut self, line: &str) {
        self.0.push(Piece::Typed(format!("{line}\n")));
    }
}

//! Standard input and output.

use super::Machine;
use crate::{Piece, Stream};

#[derive(Default)]
pub struct Console {
    input: Vec<u8>,
    consumed: usize,
    is_closed: bool,
    output: Vec<Piece>,
    printed: u64,
    /// For each stream, a high surrogate that was printed last and is waiting for its other half.
    halves: [Option<u16>; 2],
}

impl Console {
    pub fn give_input(&mut self, bytes: &[u8]) {
        if self.consumed > self.input.len() / 2 {
            self.input.drain(..std::mem::take(&mut self.consumed));
        }
        self.input.extend_from_slice(bytes);
    }

    pub fn close_input(&mut self) {
        self.is_closed = true;
    }

    pub fn take_output(&mut self) -> Vec<Piece> {
        std::mem::take(&mut self.output)
    }
}

impl Machine {
    /// Prints text. Anything past the output limit is dropped.
    pub fn write(&mut self, stream: Stream, units: &[u16]) {
        if units.is_empty() || self.has_printed_too_much() {
            return;
        }
        self.burn(units.len());
        let (place, console) = (self.place(), &mut self.console);
        let (units, half) = match units {
            [rest @ .., half @ 0xD800..0xDC00] => (rest, Some(*half)),
            _ => (units, None),
        };
        let earlier = std::mem::replace(&mut console.halves[stream as usize], half);
        let mut piece = console
            .output
            .pop_if(|last| (last.stream, last.place) == (stream, place))
            .unwrap_or(Piece { stream, text: String::new(), place });
        for character in char::decode_utf16(earlier.into_iter().chain(units.iter().copied())) {
            let character = character.unwrap_or('?');
            console.printed += character.len_utf8() as u64;
            if console.printed > self.settings.limits.output {
                break;
            }
            piece.text.push(character);
        }
        if !piece.text.is_empty() {
            console.output.push(piece);
        }
    }

    pub(super) fn has_printed_too_much(&self) -> bool {
        self.console.printed > self.settings.limits.output
    }

    /// The bytes of standard input that have been given and not consumed.
    pub fn input(&self) -> &[u8] {
        &self.console.input[self.console.consumed..]
    }

    pub fn consume_input(&mut self, bytes: usize) {
        self.console.consumed += bytes.min(self.input().len());
    }

    /// Whether the host has closed standard input.
    pub fn is_input_closed(&self) -> bool {
        self.console.is_closed
    }
}

//! Standard input and output.

use super::Machine;
use crate::{Piece, Stream};

/// The most bytes that a run may print to `System.err`.
const MAX_ERROR_OUTPUT: u64 = 16 << 20;

#[derive(Clone, Default)]
pub struct Console {
    input: Vec<u8>,
    consumed: usize,
    is_closed: bool,
    output: Vec<Piece>,
    /// How many bytes were printed to each stream.
    printed: [u64; 2],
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

    pub fn restart_count(&mut self) {
        self.printed = [0; 2];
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
        let (place, limit, console) = (self.place(), self.output_limit(stream), &mut self.console);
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
            console.printed[stream as usize] += character.len_utf8() as u64;
            if console.printed[stream as usize] > limit {
                break;
            }
            piece.text.push(character);
        }
        if !piece.text.is_empty() {
            console.output.push(piece);
        }
        if self.is_stepped() {
            // The debugger takes the text now, while it can still tell which statement printed it.
            self.end_step();
        }
    }

    pub(super) fn has_printed_too_much(&self) -> bool {
        [Stream::Out, Stream::Err]
            .into_iter()
            .any(|stream| self.console.printed[stream as usize] > self.output_limit(stream))
    }

    fn output_limit(&self, stream: Stream) -> u64 {
        match stream {
            Stream::Out => self.settings.limits.output,
            Stream::Err => MAX_ERROR_OUTPUT,
        }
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

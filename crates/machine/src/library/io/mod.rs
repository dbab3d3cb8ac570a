//! The natives of `java.io`: standard input and output, and files.

mod disk;

use super::lang::{bounds, search};
use crate::native::{Exception, Interrupt, Machine, Natives, Read, Ref, Result, Stream, Text};

/// How much a JDK's reader takes from a pipe at once. No other reader can then see those bytes.
const BUFFER_BYTES: usize = 8192;

/// Indexed by the constants in `InputStream.java`.
const READS: [Read; 6] =
    [Read::Line, Read::Word, Read::Integer, Read::Decimal, Read::Boolean, Read::Character];

pub fn bind(class: &str, natives: &mut Natives) {
    match class {
        "Screen" => natives.bind("send(int,String,boolean)", send),
        "Disk" => disk::bind(natives),
        "Keyboard" => {
            natives.bind("given()", |machine: &mut Machine| machine.input().len() as i32);
            natives.bind("warnOfSecondReader()", Machine::warn_of_second_reader);
            natives.bind("takeByte()", take_byte);
            natives.bind("takeBytes(byte[],int,int)", take_bytes);
            natives.bind("takeText(int)", take_text);
        }
        "BufferedReader" => {
            natives.bind("lineEnd(String,int)", |machine: &mut Machine, text: Text, from: i32| {
                search::first(machine, &text, from, |unit| matches!(unit, 0xa | 0xd))
            })
        }
        _ => {}
    }
}

fn send(machine: &mut Machine, stream: i32, text: Option<Text>, ends_line: bool) {
    let stream = match stream {
        1 => Stream::Out,
        2 => Stream::Err,
        _ => return,
    };
    machine.write(stream, &text.unwrap_or_else(|| "null".into()));
    if ends_line {
        machine.write(stream, &[b'\n'.into()]);
    }
}

/// Returns the unread input, or waits for some. The result is empty only at the end of the input.
fn await_input(machine: &Machine, wanted: Read) -> Result<&[u8]> {
    match machine.input() {
        [] if !machine.is_input_closed() => Err(Interrupt::Wait(wanted)),
        input => Ok(input),
    }
}

fn take_byte(machine: &mut Machine) -> Result<i32> {
    let Some(&byte) = await_input(machine, Read::Character)?.first() else { return Ok(-1) };
    machine.consume_input(1);
    Ok(byte.into())
}

fn take_bytes(machine: &mut Machine, array: Ref, offset: i32, count: i32) -> Result<i32> {
    let length = machine.array::<i8>(array)?.len();
    let range = bounds::counted(offset, count, length, Exception::IndexOutOfBounds)?;
    if range.is_empty() {
        return Ok(0);
    }
    let input = await_input(machine, Read::Line)?;
    let taken: Vec<i8> = input.iter().take(range.len()).map(|byte| *byte as i8).collect();
    machine.array_mut(array)?[range][..taken.len()].copy_from_slice(&taken);
    machine.consume_input(taken.len());
    Ok(if taken.is_empty() { -1 } else { taken.len() as i32 })
}

fn take_text(machine: &mut Machine, wanted: i32) -> Result<Option<String>> {
    let wanted = READS[wanted as usize];
    let input = await_input(machine, wanted)?;
    let mut bytes = &input[..input.len().min(BUFFER_BYTES)];
    if bytes.len() < input.len() || !machine.is_input_closed() {
        bytes = without_unfinished_character(bytes);
        if bytes.is_empty() {
            return Err(Interrupt::Wait(wanted));
        }
    }
    let text = String::from_utf8_lossy(bytes).into_owned();
    machine.consume_input(bytes.len());
    Ok((!text.is_empty()).then_some(text))
}

fn without_unfinished_character(bytes: &[u8]) -> &[u8] {
    let last = bytes.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
    let is_unfinished = str::from_utf8(last).is_err_and(|error| error.error_len().is_none());
    if is_unfinished { &bytes[..bytes.len() - last.len()] } else { bytes }
}

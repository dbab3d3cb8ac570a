//! The natives of `Charset`: text to bytes, and back.

use crate::native::{Machine, Natives, Ref, Result, Text};

// The constants of `Charset.java`.
const UTF_8: i32 = 0;
const ASCII: i32 = 1;

pub fn bind(natives: &mut Natives) {
    natives.bind("encode(int,String)", encode);
    natives.bind(
        "decode(int,byte[],int,int)",
        |machine: &mut Machine, charset: i32, array: Ref, from: i32, to: i32| -> Result<Text> {
            let bytes = bytes(machine, array, from, to)?;
            Ok(match charset {
                UTF_8 => decode_utf8(&bytes),
                _ => bytes
                    .iter()
                    .map(|&byte| if charset == ASCII && !byte.is_ascii() { 0xfffd } else { byte.into() })
                    .collect(),
            })
        },
    );
    natives.bind(
        "malformedLength(int,byte[],int,int)",
        |machine: &mut Machine, charset: i32, array: Ref, from: i32, to: i32| -> Result<i32> {
            let bytes = bytes(machine, array, from, to)?;
            Ok(match charset {
                UTF_8 => bytes.utf8_chunks().next().map_or(0, |chunk| chunk.invalid().len() as i32),
                _ => i32::from(charset == ASCII && !bytes.is_ascii()),
            })
        },
    );
}

/// The Java caller has already checked the range.
fn bytes(machine: &mut Machine, array: Ref, from: i32, to: i32) -> Result<Vec<u8>> {
    machine.burn((to - from) as usize);
    Ok(machine.array::<i8>(array)?[from as usize..to as usize].iter().map(|&byte| byte as u8).collect())
}

fn decode_utf8(bytes: &[u8]) -> Text {
    Text::from(&*String::from_utf8_lossy(bytes))
}

/// A character that the charset lacks becomes `?`.
fn encode(charset: i32, text: Text) -> Vec<i8> {
    if text.iter().all(|&unit| unit < 0x80) {
        return text.iter().map(|&unit| unit as i8).collect();
    }
    let text = text.to_string();
    let last = if charset == ASCII { '\x7f' } else { '\u{ff}' };
    match charset {
        UTF_8 => text.bytes().map(|byte| byte as i8).collect(),
        _ => text.chars().map(|c| if c <= last { c as i8 } else { b'?' as i8 }).collect(),
    }
}

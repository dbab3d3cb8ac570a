//! Turns the bytes of a user's file into text. Every page, pack and command reads files through this.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub struct Decoded {
    /// The text, with `\n` at the ends of its lines.
    pub text: String,
    /// Whether the file was not in Unicode, so that its encoding is a guess and its accents may be wrong.
    pub is_legacy: bool,
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark overrules the guess.
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    Decoded { text: with_plain_line_ends(&text), is_legacy: encoding.output_encoding() != encoding_rs::UTF_8 }
}

/// Changes every line ending to `\n`, as a text area does.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

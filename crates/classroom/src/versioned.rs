//! JSON that carries the version of its format, and the packed form that links and storage hold.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const COMPRESSION: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Garbled,
    /// It is in a format that a later release made.
    Newer,
}

#[derive(Serialize)]
struct Versioned<T> {
    sameseed_format: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Version {
    sameseed_format: u32,
}

/// Writes indented JSON, for a file.
pub fn write(version: u32, content: &impl Serialize) -> String {
    serde_json::to_string_pretty(&Versioned { sameseed_format: version, content }).expect("it is plain data")
}

pub fn version(json: &str) -> Result<u32, Unreadable> {
    read::<Version>(json).map(|found| found.sameseed_format)
}

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    serde_json::from_str(json).or(Err(Unreadable::Garbled))
}

/// Compresses the JSON with zlib, whose checksum reveals a damaged text, and encodes it as URL-safe Base64. Returns
/// `None` if the JSON is longer than `limit` bytes.
pub fn pack(version: u32, content: &impl Serialize, limit: usize) -> Option<String> {
    let json =
        serde_json::to_vec(&Versioned { sameseed_format: version, content }).expect("it is plain data");
    (json.len() <= limit).then(|| URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, COMPRESSION)))
}

/// Returns the JSON of a packed text, unless that is longer than `limit` bytes.
pub fn unpack(packed: &str, limit: usize) -> Result<String, Unreadable> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).or(Err(Unreadable::Garbled))?;
    let bytes = decompress_to_vec_zlib_with_limit(&bytes, limit).or(Err(Unreadable::Garbled))?;
    String::from_utf8(bytes).or(Err(Unreadable::Garbled))
}

//! JSON with a format version: an assignment in a link, a draft in a file, and a class in storage. See `docs/formats.md`.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Assignment, Comparison, Rule, rules::is_term};

const FORMAT: u32 = 1;
pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_CASES: usize = 100;
pub const MAX_STEPS: u64 = 200_000_000;
pub const MAX_RULES: usize = 50;
const COMPRESSION: u8 = 7;
const GARBLED: &str = "The link's “task” is garbled, perhaps cut short. Ask for the link again.";
const NEWER: &str = "This assignment is from a newer release. Reload to get the latest.";

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    sameseed_format: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Anything {}

pub(crate) fn write(content: &impl Serialize) -> String {
    serde_json::to_string_pretty(&Versioned { sameseed_format: FORMAT, content }).expect("it is plain data")
}

/// Reads versioned JSON. `garbled` is the message to return if the text is not in our format.
pub(crate) fn read<T: DeserializeOwned>(text: &str, garbled: &str) -> Result<T, String> {
    match serde_json::from_str::<Versioned<Anything>>(text).or(Err(garbled))?.sameseed_format {
        FORMAT => Ok(serde_json::from_str(text).or(Err(garbled))?),
        _ => Err(NEWER.into()),
    }
}

/// Packs an assignment for a link. Returns `None` if it is too large.
pub fn pack(assignment: &Assignment) -> Option<String> {
    pack_within(assignment, MAX_BYTES)
}

pub fn unpack(packed: &str) -> Result<Assignment, String> {
    let assignment = unpack_within(packed, MAX_BYTES)?;
    if could_come_from_the_form(&assignment) { Ok(assignment) } else { Err(GARBLED.into()) }
}

/// Compresses the JSON with zlib, whose checksum reveals a damaged text, and encodes it as URL-safe Base64. Returns
/// `None` if the JSON is longer than `limit` bytes.
pub fn pack_within(content: &impl Serialize, limit: usize) -> Option<String> {
    let json = serde_json::to_vec(&Versioned { sameseed_format: FORMAT, content }).expect("it is plain data");
    (json.len() <= limit).then(|| URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, COMPRESSION)))
}

pub fn unpack_within<T: DeserializeOwned>(packed: &str, limit: usize) -> Result<T, String> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).or(Err(GARBLED))?;
    let bytes = decompress_to_vec_zlib_with_limit(&bytes, limit).or(Err(GARBLED))?;
    read(str::from_utf8(&bytes).or(Err(GARBLED))?, GARBLED)
}

/// Anyone can forge a link, so we accept only the assignments that the form could have made.
fn could_come_from_the_form(assignment: &Assignment) -> bool {
    let Assignment { cases, comparison, other_order, rules, steps, .. } = assignment;
    let is_plain = |rule: &Rule| match rule {
        Rule::OpeningComment => true,
        Rule::Named(term) | Rule::Uses(term) | Rule::Avoids(term) | Rule::Once(term) => is_term(term),
    };
    (1..=MAX_CASES).contains(&cases.len())
        && cases.iter().all(|case| case.seeds.len() == 1)
        && matches!(comparison, Comparison::Exact | Comparison::Loose | Comparison::Numbers(0.0..))
        && other_order.is_none()
        && rules.len() <= MAX_RULES
        && rules.iter().all(is_plain)
        && *steps <= MAX_STEPS
}

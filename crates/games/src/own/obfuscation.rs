//! Keeps a secret in a link from being read at a glance. This is not encryption, since the link includes the
//! key.
//!
//! The format is URL-safe Base64 of the text's `hashCode()`, followed by its UTF-8 bytes XORed with a ChaCha8
//! stream seeded with that hash. The hash also detects a truncated link.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sameseed_base::hash::hash_code;

pub(super) fn encode(text: &str) -> String {
    let hash = hash_code(text);
    URL_SAFE_NO_PAD.encode([&hash.to_be_bytes()[..], &masked(text.as_bytes(), hash)].concat())
}

pub(super) fn decode(encoded: &str) -> Option<String> {
    let bytes = URL_SAFE_NO_PAD.decode(encoded).ok()?;
    let (hash, body) = bytes.split_first_chunk()?;
    let hash = i32::from_be_bytes(*hash);
    String::from_utf8(masked(body, hash)).ok().filter(|text| hash_code(text) == hash)
}

fn masked(bytes: &[u8], hash: i32) -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(hash.cast_unsigned().into());
    bytes.iter().map(|byte| byte ^ rng.next_u32() as u8).collect()
}

//! Java's hash of a string, which turns a word into a seed and names what is stored.

/// `String.hashCode()`.
pub fn hash_code(text: &str) -> i32 {
    hash_code_with(0, text)
}

/// The `hashCode()` of a string that had `hash`, once `more` is appended.
pub fn hash_code_with(hash: i32, more: &str) -> i32 {
    more.encode_utf16().fold(hash, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}

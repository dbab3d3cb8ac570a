//! Java's string hash. It turns a word into a seed, and gives storage keys and checksums.

/// `String.hashCode()`.
pub fn hash_code(text: &str) -> i32 {
    hash_code_with(0, text)
}

/// Continues a hash. If `hash` is the `hashCode()` of some string, returns that of the string with `more`
/// appended.
pub fn hash_code_with(hash: i32, more: &str) -> i32 {
    more.encode_utf16().fold(hash, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}

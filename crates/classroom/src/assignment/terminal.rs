//! The codes that colour or clear a terminal, which are not part of what a program says.

use std::{ops::Range, sync::LazyLock};

use regex_lite::Regex;

/// A control sequence, a reset, or the form feed that clears BlueJ's terminal.
static CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|c)|\x0c").expect("the pattern is valid"));

/// Much faster than the pattern, and most output has no code.
pub fn may_have_codes(text: &str) -> bool {
    text.contains(['\x1b', '\x0c'])
}

/// The byte range of each code, in order.
pub fn codes(text: &str) -> Vec<Range<usize>> {
    if !may_have_codes(text) {
        return Vec::new();
    }
    CODE.find_iter(text).map(|code| code.range()).collect()
}

pub fn without_codes(text: &str) -> String {
    let (mut plain, mut start) = (String::new(), 0);
    for code in codes(text) {
        plain += &text[start..code.start];
        start = code.end;
    }
    plain + &text[start..]
}

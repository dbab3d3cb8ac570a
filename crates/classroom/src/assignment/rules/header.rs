//! Whether a file opens with a comment block.

use std::sync::LazyLock;

use regex_lite::Regex;
use sameseed_compiler::tokens::{Open, Token, Tokens};

/// Patterns for comments that do not count, such as an IDE's template.
const NOT_A_HEADER: &str = include_str!("not-a-header.tsv");

static PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| {
    let rows = NOT_A_HEADER.lines().filter_map(|line| line.split_once('\t'));
    rows.map(|(kind, pattern)| (kind, Regex::new(pattern).expect("the patterns are valid"))).collect()
});

pub fn has_header(source: &str) -> bool {
    let kind =
        |line: &str| PATTERNS.iter().find(|(_, pattern)| pattern.is_match(line)).map(|(kind, _)| *kind);
    let lines: Vec<_> = opening_comments(source)
        .flat_map(str::lines)
        .map(|line| line.trim_matches(|c: char| c.is_whitespace() || c == '/' || c == '*'))
        .filter(|line| line.contains(char::is_alphabetic))
        .map(|line| (line, kind(line)))
        .collect();
    let has_template = lines.iter().any(|(_, kind)| *kind == Some("template"));
    lines.iter().any(|(line, kind)| kind.is_none() && !(has_template && line.starts_with('@')))
}

/// The comments before any code other than `package` and `import`, except those at the end of such a line.
fn opening_comments(source: &str) -> impl Iterator<Item = &str> {
    let (mut comments, mut is_in_import, mut has_line_code) = (Vec::new(), false, false);
    for (token, text) in Tokens::new(source.trim_start_matches('\u{feff}'), Open::Nothing) {
        match (token, text) {
            (Token::Space, _) => has_line_code &= !text.contains('\n'),
            (Token::Comment, _) if has_line_code && !text.contains('\n') => {}
            (Token::Comment, _) => comments.push(text),
            (_, "package" | "import" | ";") => (is_in_import, has_line_code) = (text != ";", true),
            _ if is_in_import => has_line_code = true,
            _ => break,
        }
    }
    comments.into_iter()
}

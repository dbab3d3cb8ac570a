//! A terminal's escape codes, which colour text or move the cursor.

/// The ways in which an escape code can start: as raw bytes, as `cmd` shows it, and as `cat -v` shows it.
const STARTS: [&str; 3] = ["\u{1b}[", "←[", "^[["];

/// The line without its codes, or `None` if it has none.
pub(super) fn without_codes(line: &str) -> Option<String> {
    let (mut plain, mut rest) = (String::new(), line);
    while let Some(c) = rest.chars().next() {
        rest = after_code(rest).unwrap_or_else(|| {
            plain.push(c);
            &rest[c.len_utf8()..]
        });
    }
    (plain.len() < line.len()).then_some(plain)
}

/// Whether a code comes right before a word. Such a code is the program's own, and not a reset or the terminal's colour
/// for typed text.
pub(super) fn colours_words(line: &str) -> bool {
    line.char_indices().any(|(at, _)| {
        after_code(&line[at..]).is_some_and(|rest| {
            let code = &line[at..line.len() - rest.len()];
            rest.starts_with(char::is_alphabetic)
                && !["[0m", "[00m", "[m"].iter().any(|reset| code.ends_with(reset))
        })
    })
}

fn after_code(text: &str) -> Option<&str> {
    let rest = STARTS.iter().find_map(|start| text.strip_prefix(start))?;
    rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';' || c == '?')
        .strip_prefix(|c: char| c.is_ascii_alphabetic())
}

//! Splits the field "Arguments" into the words of `args`, as a shell does.

const UNCLOSED: &str = "A quote in Arguments is not closed. Add the closing quote, or write \\ before a quote that is part of a word.";

/// Quotes keep a word together. Outside single quotes, a backslash makes a quote, a space or itself plain text.
pub fn split(line: &str) -> Result<Vec<String>, &'static str> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut characters = line.chars().peekable();
    while let Some(c) = characters.next() {
        match (c, quote) {
            (_, None) if c.is_whitespace() => words.extend(word.take()),
            ('"' | '\'', None) => (quote, word) = (Some(c), word.or(Some(String::new()))),
            _ if quote == Some(c) => quote = None,
            ('\\', None | Some('"')) => {
                let escaped = characters.next_if(|&next| {
                    matches!(next, '"' | '\\') || quote.is_none() && matches!(next, '\'' | ' ')
                });
                word.get_or_insert_default().push(escaped.unwrap_or(c));
            }
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    if quote.is_some() { Err(UNCLOSED) } else { Ok(words) }
}

/// A line that [`split`] turns back into these words.
pub fn join(words: &[String]) -> String {
    let quoted = |word: &String| match word.is_empty()
        || word.contains(|c: char| c.is_whitespace() || "\"'\\".contains(c))
    {
        true => format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\"")),
        false => word.clone(),
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}

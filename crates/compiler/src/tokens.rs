//! A rough tokenizer for any text. Unlike the compiler's lexer, it never fails, and can start at any line.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Space,
    Comment,
    /// A string, a character or a text block.
    Quoted,
    Number,
    Word,
    /// Any other single character.
    Symbol,
}

/// What the text so far has left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Open {
    #[default]
    Nothing,
    Comment,
    TextBlock,
}

/// An iterator over each token and its text. Together they make up the whole text.
pub struct Tokens<'a> {
    rest: &'a str,
    pub open: Open,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, open: Open) -> Self {
        Self { rest: text, open }
    }

    /// Measures the comment or text block whose content starts at `from`.
    fn enclosed(&mut self, open: Open, from: usize) -> (Token, usize) {
        let is_comment = open == Open::Comment;
        let (token, closer) = if is_comment { (Token::Comment, "*/") } else { (Token::Quoted, "\"\"\"") };
        let (bytes, mut at) = (self.rest.as_bytes(), from);
        while at < bytes.len() {
            if bytes[at..].starts_with(closer.as_bytes()) {
                self.open = Open::Nothing;
                return (token, at + closer.len());
            }
            at += if !is_comment && bytes[at] == b'\\' { 2 } else { 1 };
        }
        self.open = open;
        (token, bytes.len())
    }

    /// The length up to and including the closing quote, or else up to the end of the line.
    fn quoted(&self, quote: u8) -> usize {
        let mut is_escaped = false;
        for (at, byte) in self.rest.bytes().enumerate().skip(1) {
            match byte {
                b'\n' => return at,
                _ if byte == quote && !is_escaped => return at + 1,
                _ => is_escaped = byte == b'\\' && !is_escaped,
            }
        }
        self.rest.len()
    }

    fn span(&self, belongs: fn(u8) -> bool) -> usize {
        self.rest.bytes().position(|byte| !belongs(byte)).unwrap_or(self.rest.len())
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let (token, length) = match self.rest.as_bytes() {
            [] => return None,
            _ if self.open != Open::Nothing => self.enclosed(self.open, 0),
            [b'/', b'*', ..] => self.enclosed(Open::Comment, 2),
            [b'"', b'"', b'"', ..] => self.enclosed(Open::TextBlock, 3),
            [b'/', b'/', ..] => (Token::Comment, self.span(|byte| byte != b'\n')),
            [quote @ (b'"' | b'\''), ..] => (Token::Quoted, self.quoted(*quote)),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
                (Token::Number, self.span(|byte| is_in_word(byte) || byte == b'.'))
            }
            [first, ..] if first.is_ascii_whitespace() => {
                (Token::Space, self.span(|byte| byte.is_ascii_whitespace()))
            }
            [first, ..] if is_in_word(*first) => (Token::Word, self.span(is_in_word)),
            _ => (Token::Symbol, 1),
        };
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some((token, text))
    }
}

/// The tokens of a whole text, without its spaces and comments.
pub fn code(text: &str) -> impl Iterator<Item = (Token, &str)> {
    Tokens::new(text, Open::Nothing).filter(|(token, _)| !matches!(token, Token::Space | Token::Comment))
}

/// Every byte outside ASCII counts, so no token ends inside a character.
fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

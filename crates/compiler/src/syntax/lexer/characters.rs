//! A file's characters as Java sees them, with Unicode escapes such as `\u0041` read as what they stand for.

use sameseed_base::text::invisible_name;
use unicode_general_category::{GeneralCategory::*, get_general_category};

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub text: &'a str,
    pub position: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0 }
    }

    pub fn peek(mut self) -> Option<char> {
        self.next()
    }

    pub fn next_if(&mut self, test: impl Fn(char) -> bool) -> Option<char> {
        let mut ahead = *self;
        let next = ahead.next().filter(|&c| test(c))?;
        *self = ahead;
        Some(next)
    }

    pub fn eat(&mut self, expected: char) -> bool {
        self.next_if(|c| c == expected).is_some()
    }

    /// Quickly skips the bytes that pass `test`, which must reject a backslash and treat all non-ASCII bytes alike.
    pub fn skip_bytes(&mut self, test: impl Fn(u8) -> bool) {
        let bytes = self.text.as_bytes();
        while self.position < bytes.len() && test(bytes[self.position]) {
            self.position += 1;
        }
    }

    /// Reads an escape for half of a surrogate pair, which is no `char`.
    pub fn next_surrogate(&mut self) -> Option<u16> {
        let (unit, end) = self.escape().filter(|(unit, _)| (0xd800..0xe000).contains(unit))?;
        self.position = end;
        Some(unit)
    }

    /// The value of the Unicode escape at the current position, and where it ends.
    fn escape(&self) -> Option<(u16, usize)> {
        if !starts_escape(self.text, self.position) {
            return None;
        }
        let rest = self.text[self.position + 1..].trim_start_matches('u');
        let digits = rest.get(..4).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        Some((u16::from_str_radix(digits, 16).ok()?, self.text.len() - rest.len() + 4))
    }

    #[cold]
    fn next_unusual(&mut self) -> Option<char> {
        let Some((unit, end)) = self.escape() else {
            let next = self.text[self.position..].chars().next()?;
            self.position += next.len_utf8();
            return Some(next);
        };
        self.position = end;
        char::from_u32(unit.into()).or_else(|| {
            let pair = char::decode_utf16([unit].into_iter().chain(self.next_surrogate())).next()?;
            Some(pair.unwrap_or(char::REPLACEMENT_CHARACTER))
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        let byte = *self.text.as_bytes().get(self.position)?;
        if !byte.is_ascii() || byte == b'\\' {
            return self.next_unusual();
        }
        self.position += 1;
        Some(byte.into())
    }
}

/// Whether a Unicode escape starts here. A backslash that is itself escaped does not start one.
fn starts_escape(text: &str, position: usize) -> bool {
    let (before, rest) = text.as_bytes().split_at(position);
    rest.starts_with(b"\\u") && before.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0
}

/// Where the first `\u` without its four digits is.
pub fn find_bad_escape(text: &str) -> Option<usize> {
    let mut backslashes = text.match_indices('\\').map(|(position, _)| position);
    backslashes
        .find(|&position| starts_escape(text, position) && Reader { text, position }.escape().is_none())
}

pub fn starts_name(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphabetic() || c == '_' || c == '$';
    }
    let category = get_general_category(c);
    matches!(category, UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter)
        || matches!(category, LetterNumber | CurrencySymbol | ConnectorPunctuation)
}

pub fn continues_name(c: char) -> bool {
    starts_name(c)
        || c.is_ascii_digit()
        || is_ignorable(c)
        || !c.is_ascii() && matches!(get_general_category(c), DecimalNumber | SpacingMark | NonspacingMark)
}

/// Whether a name is the same with or without `c`.
pub fn is_ignorable(c: char) -> bool {
    matches!(c, '\0'..='\u{8}' | '\u{e}'..='\u{1b}' | '\u{7f}'..='\u{9f}')
        || !c.is_ascii() && get_general_category(c) == Format
}

/// The message and the advice for a character that starts no token.
pub fn explain_illegal(c: char) -> (String, String) {
    let code = format!("U+{:04X}", u32::from(c));
    let is_unseen = c.is_whitespace() || c.is_control() || is_ignorable(c);
    if let Some(name) = invisible_name(c).or(is_unseen.then_some(&code)) {
        return (
            format!("There is an invisible character here ({name}), which Java does not allow."),
            "It often comes with pasted text. Delete it, or type the line again, with its spaces.".into(),
        );
    }
    if let Some((name, plain)) = lookalike(c) {
        return (
            format!("`{c}` is {name}, which Java does not allow."),
            format!(
                "Type `{plain}` instead. Word processors, slides and some keyboards swap such characters."
            ),
        );
    }
    let advice = match c {
        '#' => "A comment starts with `//`.",
        '\\' => "A backslash belongs inside quotes, as in `\"\\n\"`. To divide, use `/`.",
        '`' => {
            return ("Java does not use backticks.".into(), "Remove it. Text goes in double quotes.".into());
        }
        char::REPLACEMENT_CHARACTER => "The file was not saved as UTF-8. Type the character again.",
        _ => "Remove it, or check that the text around it has both of its quotes.",
    };
    (format!("Java does not allow `{c}` outside quotes and comments."), advice.into())
}

fn lookalike(c: char) -> Option<(&'static str, String)> {
    let (name, plain) = match c {
        '“' | '”' | '„' | '″' => ("a curly quote", "\""),
        '‘' | '’' | '′' | '´' => ("a curly quote", "'"),
        '‐'..='―' | '−' => ("a long dash", "-"),
        '×' | '∗' | '·' => ("a multiplication sign", "*"),
        '÷' => ("a division sign", "/"),
        '≤' => ("a maths symbol", "<="),
        '≥' => ("a maths symbol", ">="),
        '≠' => ("a maths symbol", "!="),
        '\u{37e}' => ("a Greek question mark", ";"),
        '！'..='～' => return Some(("a full-width symbol", char::from_u32(u32::from(c) - 0xfee0)?.into())),
        _ => return None,
    };
    Some((name, plain.into()))
}

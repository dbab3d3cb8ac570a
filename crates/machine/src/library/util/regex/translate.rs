//! Translates a regular expression from Java's syntax to that of `regex-lite`.

use super::class::CharacterClass;

const MAX_DEPTH: usize = 20;
const MAX_GROUPS: usize = 50;
const MAX_SIZE: usize = 5000;
pub const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Default)]
pub struct Translation {
    pub source: String,
    /// The number of parts, with counted repetitions expanded. A search takes at most this many steps per character.
    pub size: usize,
    /// Each group's name, from group 1.
    pub groups: Vec<Option<String>>,
    /// Whether the pattern has an anchor or a word boundary.
    pub looks_around: bool,
    /// Whether the pattern has an unbounded repetition.
    pub is_open_ended: bool,
    /// Whether the translation is exact only for ASCII text.
    pub needs_ascii: bool,
    /// Whether the pattern has a `$`, which in Java also matches before a line break that ends the text.
    pub has_dollar: bool,
}

pub enum PatternError {
    /// The description and index that `PatternSyntaxException` reports.
    Syntax(&'static str, i32),
    Unsupported,
}

type Result<T> = std::result::Result<T, PatternError>;

#[derive(Clone, Copy)]
pub struct Flags {
    pub ignores_case: bool,
    pub dot_is_all: bool,
}

pub fn translate(regex: &[char], flags: Flags) -> Result<Translation> {
    let mut parser = Parser { regex, at: 0, flags, is_quoting: false, out: Translation::default() };
    parser.alternatives(0)?;
    if parser.at < regex.len() {
        return Err(parser.syntax_error("Unmatched closing ')'"));
    }
    Ok(parser.out)
}

enum Item {
    Character(char),
    Class(CharacterClass),
}

struct Parser<'a> {
    regex: &'a [char],
    at: usize,
    flags: Flags,
    /// Whether the parser is between `\Q` and `\E`.
    is_quoting: bool,
    out: Translation,
}

/// Each method that translates a part returns whether that part can match the empty string.
impl Parser<'_> {
    fn peek(&self) -> Option<char> {
        self.regex.get(self.at).copied()
    }

    fn next(&mut self) -> Option<char> {
        self.peek().inspect(|_| self.at += 1)
    }

    fn is_at(&self, text: &str) -> bool {
        self.regex[self.at..].iter().copied().take(text.len()).eq(text.chars())
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_there = self.is_at(text);
        self.at += if is_there { text.len() } else { 0 };
        is_there
    }

    fn take_while(&mut self, test: fn(&char) -> bool) -> String {
        let taken: String = self.regex[self.at..].iter().copied().take_while(test).collect();
        self.at += taken.chars().count();
        taken
    }

    /// An error at the last character read. Java counts indexes after removing `\Q` and `\E`, so an error in
    /// a pattern that has them is reported as unsupported.
    fn syntax_error(&self, description: &'static str) -> PatternError {
        self.syntax_error_at(description, self.at as i32 - 1)
    }

    fn syntax_error_at(&self, description: &'static str, index: i32) -> PatternError {
        let has_quote = self.regex.windows(2).any(|pair| pair == ['\\', 'Q']);
        if has_quote { PatternError::Unsupported } else { PatternError::Syntax(description, index) }
    }

    fn alternatives(&mut self, depth: usize) -> Result<bool> {
        let mut can_be_empty = self.sequence(depth)?;
        while self.eat("|") {
            self.out.source.push('|');
            self.out.size += 1;
            can_be_empty |= self.sequence(depth)?;
        }
        Ok(can_be_empty)
    }

    fn sequence(&mut self, depth: usize) -> Result<bool> {
        let mut can_be_empty = true;
        while let Some(c) = self.peek().filter(|c| self.is_quoting || !matches!(c, '|' | ')')) {
            let start = self.out.size;
            self.out.size += 1;
            let is_empty = if self.is_quoting { self.quoted(c) } else { self.atom(c, depth)? };
            can_be_empty &= if self.is_quoting { is_empty } else { self.repetition(start, is_empty)? };
            if self.out.size > MAX_SIZE || self.out.groups.len() > MAX_GROUPS {
                return Err(PatternError::Unsupported);
            }
        }
        Ok(can_be_empty)
    }

    fn quoted(&mut self, c: char) -> bool {
        self.at += 1;
        self.is_quoting = !self.eat(r"\E");
        self.emit(Item::Character(c))
    }

    fn atom(&mut self, c: char, depth: usize) -> Result<bool> {
        self.at += 1;
        Ok(match c {
            '(' => self.group(depth + 1)?,
            '[' => {
                let class = self.class(depth + 1)?;
                self.emit(Item::Class(class))
            }
            '.' => {
                let ends = LINE_ENDS
                    .iter()
                    .filter(|_| !self.flags.dot_is_all)
                    .map(|end| CharacterClass::range(*end, *end));
                self.emit(Item::Class(
                    ends.fold(CharacterClass::default(), CharacterClass::union).complement(),
                ))
            }
            '^' => self.anchor(r"\A"),
            '$' => self.dollar(),
            '*' => return Err(self.syntax_error("Dangling meta character '*'")),
            '+' => return Err(self.syntax_error("Dangling meta character '+'")),
            '?' => return Err(self.syntax_error("Dangling meta character '?'")),
            // Java lets a count such as `{2}` repeat the empty string.
            '{' => {
                self.at -= 1;
                true
            }
            '\\' => self.escaped_atom()?,
            c => self.emit(Item::Character(c)),
        })
    }

    fn escaped_atom(&mut self) -> Result<bool> {
        Ok(match self.next() {
            Some('A') => self.anchor(r"\A"),
            Some('z') => self.anchor(r"\z"),
            Some('Z') => self.dollar(),
            Some(c @ ('b' | 'B')) if !self.is_at("{") => {
                self.out.needs_ascii = true;
                self.anchor(if c == 'b' { r"\b" } else { r"\B" })
            }
            Some('R') if !matches!(self.peek(), Some('*' | '+' | '?' | '{')) => {
                self.out.source += r"(?:\r\n|[\n-\r\x{85}\x{2028}\x{2029}])";
                false
            }
            Some('Q') => {
                self.is_quoting = !self.eat(r"\E");
                true
            }
            Some(c) => {
                let item = self.escape(c)?;
                self.emit(item)
            }
            None => return Err(self.syntax_error_at("Unescaped trailing backslash", self.at as i32)),
        })
    }

    fn anchor(&mut self, source: &str) -> bool {
        self.out.looks_around = true;
        self.out.source += source;
        true
    }

    fn dollar(&mut self) -> bool {
        self.out.has_dollar = true;
        self.anchor(r"\z")
    }

    fn emit(&mut self, item: Item) -> bool {
        self.out.source += &self.members(item).to_string();
        false
    }

    fn members(&self, item: Item) -> CharacterClass {
        match item {
            Item::Character(c) => self.cased(CharacterClass::range(c, c)),
            Item::Class(class) => class,
        }
    }

    fn cased(&self, class: CharacterClass) -> CharacterClass {
        if self.flags.ignores_case { class.in_any_case() } else { class }
    }

    fn group(&mut self, depth: usize) -> Result<bool> {
        let outer = self.flags;
        if depth > MAX_DEPTH {
            return Err(PatternError::Unsupported);
        } else if self.eat("?<") {
            let name = self.take_while(char::is_ascii_alphanumeric);
            let is_new = !self.out.groups.iter().flatten().any(|known| *known == name);
            if !(name.starts_with(char::is_alphabetic) && is_new && self.eat(">")) {
                return Err(PatternError::Unsupported);
            }
            self.out.groups.push(Some(name));
            self.out.source += "(";
        } else if self.eat("?") {
            let flags = self.take_while(|flag| matches!(flag, 'i' | 's'));
            self.flags.ignores_case |= flags.contains('i');
            self.flags.dot_is_all |= flags.contains('s');
            match self.next() {
                Some(':') => self.out.source += "(?:",
                Some(')') if !flags.is_empty() => return Ok(true),
                _ => return Err(PatternError::Unsupported),
            }
        } else {
            self.out.groups.push(None);
            self.out.source += "(";
        }
        let can_be_empty = self.alternatives(depth)?;
        if !self.eat(")") {
            return Err(self.syntax_error_at("Unclosed group", self.at as i32));
        }
        self.out.source += ")";
        self.flags = outer;
        Ok(can_be_empty)
    }

    fn repetition(&mut self, start: usize, can_be_empty: bool) -> Result<bool> {
        let (min, max) = match self.peek() {
            Some('{') => self.counts()?,
            _ if self.eat("?") => (0, Some(1)),
            _ if self.eat("*") => (0, None),
            _ if self.eat("+") => (1, None),
            _ => return Ok(can_be_empty),
        };
        // Regex engines differ on iterations that match nothing. A following `+` would make the quantifier possessive.
        let is_optional_group =
            max == Some(1) && self.out.source.ends_with(')') && self.regex[self.at - 2] == ')';
        if can_be_empty && !is_optional_group || self.is_at("+") {
            return Err(PatternError::Unsupported);
        }
        self.out.size = start + (self.out.size - start) * usize::from(max.unwrap_or(min).max(1));
        self.out.is_open_ended |= max.is_none();
        let max = max.map_or(String::new(), |max| max.to_string());
        let laziness = if self.eat("?") { "?" } else { "" };
        self.out.source += &format!("{{{min},{max}}}{laziness}");
        Ok(can_be_empty || min == 0)
    }

    fn counts(&mut self) -> Result<(u16, Option<u16>)> {
        self.at += 1;
        let min = self.take_while(char::is_ascii_digit);
        if min.is_empty() {
            return Err(self.syntax_error_at("Illegal repetition", self.at as i32));
        }
        let max = if self.eat(",") { self.take_while(char::is_ascii_digit) } else { min.clone() };
        if !self.eat("}") {
            return Err(self.syntax_error_at("Unclosed counted closure", self.at as i32));
        }
        match (min.parse(), max.parse()) {
            (Ok(min), Ok(max)) if max < min => Err(self.syntax_error("Illegal repetition range")),
            (Ok(min), Ok(max)) => Ok((min, Some(max))),
            (Ok(min), _) if max.is_empty() => Ok((min, None)),
            _ => Err(PatternError::Unsupported),
        }
    }

    /// Parses a character class, after its `[`.
    fn class(&mut self, depth: usize) -> Result<CharacterClass> {
        if depth > MAX_DEPTH {
            return Err(PatternError::Unsupported);
        }
        let is_negated = self.eat("^");
        let mut class = self.class_part(depth)?;
        while !self.eat("]") {
            if self.eat("&&[") {
                class = class.intersection(self.class(depth + 1)?);
                if !self.is_at("]") {
                    return Err(PatternError::Unsupported);
                }
            } else {
                class = class.union(self.class_part(depth)?);
            }
        }
        Ok(if is_negated { class.complement() } else { class })
    }

    fn class_part(&mut self, depth: usize) -> Result<CharacterClass> {
        if self.is_at("&&") {
            return Err(PatternError::Unsupported);
        }
        if self.eat("[") {
            return self.class(depth + 1);
        }
        match self.class_item()? {
            Item::Character(first) if !self.is_at("-]") && !self.is_at("-[") && self.eat("-") => {
                match self.peek().map(|_| self.class_item()).transpose()? {
                    Some(Item::Character(last)) if first <= last => {
                        Ok(self.cased(CharacterClass::range(first, last)))
                    }
                    Some(Item::Character(_)) => Err(self.syntax_error("Illegal character range")),
                    _ => Err(PatternError::Unsupported),
                }
            }
            item => Ok(self.members(item)),
        }
    }

    fn class_item(&mut self) -> Result<Item> {
        match self.next() {
            Some('\\') => self.next().map_or(Err(PatternError::Unsupported), |c| self.escape(c)),
            Some(c) => Ok(Item::Character(c)),
            None => Err(self.syntax_error("Unclosed character class")),
        }
    }

    /// Parses an escape. `c` is the character after the backslash.
    fn escape(&mut self, c: char) -> Result<Item> {
        let class = match c.to_ascii_lowercase() {
            'd' => CharacterClass::of("09"),
            's' => CharacterClass::of("\t\r  "),
            'w' => CharacterClass::of("09AZ__az"),
            'p' => self.property()?,
            _ => return self.escaped_character(c).map(Item::Character),
        };
        Ok(Item::Class(if c.is_ascii_uppercase() { class.complement() } else { class }))
    }

    fn escaped_character(&mut self, c: char) -> Result<char> {
        match c {
            't' => Ok('\t'),
            'n' => Ok('\n'),
            'r' => Ok('\r'),
            'f' => Ok('\x0c'),
            'a' => Ok('\x07'),
            'e' => Ok('\x1b'),
            'x' | 'u' => {
                let mut digits = (0..if c == 'x' { 2 } else { 4 }).map(|_| self.next()?.to_digit(16));
                let value = digits.try_fold(0, |value, digit| Some(16 * value + digit?));
                value.and_then(char::from_u32).ok_or(PatternError::Unsupported)
            }
            _ if "CEFIJKLMOTUYgijlmoqy".contains(c) => {
                Err(self.syntax_error("Illegal/unsupported escape sequence"))
            }
            _ if c.is_ascii_alphanumeric() => Err(PatternError::Unsupported),
            _ => Ok(c),
        }
    }

    /// Parses a property, after its `\p`.
    fn property(&mut self) -> Result<CharacterClass> {
        let name = if self.eat("{") {
            self.take_while(|c| *c != '}')
        } else {
            return Err(PatternError::Unsupported);
        };
        // Only the ASCII members of the Unicode classes are listed below.
        self.out.needs_ascii |= name.len() < 3 || name.starts_with("Is") || name.starts_with("java");
        let ends = match name.as_str() {
            "Alpha" | "L" | "IsAlphabetic" | "IsLetter" | "javaLetter" => "AZaz",
            "Lower" | "Ll" | "javaLowerCase" => "az",
            "Upper" | "Lu" | "javaUpperCase" => "AZ",
            "Digit" | "N" | "Nd" | "IsDigit" | "javaDigit" => "09",
            "Alnum" => "09AZaz",
            "XDigit" => "09AFaf",
            "Punct" => "!/:@[`{~",
            "P" => "!#%*,/:;?@[]__{{}}",
            "Space" => "\t\r  ",
            "Blank" => "\t\t  ",
            "javaWhitespace" => "\t\r\x1c ",
            "ASCII" => "\0\x7f",
            "Graph" => "!~",
            "Print" => " ~",
            _ => return Err(PatternError::Unsupported),
        };
        if self.eat("}") { Ok(self.cased(CharacterClass::of(ends))) } else { Err(PatternError::Unsupported) }
    }
}

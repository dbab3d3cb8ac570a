//! Parses a regular expression in Java's syntax.

use super::set::{Case, LINE_ENDS, Set};

const MAX_DEPTH: usize = 20;
const MAX_GROUPS: usize = 50;

// The flags of `Pattern`.
pub const CASE_INSENSITIVE: i32 = 2;
pub const COMMENTS: i32 = 4;
pub const MULTILINE: i32 = 8;
pub const LITERAL: i32 = 16;
pub const DOTALL: i32 = 32;
pub const UNICODE_CASE: i32 = 64;

pub enum Node {
    Set(Set),
    Anchor(Anchor),
    Sequence(Vec<Node>),
    Choice(Vec<Node>),
    Capture(usize, Box<Node>),
    BackReference(usize, Case),
    Repeat {
        node: Box<Node>,
        min: u32,
        max: Option<u32>,
        is_greedy: bool,
    },
    /// Once it has matched, no other way of matching it is tried.
    Atomic(Box<Node>),
    Look {
        node: Box<Node>,
        is_behind: bool,
        is_negated: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    End,
    /// The end, or just before a line break that ends the text.
    LastLineEnd,
    LineStart,
    LineEnd,
    WordEdge,
    NoWordEdge,
}

pub enum PatternError {
    /// The description and index that `PatternSyntaxException` reports.
    Syntax(&'static str, i32),
    Unsupported,
}

type Result<T> = std::result::Result<T, PatternError>;

/// Returns the tree, and each group's name from group 1.
pub fn parse(regex: &[char], flags: i32) -> Result<(Node, Vec<Option<String>>)> {
    let mut parser = Parser { regex, at: 0, flags, is_quoting: false, groups: Vec::new() };
    if flags & LITERAL != 0 {
        return Ok((Node::Sequence(regex.iter().map(|&c| parser.literal(c.into())).collect()), Vec::new()));
    }
    let node = parser.alternatives(0)?;
    if parser.at < regex.len() {
        return Err(parser.syntax_error("Unmatched closing ')'"));
    }
    Ok((node, parser.groups))
}

enum Item {
    Character(u32),
    Set(Set),
}

struct Parser<'a> {
    regex: &'a [char],
    at: usize,
    flags: i32,
    /// Whether the parser is between `\Q` and `\E`.
    is_quoting: bool,
    groups: Vec<Option<String>>,
}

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

    fn has(&self, flag: i32) -> bool {
        self.flags & flag != 0
    }

    fn case(&self) -> Case {
        match (self.has(CASE_INSENSITIVE), self.has(UNICODE_CASE)) {
            (false, _) => Case::Exact,
            (true, false) => Case::IgnoredInAscii,
            (true, true) => Case::Ignored,
        }
    }

    /// With `COMMENTS`, white space and comments count for nothing.
    fn skip_comments(&mut self) {
        while self.has(COMMENTS) && !self.is_quoting {
            match self.peek() {
                Some('\t'..='\r' | ' ') => self.at += 1,
                Some('#') => _ = self.take_while(|c| !matches!(c, '\n' | '\r')),
                _ => break,
            }
        }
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

    fn alternatives(&mut self, depth: usize) -> Result<Node> {
        let mut choices = vec![self.sequence(depth)?];
        while self.eat("|") {
            choices.push(self.sequence(depth)?);
        }
        Ok(if choices.len() == 1 { choices.remove(0) } else { Node::Choice(choices) })
    }

    fn sequence(&mut self, depth: usize) -> Result<Node> {
        let mut nodes = Vec::new();
        self.skip_comments();
        while let Some(c) = self.peek().filter(|c| self.is_quoting || !matches!(c, '|' | ')')) {
            self.at += 1;
            let node = if self.is_quoting {
                self.is_quoting = !self.eat(r"\E");
                self.literal(c.into())
            } else {
                self.atom(c, depth)?
            };
            self.skip_comments();
            nodes.push(if self.is_quoting { node } else { self.repetition(node)? });
            self.skip_comments();
        }
        Ok(if nodes.len() == 1 { nodes.remove(0) } else { Node::Sequence(nodes) })
    }

    fn literal(&self, point: u32) -> Node {
        Node::Set(self.members(Item::Character(point)))
    }

    fn members(&self, item: Item) -> Set {
        match item {
            Item::Character(point) => Set::Range(point, point, self.case()),
            Item::Set(set) => set,
        }
    }

    /// Parses what starts with `c`, which has been read.
    fn atom(&mut self, c: char, depth: usize) -> Result<Node> {
        Ok(match c {
            '(' => self.group(depth + 1)?,
            '[' => Node::Set(self.class(depth + 1)?),
            '.' => Node::Set(Set::of(if self.has(DOTALL) { "" } else { LINE_ENDS }).complement()),
            '^' => Node::Anchor(if self.has(MULTILINE) { Anchor::LineStart } else { Anchor::Start }),
            '$' => Node::Anchor(if self.has(MULTILINE) { Anchor::LineEnd } else { Anchor::LastLineEnd }),
            '*' => return Err(self.syntax_error("Dangling meta character '*'")),
            '+' => return Err(self.syntax_error("Dangling meta character '+'")),
            '?' => return Err(self.syntax_error("Dangling meta character '?'")),
            // Java lets a count such as `{2}` repeat the empty string.
            '{' => {
                self.at -= 1;
                Node::Sequence(Vec::new())
            }
            '\\' => self.escaped_atom()?,
            c => self.literal(c.into()),
        })
    }

    fn escaped_atom(&mut self) -> Result<Node> {
        Ok(match self.next() {
            Some('A') => Node::Anchor(Anchor::Start),
            Some('z') => Node::Anchor(Anchor::End),
            Some('Z') => Node::Anchor(Anchor::LastLineEnd),
            Some('b') if !self.is_at("{") => Node::Anchor(Anchor::WordEdge),
            Some('B') => Node::Anchor(Anchor::NoWordEdge),
            Some('R') => {
                let pair = Node::Sequence(vec![self.literal(0xd), self.literal(0xa)]);
                let choice = Node::Choice(vec![pair, Node::Set(vertical_space())]);
                // A JDK does not go back into a repeated `\R`.
                if matches!(self.peek(), Some('*' | '+' | '{')) {
                    Node::Atomic(Box::new(choice))
                } else {
                    choice
                }
            }
            Some('Q') => {
                self.is_quoting = !self.eat(r"\E");
                Node::Sequence(Vec::new())
            }
            Some(first @ '1'..='9') => self.back_reference(first),
            Some('k') if self.eat("<") => {
                let name = Some(self.take_while(char::is_ascii_alphanumeric));
                let index = self.groups.iter().position(|known| *known == name).filter(|_| self.eat(">"));
                Node::BackReference(index.ok_or(PatternError::Unsupported)? + 1, self.case())
            }
            Some(c) => {
                let item = self.escape(c)?;
                Node::Set(self.members(item))
            }
            None => return Err(self.syntax_error_at("Unescaped trailing backslash", self.at as i32)),
        })
    }

    /// A further digit belongs to the number only if there is already a group with that number.
    fn back_reference(&mut self, first: char) -> Node {
        let mut number = first as usize - '0' as usize;
        while let Some(longer) =
            self.peek().and_then(|c| c.to_digit(10)).map(|digit| 10 * number + digit as usize)
            && longer <= self.groups.len()
        {
            (number, self.at) = (longer, self.at + 1);
        }
        Node::BackReference(number, self.case())
    }

    fn group(&mut self, depth: usize) -> Result<Node> {
        if depth > MAX_DEPTH || self.groups.len() >= MAX_GROUPS {
            return Err(PatternError::Unsupported);
        }
        let outer = self.flags;
        let start = ["?=", "?!", "?<=", "?<!", "?>", "?<", "?"].into_iter().find(|start| self.eat(start));
        match start {
            None => self.groups.push(None),
            Some("?<") => self.group_name()?,
            Some("?") if self.inline_flags()? => return Ok(Node::Sequence(Vec::new())),
            _ => {}
        }
        let number = self.groups.len();
        let node = Box::new(self.alternatives(depth)?);
        if !self.eat(")") {
            return Err(self.syntax_error_at("Unclosed group", self.at as i32));
        }
        self.flags = outer;
        Ok(match start {
            None | Some("?<") => Node::Capture(number, node),
            Some("?") => *node,
            Some("?>") => Node::Atomic(node),
            Some(look) => Node::Look { node, is_behind: look.contains('<'), is_negated: look.contains('!') },
        })
    }

    fn group_name(&mut self) -> Result<()> {
        let name = self.take_while(char::is_ascii_alphanumeric);
        let is_new = !self.groups.iter().flatten().any(|known| *known == name);
        if !(name.starts_with(char::is_alphabetic) && is_new && self.eat(">")) {
            return Err(PatternError::Unsupported);
        }
        self.groups.push(Some(name));
        Ok(())
    }

    /// Parses the flags of `(?i)` or `(?i:…)`, and returns whether they are the whole group.
    fn inline_flags(&mut self) -> Result<bool> {
        let mut turns_on = true;
        loop {
            let flag = match self.next() {
                Some('i') => CASE_INSENSITIVE,
                Some('m') => MULTILINE,
                Some('s') => DOTALL,
                Some('u') => UNICODE_CASE,
                Some('x') => COMMENTS,
                Some('-') if turns_on => {
                    turns_on = false;
                    continue;
                }
                Some(':') => return Ok(false),
                Some(')') if !matches!(self.peek(), Some('*' | '+' | '?' | '{')) => return Ok(true),
                _ => return Err(PatternError::Unsupported),
            };
            self.flags = if turns_on { self.flags | flag } else { self.flags & !flag };
        }
    }

    fn repetition(&mut self, node: Node) -> Result<Node> {
        let (min, max) = match self.peek() {
            Some('{') => self.counts()?,
            _ if self.eat("?") => (0, Some(1)),
            _ if self.eat("*") => (0, None),
            _ if self.eat("+") => (1, None),
            _ => return Ok(node),
        };
        let is_possessive = self.eat("+");
        let repeat =
            Node::Repeat { node: Box::new(node), min, max, is_greedy: is_possessive || !self.eat("?") };
        Ok(if is_possessive { Node::Atomic(Box::new(repeat)) } else { repeat })
    }

    fn counts(&mut self) -> Result<(u32, Option<u32>)> {
        self.at += 1;
        let min = self.take_while(char::is_ascii_digit);
        if min.is_empty() {
            return Err(self.syntax_error_at("Illegal repetition", self.at as i32));
        }
        let max = if self.eat(",") { self.take_while(char::is_ascii_digit) } else { min.clone() };
        if !self.eat("}") {
            return Err(self.syntax_error_at("Unclosed counted closure", self.at as i32));
        }
        match (min.parse::<i32>(), max.parse::<i32>()) {
            (Ok(min), Ok(max)) if max < min => Err(self.syntax_error("Illegal repetition range")),
            (Ok(min), Ok(max)) => Ok((min as u32, Some(max as u32))),
            (Ok(min), _) if max.is_empty() => Ok((min as u32, None)),
            _ => Err(PatternError::Unsupported),
        }
    }

    /// Parses a character class, after its `[`.
    fn class(&mut self, depth: usize) -> Result<Set> {
        if depth > MAX_DEPTH {
            return Err(PatternError::Unsupported);
        }
        let is_negated = self.eat("^");
        let (mut required, mut parts) = (Vec::new(), vec![self.class_part(depth)?]);
        while !self.eat("]") {
            if self.eat("&&") {
                required.push(Set::Any(std::mem::take(&mut parts)));
                if self.is_at("]") || self.is_at("&") {
                    return Err(PatternError::Unsupported);
                }
            }
            parts.push(self.class_part(depth)?);
        }
        required.push(Set::Any(parts));
        let set = if required.len() == 1 { required.remove(0) } else { Set::All(required) };
        Ok(if is_negated { set.complement() } else { set })
    }

    fn class_part(&mut self, depth: usize) -> Result<Set> {
        if self.is_at("&&") || self.has(COMMENTS) && matches!(self.peek(), Some('\t'..='\r' | ' ' | '#')) {
            return Err(PatternError::Unsupported);
        }
        if self.eat("[") {
            return self.class(depth + 1);
        }
        match self.class_item()? {
            Item::Character(first) if !self.is_at("-]") && !self.is_at("-[") && self.eat("-") => {
                match self.peek().map(|_| self.class_item()).transpose()? {
                    Some(Item::Character(last)) if first <= last => Ok(Set::Range(first, last, self.case())),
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
            Some(c) => Ok(Item::Character(c.into())),
            None => Err(self.syntax_error("Unclosed character class")),
        }
    }

    /// Parses an escape. `c` is the character after the backslash.
    fn escape(&mut self, c: char) -> Result<Item> {
        let set = match c.to_ascii_lowercase() {
            'd' => Set::of("09"),
            's' => Set::of("\t\r  "),
            'w' => Set::of("09AZ__az"),
            'h' => Set::Any(vec![Set::of("\t\t\u{180e}\u{180e}"), Set::Category("Zs")]),
            'v' => vertical_space(),
            'p' => self.property()?,
            _ => return self.escaped_character(c).map(|c| Item::Character(c.into())),
        };
        Ok(Item::Set(if c.is_ascii_uppercase() { set.complement() } else { set }))
    }

    fn escaped_character(&mut self, c: char) -> Result<char> {
        let value = match c {
            't' => return Ok('\t'),
            'n' => return Ok('\n'),
            'r' => return Ok('\r'),
            'f' => return Ok('\x0c'),
            'a' => return Ok('\x07'),
            'e' => return Ok('\x1b'),
            'x' if self.eat("{") => u32::from_str_radix(&self.take_while(char::is_ascii_hexdigit), 16)
                .ok()
                .filter(|_| self.eat("}")),
            'x' | 'u' => {
                let mut digits = (0..if c == 'x' { 2 } else { 4 }).map(|_| self.next()?.to_digit(16));
                digits.try_fold(0, |value, digit| Some(16 * value + digit?))
            }
            '0' => u32::from_str_radix(&self.take_while(|c| c.is_digit(8)), 8)
                .ok()
                .filter(|&value| value < 0o100),
            _ if "CEFIJKLMOTUYgijlmoqy".contains(c) => {
                return Err(self.syntax_error("Illegal/unsupported escape sequence"));
            }
            _ if c.is_ascii_alphanumeric() => None,
            _ => return Ok(c),
        };
        value.and_then(char::from_u32).ok_or(PatternError::Unsupported)
    }

    /// Parses a property, after its `\p`.
    fn property(&mut self) -> Result<Set> {
        let name = match self.next() {
            Some('{') => Some(self.take_while(|c| *c != '}')).filter(|_| self.eat("}")),
            letter => letter.map(String::from),
        };
        name.and_then(|name| Set::named(&name, self.case())).ok_or(PatternError::Unsupported)
    }
}

fn vertical_space() -> Set {
    Set::of("\n\r\u{85}\u{85}\u{2028}\u{2029}")
}

//! Highlights source line by line. After an edit, it redoes only the lines that changed.

use sameseed_compiler::tokens::{Open, Token, Tokens};

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class continue default do double else \
                        enum extends false final finally float for if implements import instanceof int interface \
                        long native new null package permits private protected public record return sealed short \
                        static super switch synchronized this throw throws transient true try var void volatile \
                        while yield";
/// A longer line is not highlighted. It is probably data, and would need an element for each of its tokens.
const MAX_COLOURED_LINE: usize = 500;

/// A line as pieces of text, each after its CSS class. The class is empty for plain text.
pub type Line<'a> = Vec<(&'static str, &'a str)>;

/// Remembers the lines that are shown, each with the comment or text block that is open at its start.
#[derive(Default)]
pub struct Highlighter(Vec<(Open, String)>);

/// At index `at`, `removed` lines are replaced by the `added` ones.
#[derive(Debug, PartialEq, Eq)]
pub struct LineChange<'a> {
    pub at: usize,
    pub removed: usize,
    pub added: Vec<Line<'a>>,
}

impl Highlighter {
    pub fn update<'a>(&mut self, text: &'a str) -> LineChange<'a> {
        let (mut lines, mut open) = (Vec::new(), Open::Nothing);
        for line in text.split('\n') {
            lines.push((open, line));
            let mut tokens = Tokens::new(line, open);
            tokens.by_ref().for_each(drop);
            open = tokens.open;
        }

        let is_same = |(old, new): &(&(Open, String), &(Open, &str))| old.0 == new.0 && old.1 == new.1;
        let at = self.0.iter().zip(&lines).take_while(is_same).count();
        let kept = self.0[at..].iter().rev().zip(lines[at..].iter().rev()).take_while(is_same).count();
        let (removed, added) = (self.0.len() - kept - at, &lines[at..lines.len() - kept]);

        let mut end = self.0.split_off(at + removed);
        self.0.truncate(at);
        let mut change = LineChange { at, removed, added: Vec::new() };
        for &(open, line) in added {
            self.0.push((open, line.into()));
            change.added.push(coloured(line, open));
        }
        self.0.append(&mut end);
        change
    }
}

fn coloured(line: &str, open: Open) -> Line<'_> {
    if line.len() > MAX_COLOURED_LINE {
        return vec![("", line)];
    }
    let (mut stretches, mut end) = (Line::new(), 0);
    for (token, text) in Tokens::new(line, open) {
        let class = class_of(token, text);
        end += text.len();
        match stretches.last_mut() {
            Some((last, before)) if *last == class => *before = &line[end - text.len() - before.len()..end],
            _ => stretches.push((class, text)),
        }
    }
    stretches
}

fn class_of(token: Token, text: &str) -> &'static str {
    match token {
        Token::Comment => "comment",
        Token::Quoted => "quoted",
        Token::Number => "number",
        Token::Word if text.as_bytes()[0].is_ascii_uppercase() => "type",
        Token::Word if KEYWORDS.split(' ').any(|keyword| keyword == text) => "keyword",
        Token::Word | Token::Space | Token::Symbol => "",
    }
}

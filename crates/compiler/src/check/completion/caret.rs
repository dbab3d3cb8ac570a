//! Finishes the statement at the caret, so that it can be parsed and checked.
//!
//! The word at the caret becomes a call of [`MARKER`], which is valid both as a statement and as an expression.

use crate::{
    model::Primitive,
    syntax::is_keyword,
    tokens::{Open, Token, Tokens},
};

pub const MARKER: &str = "$caret$";

/// A token that is neither a space nor a comment, with its byte offset.
type Lexeme<'a> = (usize, Token, &'a str);

/// A bracket that the statement has left open.
#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Round,
    /// The heading of a `for`, with the number of semicolons that it still needs.
    For(usize),
    Square,
    ArrayItems,
}

pub struct Caret<'a> {
    text: &'a str,
    /// Where the word at the caret starts and ends.
    start: usize,
    end: usize,
    /// The tokens of the statement before that word.
    statement: Vec<Lexeme<'a>>,
    open: Vec<Bracket>,
}

impl<'a> Caret<'a> {
    /// Returns `None` in a comment or a literal, and where a new name is being declared.
    pub fn at(text: &'a str, offset: usize) -> Option<Self> {
        let (before, after) = text.split_at_checked(offset)?;
        let start = match Tokens::new(before, Open::Nothing).last() {
            Some((Token::Comment | Token::Quoted | Token::Number, _)) => return None,
            Some((Token::Word, word)) => offset - word.len(),
            _ => offset,
        };
        let rest_of_word =
            Tokens::new(after, Open::Nothing).next().filter(|&(token, _)| token == Token::Word);
        let end = offset + rest_of_word.map_or(0, |(_, word)| word.len());
        let (mut statement, mut open, mut outer) = (Vec::<Lexeme>::new(), Vec::new(), Vec::new());
        for lexeme @ (_, _, part) in lexemes(&text[..start]) {
            let previous = statement.last().map_or("", |last| last.2);
            match (part, open.last_mut()) {
                ("(", _) => open.push(if previous == "for" { Bracket::For(2) } else { Bracket::Round }),
                ("[", _) => open.push(Bracket::Square),
                ("{", last) if matches!(previous, "=" | "]") || last == Some(&mut Bracket::ArrayItems) => {
                    open.push(Bracket::ArrayItems);
                }
                (")" | "]", _) | ("}", Some(Bracket::ArrayItems)) => _ = open.pop(),
                (";", Some(Bracket::For(needed))) => *needed = needed.saturating_sub(1),
                (":", Some(Bracket::For(needed @ 2))) => *needed = 0,
                ("{", _) => {
                    outer.push((std::mem::take(&mut statement), std::mem::take(&mut open)));
                    continue;
                }
                ("}", _) => {
                    // A statement goes on after a block only if the block is inside its brackets, as a lambda's is.
                    (statement, open) = outer.pop().filter(|(_, open)| !open.is_empty()).unwrap_or_default();
                    continue;
                }
                (";", _) => {
                    (statement, open) = Default::default();
                    continue;
                }
                _ => {}
            }
            statement.push(lexeme);
        }
        Some(Self { text, start, end, statement, open }).filter(|caret| !caret.follows_type())
    }

    pub fn follows(&self, word: &str) -> bool {
        self.statement.last().is_some_and(|last| last.2 == word)
    }

    /// What an `import` has named so far, such as `java.util.`.
    pub fn import_path(&self) -> Option<String> {
        let (first, rest) = self.statement.split_first()?;
        (first.2 == "import")
            .then(|| rest.iter().map(|part| part.2).filter(|&word| word != "static").collect())
    }

    /// The file with the statement cut at the caret and closed. It keeps what the statement has declared, such as a
    /// lambda's parameters.
    pub fn with_statement_closed(&self) -> String {
        let closer = |bracket: &Bracket| match *bracket {
            Bracket::Round => ")".into(),
            Bracket::For(needed) => ";".repeat(needed) + ")",
            Bracket::Square => "]".into(),
            Bracket::ArrayItems => "}".into(),
        };
        let closers: String = self.open.iter().rev().map(closer).collect();
        self.replacing_statement(&format!(
            "{}{MARKER}(){closers};",
            &self.text[self.offset_of(0)..self.start]
        ))
    }

    /// The file with only what is before the caret's dot left of the statement. This is valid between members too.
    pub fn with_statement_dropped(&self) -> String {
        let receiver = &self.text[self.offset_of(self.receiver_start())..self.start];
        self.replacing_statement(&format!("Object {MARKER}value = {receiver}{MARKER}();"))
    }

    fn offset_of(&self, index: usize) -> usize {
        self.statement.get(index).map_or(self.start, |lexeme| lexeme.0)
    }

    /// The new statement has its own lines, because a repair drops whole lines.
    fn replacing_statement(&self, new: &str) -> String {
        format!("{}\n{new}\n{}", &self.text[..self.offset_of(0)], &self.text[self.statement_end()..])
    }

    fn statement_end(&self) -> usize {
        let (mut open, mut at) = (self.open.clone(), self.end);
        for (token, part) in Tokens::new(&self.text[self.end..], Open::Nothing) {
            match (part, open.last()) {
                ("(" | "[", _) => open.push(Bracket::Round),
                ("{", Some(Bracket::ArrayItems)) => open.push(Bracket::ArrayItems),
                (")" | "]", _) | ("}", Some(Bracket::ArrayItems)) => _ = open.pop(),
                (";", Some(Bracket::For(_))) => {}
                (";", _) => return at + 1,
                ("{" | "}", _) => break,
                (_, None) if token == Token::Space && part.contains('\n') => break,
                _ => {}
            }
            at += part.len();
        }
        at
    }

    /// The index in the statement at which a chain such as `names.get(0).` starts.
    fn receiver_start(&self) -> usize {
        let (mut start, mut depth) = (self.statement.len(), 0);
        while let Some(&(_, token, part)) = start.checked_sub(1).map(|index| &self.statement[index]) {
            let next = self.statement.get(start).map_or("", |lexeme| lexeme.2);
            let is_operand = token == Token::Quoted || token == Token::Word && !is_statement_word(part);
            match part {
                ")" | "]" if depth > 0 || matches!(next, "." | "[") => depth += 1,
                "(" | "[" if depth > 0 => depth -= 1,
                "." => {}
                "new" if !next.is_empty() => {}
                _ if depth > 0 || is_operand && matches!(next, "." | "(" | "[") => {}
                _ => break,
            }
            start -= 1;
        }
        start
    }

    /// Whether the caret's word comes straight after a type on the same line, and so is a new name.
    fn follows_type(&self) -> bool {
        let Some((&(at, token, last), rest)) = self.statement.split_last() else { return false };
        if self.text[at..self.start].contains('\n') {
            return false;
        }
        match last {
            "]" | "void" | "class" | "interface" | "enum" => true,
            ">" => {
                let is_in_type = |lexeme: &&Lexeme| lexeme.1 == Token::Word || ",.?[]>".contains(lexeme.2);
                let mut before = rest.iter().rev().skip_while(is_in_type).map(|lexeme| lexeme.2);
                before.next() == Some("<")
                    && before.next().is_some_and(|name| name.starts_with(char::is_uppercase))
            }
            _ => {
                token == Token::Word && !is_keyword(last) && last != "yield"
                    || Primitive::ALL.iter().any(|primitive| primitive.name() == last)
            }
        }
    }
}

fn is_statement_word(word: &str) -> bool {
    is_keyword(word) && !matches!(word, "this" | "super")
}

fn lexemes(text: &str) -> impl Iterator<Item = Lexeme<'_>> {
    let mut end = 0;
    Tokens::new(text, Open::Nothing).filter_map(move |(token, part)| {
        end += part.len();
        (!matches!(token, Token::Space | Token::Comment)).then_some((end - part.len(), token, part))
    })
}

//! Finds, from a file's indentation, where a brace is missing or is one too many.
//!
//! A missing brace makes each `}` around it close the block inside its own, and a surplus one the block outside.
//! So the search starts at the outermost block, and goes inwards for as long as the braces are out of step.

use super::token::{Kind, Token};

pub struct Hint {
    /// The line where the mistake seems to be.
    pub line: u32,
    pub advice: String,
}

/// Returns `None` if the braces are balanced.
pub fn hint(text: &str, tokens: &[Token]) -> Option<Hint> {
    // Editors differ on the width of a tab.
    let layout = [4, 8, 2]
        .map(|tab| Layout::new(text, tokens, tab))
        .into_iter()
        .min_by_key(Layout::misindented_blocks)?;
    match (layout.stray, layout.blocks.iter().rposition(|block| block.close.is_none())) {
        (Some(stray), _) => Some(layout.surplus(stray)),
        (None, Some(unclosed)) => Some(layout.missing(unclosed)),
        (None, None) => None,
    }
}

struct Block {
    /// The indices of its braces among the tokens.
    open: usize,
    close: Option<usize>,
    /// The indentation of the line where its heading starts.
    indentation: usize,
    children: Vec<usize>,
}

struct Layout<'a> {
    tokens: &'a [Token],
    /// The indentation of each token that starts a line.
    indentations: Vec<Option<usize>>,
    /// The blocks before `stray`, in the order that they open.
    blocks: Vec<Block>,
    outermost: Vec<usize>,
    /// The first `}` with nothing to close.
    stray: Option<usize>,
}

impl<'a> Layout<'a> {
    fn new(text: &str, tokens: &'a [Token], tab: usize) -> Self {
        let indentation = |(index, token): (usize, &Token)| {
            let starts_line = index == 0 || tokens[index - 1].line != token.line;
            let line = || text[..token.start as usize].rsplit(['\n', '\r']).next().unwrap_or("");
            let advance = |column, c| if c == '\t' { (column / tab + 1) * tab } else { column + 1 };
            starts_line.then(|| line().chars().take_while(|c| c.is_whitespace()).fold(0, advance))
        };
        let indentations = tokens.iter().enumerate().map(indentation).collect();
        let mut layout =
            Self { tokens, indentations, blocks: Vec::new(), outermost: Vec::new(), stray: None };
        layout.pair_braces();
        layout
    }

    fn pair_braces(&mut self) {
        let (mut open, mut parentheses) = (Vec::<usize>::new(), Vec::new());
        let mut indentation = 0;
        for (index, token) in self.tokens.iter().enumerate() {
            indentation = self.indentations[index].unwrap_or(indentation);
            match token.kind {
                Kind::OpenParen => parentheses.push(indentation),
                Kind::CloseParen => indentation = parentheses.pop().unwrap_or(indentation),
                Kind::OpenBrace => {
                    let block = self.blocks.len();
                    open.last()
                        .map_or(&mut self.outermost, |&parent| &mut self.blocks[parent].children)
                        .push(block);
                    self.blocks.push(Block { open: index, close: None, indentation, children: Vec::new() });
                    open.push(block);
                }
                Kind::CloseBrace => match open.pop() {
                    Some(block) => self.blocks[block].close = Some(index),
                    None => return self.stray = Some(index),
                },
                _ => {}
            }
        }
    }

    /// How many blocks have unindented contents, or a `}` that is not level with their heading.
    fn misindented_blocks(&self) -> usize {
        let is_flat =
            |block: &Block| self.indentations[block.open + 1].is_some_and(|it| it <= block.indentation);
        self.blocks.iter().filter(|block| is_flat(block) || self.misplaced_close(block).is_some()).count()
    }

    /// The indentation of the `}` of `block`, if it differs from that of the heading.
    fn misplaced_close(&self, block: &Block) -> Option<usize> {
        self.indentations[block.close?].filter(|&indentation| indentation != block.indentation)
    }

    fn all(&self, blocks: &'a [usize]) -> impl DoubleEndedIterator<Item = &Block> {
        blocks.iter().map(|&block| &self.blocks[block])
    }

    fn missing(&'a self, unclosed: usize) -> Hint {
        let mut block = &self.blocks[unclosed];
        while let Some(child) =
            self.all(&block.children).find(|child| self.misplaced_close(child) == Some(block.indentation))
        {
            block = child;
        }
        let opened = self.tokens[block.open].line;
        let last = self.tokens.len() - 1;
        let is_outermost = self.outermost.last().is_some_and(|&it| self.blocks[it].open == block.open);
        let is_outside = |&index: &usize| {
            self.indentations[index].is_some_and(|indentation| indentation <= block.indentation)
                && !matches!(self.tokens[index].kind, Kind::Case | Kind::Default)
                && (!is_outermost
                    || self.tokens[index..].iter().take(3).any(|token| token.kind == Kind::Class))
        };
        // A block whose contents are not indented does not show where it ends.
        let first_outside = (block.open + 1..last).find(is_outside);
        let place = match first_outside {
            Some(index) if index == block.open + 1 && self.tokens[index].kind != Kind::CloseBrace => {
                String::new()
            }
            Some(index) if self.stays_inside(block, index) => String::new(),
            _ => format!(" Going by the indentation, it belongs after line {}.", {
                self.tokens[first_outside.unwrap_or(last) - 1].line
            }),
        };
        Hint { line: opened, advice: format!("The `{{` on line {opened} seems to have no `}}`.{place}") }
    }

    /// Whether the token at `index` is in a block inside `block`.
    fn stays_inside(&'a self, block: &'a Block, index: usize) -> bool {
        self.all(&block.children).any(|child| child.open < index && Some(index) <= child.close)
    }

    fn surplus(&'a self, stray: usize) -> Hint {
        let (mut close, mut candidates) = (stray, &self.outermost);
        while let Some(block) = self.all(candidates).rfind(|block| {
            let follows_brace = |close: usize| {
                self.indentations[close].is_none() && self.tokens[close - 1].kind == Kind::CloseBrace
            };
            Some(block.indentation) == self.indentations[close]
                && (self.misplaced_close(block).is_some() || block.close.is_some_and(follows_brace))
        }) {
            (close, candidates) = (block.close.unwrap_or(close), &block.children);
        }
        let line = self.tokens[close].line;
        match self.heading_without_brace(close) {
            Some(heading) => Hint {
                line: heading,
                advice: format!("Line {heading} seems to lack the `{{` that the `}}` on line {line} closes."),
            },
            None => Hint { line, advice: format!("The `}}` on line {line} seems to be one too many.") },
        }
    }

    /// The line above the `}` at `close` that is level with it, if it looks as if it should open a block.
    fn heading_without_brace(&self, close: usize) -> Option<u32> {
        let level = self.indentations[close]?;
        let start =
            self.indentations[..close].iter().rposition(|&other| other.is_some_and(|i| i <= level))?;
        let line = self.tokens[start].line;
        let last = self.tokens[start..].iter().take_while(|token| token.line == line).last()?;
        let is_heading =
            matches!(last.kind, Kind::CloseParen | Kind::Else | Kind::Do | Kind::Try | Kind::Finally)
                || last.kind != Kind::OpenBrace
                    && matches!(self.tokens[start].kind, Kind::If | Kind::For | Kind::While);
        (is_heading && self.indentations[start] == Some(level)).then_some(line)
    }
}

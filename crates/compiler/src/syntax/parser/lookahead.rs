//! Lookahead, to tell apart constructs that start the same way. Positions are counted from the next token.

use super::{Kind, MAX_DEPTH, Parser};

/// What an opening parenthesis starts, where an operand is expected.
pub(super) enum Parenthesis {
    Cast,
    Lambda,
    Grouping,
}

impl Parser<'_> {
    /// Where the name at `start` ends, with all its dots.
    pub(super) fn skip_path(&self, start: usize) -> usize {
        let mut end = start + 1;
        while self.kind_at(end) == Kind::Dot && self.kind_at(end + 1) == Kind::Identifier {
            end += 2;
        }
        end
    }

    fn skip_brackets(&self, mut end: usize) -> usize {
        while self.kind_at(end) == Kind::OpenBracket && self.kind_at(end + 1) == Kind::CloseBracket {
            end += 2;
        }
        end
    }

    pub(super) fn skip_type_arguments(&self, mut end: usize) -> Option<usize> {
        let mut open = 0_u32;
        loop {
            open = match self.kind_at(end) {
                Kind::Less if open < MAX_DEPTH => open + 1,
                Kind::Greater => open.checked_sub(1)?,
                Kind::ShiftRight => open.checked_sub(2)?,
                Kind::ShiftUnsigned => open.checked_sub(3)?,
                Kind::Identifier | Kind::Dot | Kind::Comma | Kind::Question | Kind::Extends | Kind::Super => {
                    open
                }
                Kind::OpenBracket | Kind::CloseBracket | Kind::At => open,
                kind if kind.is_primitive() => open,
                _ => return None,
            };
            end += 1;
            if open == 0 {
                return Some(end);
            }
        }
    }

    /// Where the type at `start` ends, if one is there.
    pub(super) fn skip_type(&self, start: usize) -> Option<usize> {
        let mut end = match self.kind_at(start) {
            Kind::Identifier => self.skip_path(start),
            kind if kind.is_primitive() => return Some(self.skip_brackets(start + 1)),
            _ => return None,
        };
        while self.kind_at(end) == Kind::Less {
            end = self.skip_type_arguments(end)?;
            if self.kind_at(end) == Kind::Dot && self.kind_at(end + 1) == Kind::Identifier {
                end = self.skip_path(end + 1);
            }
        }
        Some(self.skip_brackets(end))
    }

    /// Whether the next statement starts with a type. Like javac, this takes `a < b` there for the start of a type.
    pub(super) fn at_variables(&self) -> bool {
        let is_primitive = self.kind().is_primitive();
        if !is_primitive && !self.at(Kind::Identifier) {
            return false;
        }
        let name_end = if is_primitive { 1 } else { self.skip_path(0) };
        let end = self.skip_brackets(name_end);
        match self.kind_at(end) {
            Kind::Dot | Kind::ColonColon => false,
            next => is_primitive || end > name_end || next == Kind::Less || next.is_like_name(),
        }
    }

    /// Whether the name that is next starts a type which no expression looks like: `a[]`, or `a<b>::`.
    pub(super) fn at_type_operand(&self) -> bool {
        let end = self.skip_path(0);
        match self.kind_at(end) {
            Kind::OpenBracket => self.kind_at(end + 1) == Kind::CloseBracket,
            Kind::Less => self.skip_type(0).is_some_and(|end| self.kind_at(end) == Kind::ColonColon),
            _ => false,
        }
    }

    pub(super) fn classify_parenthesis(&self) -> Parenthesis {
        if matches!(self.kind_at(1), Kind::CloseParen | Kind::Final | Kind::At)
            || self.at_untyped_parameters()
        {
            return Parenthesis::Lambda;
        }
        let Some(mut end) = self.skip_type(1) else { return Parenthesis::Grouping };
        if self.kind_at(end).is_like_name() || self.kind_at(end) == Kind::Ellipsis {
            return Parenthesis::Lambda;
        }
        let is_only_a_type = self.kind_at(end - 1) != Kind::Identifier;
        while let Some(next) = (self.kind_at(end) == Kind::And).then(|| self.skip_type(end + 1)).flatten() {
            end = next;
        }
        if self.kind_at(end) == Kind::CloseParen && (is_only_a_type || self.kind_at(end + 1).starts_operand())
        {
            Parenthesis::Cast
        } else {
            Parenthesis::Grouping
        }
    }

    /// Whether a lambda's untyped parameters are next, as in `(a, b) ->`.
    fn at_untyped_parameters(&self) -> bool {
        let mut end = 1;
        while self.kind_at(end).is_like_name() {
            match self.kind_at(end + 1) {
                Kind::Comma => end += 2,
                Kind::CloseParen => return self.kind_at(end + 2) == Kind::Arrow && !self.is_in_label,
                _ => break,
            }
        }
        false
    }

    /// Whether a record pattern such as `Point(int x, int y)` is next, as opposed to a call.
    pub(super) fn at_record_pattern(&self) -> bool {
        let mut start = 0;
        while let Some(end) = self.skip_type(start) {
            if self.kind_at(end) != Kind::OpenParen {
                return start > 0 && self.kind_at(end).is_like_name();
            }
            start = end + 1;
        }
        start > 0 && matches!(self.kind_at(start), Kind::CloseParen | Kind::Underscore | Kind::Final)
    }

    pub(super) fn at_class(&self) -> bool {
        matches!(self.kind(), Kind::Class | Kind::Interface | Kind::Enum)
            || self.kind_at(1) == Kind::Identifier && self.at_word("record")
    }

    /// Whether a type, a name and `(` are at `start`, as in a method's heading.
    pub(super) fn is_method_at(&self, start: usize) -> bool {
        let end = if self.kind_at(start) == Kind::Void { Some(start + 1) } else { self.skip_type(start) };
        end.is_some_and(|end| {
            self.kind_at(end) == Kind::Identifier && self.kind_at(end + 1) == Kind::OpenParen
        })
    }

    /// Whether `yield` is next, as a keyword.
    pub(super) fn at_yield(&self) -> bool {
        let has_value = match self.kind_at(1) {
            Kind::PlusPlus | Kind::MinusMinus => self.kind_at(2) != Kind::Semicolon,
            Kind::Plus | Kind::Minus | Kind::Semicolon => true,
            next => next.starts_operand(),
        };
        has_value && self.at_word("yield")
    }

    /// Whether a keyword is next that only a statement starts with.
    pub(super) fn at_statement_keyword(&self) -> bool {
        use Kind::*;
        matches!(self.kind(), If | Else | While | Do | For | Switch | Return | Try | Catch | Finally)
            || matches!(self.kind(), Assert | Break | Continue | Throw)
    }
}

//! The words and symbols that Java is written in.

use crate::model::Primitive;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// The line on which the token starts.
    pub line: u32,
    pub start: u32,
    pub end: u32,
    /// For a literal, an index into the file's constants.
    pub constant: u32,
    /// Whether this is a `{` whose contents, up to the `}` that is the next token, have not been read.
    pub is_folded: bool,
}

macro_rules! kinds {
    (keywords { $($keyword:ident $word:literal)* } symbols { $($symbol:ident $sign:literal)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            /// A name, or a word such as `var` or `record` that is a keyword only in some places.
            Identifier,
            Literal,
            /// `2147483648` or `9223372036854775808L`, which are allowed only after a minus.
            MinValueLiteral,
            /// The last token of a whole file.
            End,
            /// The last token of a file that the lexer refused.
            Invalid,
            $($keyword,)*
            $($symbol,)*
        }

        impl Kind {
            pub fn of_word(word: &str) -> Self {
                // The keywords are sorted, so few of them are compared with the word.
                const KEYWORDS: &[(u8, &str, Kind)] = &[$(($word.as_bytes()[0], $word, Kind::$keyword)),*];
                let Some(&initial @ (b'_' | b'a'..=b'w')) = word.as_bytes().first() else {
                    return Self::Identifier;
                };
                let mut index = KEYWORDS.partition_point(|keyword| keyword.0 < initial);
                while let Some(&(_, text, kind)) = KEYWORDS.get(index).filter(|keyword| keyword.0 == initial) {
                    if text.len() == word.len() && text == word {
                        return kind;
                    }
                    index += 1;
                }
                Self::Identifier
            }

            pub fn is_keyword(self) -> bool {
                matches!(self, $(Self::$keyword)|*)
            }

            /// The text of a keyword or a symbol. It is empty for other kinds.
            pub fn text(self) -> &'static str {
                match self {
                    $(Self::$keyword => $word,)*
                    $(Self::$symbol => $sign,)*
                    _ => "",
                }
            }
        }
    };
}

kinds! {
    keywords {
        Underscore "_"
        Abstract "abstract" Assert "assert" Boolean "boolean" Break "break" Byte "byte" Case "case"
        Catch "catch" Char "char" Class "class" Const "const" Continue "continue" Default "default" Do "do"
        Double "double" Else "else" Enum "enum" Extends "extends" False "false" Final "final"
        Finally "finally" Float "float" For "for" Goto "goto" If "if" Implements "implements"
        Import "import" Instanceof "instanceof" Int "int" Interface "interface" Long "long" Native "native"
        New "new" Null "null" Package "package" Private "private" Protected "protected" Public "public"
        Return "return" Short "short" Static "static" Strictfp "strictfp" Super "super" Switch "switch"
        Synchronized "synchronized" This "this" Throw "throw" Throws "throws" Transient "transient"
        True "true" Try "try" Void "void" Volatile "volatile" While "while"
    }
    symbols {
        OpenParen "(" CloseParen ")" OpenBrace "{" CloseBrace "}" OpenBracket "[" CloseBracket "]"
        Semicolon ";" Comma "," Dot "." Ellipsis "..." At "@" Colon ":" ColonColon "::" Arrow "->"
        Question "?" Bang "!" Tilde "~" PlusPlus "++" MinusMinus "--" AndAnd "&&" OrOr "||"
        Equal "==" NotEqual "!=" Less "<" LessEqual "<=" Greater ">" GreaterEqual ">="
        Plus "+" Minus "-" Star "*" Slash "/" Percent "%" And "&" Or "|" Caret "^"
        ShiftLeft "<<" ShiftRight ">>" ShiftUnsigned ">>>"
        Assign "=" PlusAssign "+=" MinusAssign "-=" StarAssign "*=" SlashAssign "/=" PercentAssign "%="
        AndAssign "&=" OrAssign "|=" CaretAssign "^="
        ShiftLeftAssign "<<=" ShiftRightAssign ">>=" ShiftUnsignedAssign ">>>="
    }
}

impl Kind {
    pub fn of_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '(' => Self::OpenParen,
            ')' => Self::CloseParen,
            '{' => Self::OpenBrace,
            '}' => Self::CloseBrace,
            '[' => Self::OpenBracket,
            ']' => Self::CloseBracket,
            ';' => Self::Semicolon,
            ',' => Self::Comma,
            '.' => Self::Dot,
            '@' => Self::At,
            ':' => Self::Colon,
            '?' => Self::Question,
            '!' => Self::Bang,
            '~' => Self::Tilde,
            '<' => Self::Less,
            '>' => Self::Greater,
            '+' => Self::Plus,
            '-' => Self::Minus,
            '*' => Self::Star,
            '/' => Self::Slash,
            '%' => Self::Percent,
            '&' => Self::And,
            '|' => Self::Or,
            '^' => Self::Caret,
            '=' => Self::Assign,
            _ => return None,
        })
    }

    /// The symbol that is this one with `next` added.
    pub fn extended(self, next: char) -> Option<Self> {
        Some(match (self, next) {
            (Self::Colon, ':') => Self::ColonColon,
            (Self::Minus, '>') => Self::Arrow,
            (Self::Plus, '+') => Self::PlusPlus,
            (Self::Minus, '-') => Self::MinusMinus,
            (Self::And, '&') => Self::AndAnd,
            (Self::Or, '|') => Self::OrOr,
            (Self::Less, '<') => Self::ShiftLeft,
            (Self::Greater, '>') => Self::ShiftRight,
            (Self::ShiftRight, '>') => Self::ShiftUnsigned,
            (Self::Assign, '=') => Self::Equal,
            (Self::Bang, '=') => Self::NotEqual,
            (Self::Less, '=') => Self::LessEqual,
            (Self::Greater, '=') => Self::GreaterEqual,
            (Self::Plus, '=') => Self::PlusAssign,
            (Self::Minus, '=') => Self::MinusAssign,
            (Self::Star, '=') => Self::StarAssign,
            (Self::Slash, '=') => Self::SlashAssign,
            (Self::Percent, '=') => Self::PercentAssign,
            (Self::And, '=') => Self::AndAssign,
            (Self::Or, '=') => Self::OrAssign,
            (Self::Caret, '=') => Self::CaretAssign,
            (Self::ShiftLeft, '=') => Self::ShiftLeftAssign,
            (Self::ShiftRight, '=') => Self::ShiftRightAssign,
            (Self::ShiftUnsigned, '=') => Self::ShiftUnsignedAssign,
            _ => return None,
        })
    }

    pub fn primitive(self) -> Option<Primitive> {
        Some(match self {
            Self::Boolean => Primitive::Boolean,
            Self::Byte => Primitive::Byte,
            Self::Short => Primitive::Short,
            Self::Char => Primitive::Char,
            Self::Int => Primitive::Int,
            Self::Long => Primitive::Long,
            Self::Float => Primitive::Float,
            Self::Double => Primitive::Double,
            _ => return None,
        })
    }

    pub fn is_primitive(self) -> bool {
        self.primitive().is_some()
    }

    /// After a type, javac takes these for a variable's name, though only the first two can be one.
    pub fn is_like_name(self) -> bool {
        matches!(self, Self::Identifier | Self::Underscore | Self::Assert | Self::Enum)
    }

    /// Whether an operand can start with this token, not counting a sign, `++` or `--`.
    pub fn starts_operand(self) -> bool {
        use Kind::*;
        matches!(self, Literal | MinValueLiteral | True | False | Null | This | Super | New | Switch | Void)
            || matches!(self, OpenParen | Bang | Tilde)
            || self.is_like_name()
            || self.is_primitive()
    }
}

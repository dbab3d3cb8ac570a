//! Errors for something that is missing before the next token.

use super::{super::expressions::binary_operator, Diagnostic, Kind, Parser, Token};
use crate::syntax::tree::{ClassDeclaration, Type, TypeKind, Variable};

impl Parser<'_> {
    pub fn missing(&self, kind: Kind) -> Diagnostic {
        if self.at(Kind::End) {
            return self.blame_braces(self.error_after("The file ends too early: something is still open."));
        }
        let plain = self.error_after(format!("A `{}` is missing before {}.", kind.text(), self.found()));
        let previous = self.previous().kind;
        self.blame_spelling(match kind {
            Kind::Semicolon => self.missing_semicolon().unwrap_or(plain),
            Kind::CloseParen => {
                self.unjoined_values().unwrap_or_else(|| plain.advise(self.parenthesis_advice()))
            }
            Kind::OpenParen if previous.is_keyword() => self
                .error_after(format!("A `(` is missing after `{}`.", previous.text()))
                .advise(format!("What follows `{}` goes in parentheses.", previous.text())),
            Kind::OpenBrace if self.at(Kind::Semicolon) => plain.advise("Remove the `;`."),
            Kind::OpenBrace => {
                plain.advise("Here the statements need `{` and `}` around them, even if there is only one.")
            }
            Kind::Dot => {
                plain.advise("An import names a package and a class, as in `import java.util.Scanner;`.")
            }
            _ => plain,
        })
    }

    fn missing_semicolon(&self) -> Option<Diagnostic> {
        let previous = self.previous().kind;
        Some(match self.kind() {
            Kind::OpenBrace if previous == Kind::CloseParen => {
                self.blame_braces(self.error_after("A `{` cannot follow this statement.").advise(
                    "Check the spelling of its first word. A method cannot be declared inside another.",
                ))
            }
            _ if self.starts_line() && !self.is_text(self.token_at(0)) => self
                .error_after("A `;` is missing at the end of this line.")
                .advise("Every statement ends with one."),
            Kind::CloseParen => self
                .error_after("This `)` has no `(` to close.")
                .advise("Remove it, or add the `(` that is missing earlier."),
            Kind::Colon => self.error_after("A statement ends with `;`, not with `:`."),
            Kind::Comma => self.error_after("A `,` cannot come here.").advise(
                "End each statement with `;`. A number has no commas, and its decimal point is a dot.",
            ),
            Kind::Identifier if previous == Kind::Identifier && self.word_operator().is_none() => {
                self.error_after(format!(
                    "Something is missing between {} and {}.",
                    self.describe(self.previous()),
                    self.found()
                ))
                .advise("A name cannot have spaces. Or add the `=`, `,`, `;` or operator that belongs there.")
            }
            _ => return self.unjoined_values(),
        })
    }

    fn is_text(&self, token: Token) -> bool {
        token.kind == Kind::Literal && self.written(token).starts_with('"')
    }

    fn word_operator(&self) -> Option<&'static str> {
        let operators = [("and", "&&"), ("or", "||"), ("mod", "%")];
        let written = self.written(self.token_at(0));
        operators.into_iter().find(|(word, _)| written.eq_ignore_ascii_case(word)).map(|(_, symbol)| symbol)
    }

    /// The error for two values with nothing between them, if that is what comes next.
    fn unjoined_values(&self) -> Option<Diagnostic> {
        let (previous, next) = (self.previous(), self.token_at(0));
        let is_value = matches!(next.kind, Kind::Identifier | Kind::Literal | Kind::OpenParen);
        if !is_value || self.starts_line() && !self.is_text(next) {
            return None;
        }
        let advice = match self.word_operator() {
            _ if self.is_text(previous) || self.is_text(next) => {
                "Join text and values with `+`. For a quote inside text, write `\\\"`.".into()
            }
            Some(symbol) => format!("Java writes {} as `{symbol}`.", self.found()),
            None if next.kind == Kind::OpenParen
                || previous.kind == Kind::Literal && previous.end == next.start =>
            {
                "To multiply, write `*`.".into()
            }
            None => {
                "Add the operator, `,` or `)` that belongs there. Text to print needs double quotes.".into()
            }
        };
        let message =
            format!("Something is missing between {} and {}.", self.describe(previous), self.found());
        Some(self.error_after(message).advise(advice))
    }

    fn parenthesis_advice(&self) -> &'static str {
        match self.kind() {
            Kind::Comma => "Only a method's parentheses can hold a list. Join conditions with `&&` or `||`.",
            Kind::Semicolon if self.kind_at(1) == Kind::CloseParen => "The `;` goes after the `)`.",
            _ => "Count the parentheses: each `(` needs its `)`.",
        }
    }

    pub fn missing_name(&self) -> Diagnostic {
        let (previous, next) = (self.previous().kind, self.kind());
        if next.is_primitive() && previous == Kind::Comma {
            return self.error_after(format!("A name should follow the `,`, not {}.", self.found())).advise(
                "One declaration has one type, as in `int a, b;`. End it with `;` to start another.",
            );
        }
        if self.modifier_at(0).is_some() && self.kind_at(1) == Kind::Identifier && !self.starts_line() {
            return self
                .error_after(format!("{} must come before the type.", self.found()))
                .advise("The order is as in `public static int count`.");
        }
        if next.is_keyword() && !self.starts_line() || next.is_like_name() || next == Kind::This {
            if let Some(advice) = self.misspelled_keyword() {
                return self.error_after(format!("{} cannot come here.", self.found())).advise(advice);
            }
            let message = format!("{} is one of Java's own words, and cannot be a name.", self.found());
            let is_on_itself = next.is_like_name() || next == Kind::This;
            let error = if is_on_itself { self.error(message) } else { self.error_after(message) };
            return error.advise("Choose another name, or remove the extra word.");
        }
        let error = self.error_after(format!("A name is missing after {}.", self.describe(self.previous())));
        self.blame_spelling(match next {
            Kind::End => self.missing(Kind::Identifier),
            Kind::Literal if !self.is_text(self.token_at(0)) => {
                error.advise("A name cannot start with a digit.")
            }
            _ if matches!(previous, Kind::Dot | Kind::Comma) => {
                error.advise(format!("Add the name, or remove the `{}`.", previous.text()))
            }
            _ => error.advise("A declaration has a type and then a name, as in `int count`."),
        })
    }

    pub fn missing_type(&self) -> Diagnostic {
        let error =
            self.error(format!("A type, such as `int` or `String`, should come here, not {}.", self.found()));
        match self.kind() {
            Kind::Import | Kind::Package => self.misplaced_import(),
            Kind::Void => self.error("`void` can only be the result of a method."),
            Kind::Literal if matches!(self.previous().kind, Kind::OpenParen | Kind::Comma) => self
                .blame_braces(
                    error.advise("Java reads this as a method's heading. A call must stand inside a method."),
                ),
            _ => self.blame_braces(error),
        }
    }

    pub fn missing_value(&self) -> Diagnostic {
        let (previous, next) = (self.previous().kind, self.kind());
        let error = self.error(format!("A value is missing before {}.", self.found()));
        let starts_statement = matches!(previous, Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace);
        let is_operator = binary_operator(next).is_some();
        let advice = match (previous, next) {
            (_, Kind::End) => {
                return self.blame_braces(self.error("The file ends in the middle of a statement."));
            }
            (_, Kind::Import | Kind::Package) => return self.misplaced_import(),
            (_, Kind::Underscore) => {
                return self.error("`_` has no value: it stands for a variable that is not used.");
            }
            (_, Kind::Less) if starts_statement && self.is_constructor_call_after_types() => {
                return self.unsupported("Type arguments for a constructor");
            }
            (_, Kind::Const) => return self.error("Java does not use `const`.").advise("Write `final`."),
            (_, Kind::Throws) => {
                "To throw an exception, write `throw`. `throws` belongs in a method's heading."
            }
            (_, Kind::ShiftLeft) if self.kind_at(1) == Kind::ShiftLeft => {
                return self.error("This line was left by a merge in Git.").advise(
                    "Keep one of the two versions, and remove the lines with `<<<<<<<`, `=======` and `>>>>>>>`.",
                );
            }
            _ if starts_statement => {
                let error = self.error(format!("A statement cannot start with {}.", self.found()));
                return error.advise("Remove it, or check whether the statement before it ends too early.");
            }
            (Kind::Assign, Kind::Less | Kind::Greater) => "Write `<=` or `>=`, with the `=` last.",
            (Kind::Less | Kind::Greater | Kind::Assign, Kind::Assign) => {
                "Write `<=`, `>=` and `==` without a space."
            }
            (Kind::Equal | Kind::NotEqual, Kind::Assign) => "Java compares with `==` and `!=`.",
            (Kind::Less, Kind::Greater) => "For “not equal”, write `!=`.",
            (Kind::Star, Kind::Star) => "For a power, use `Math.pow(a, b)`.",
            (Kind::AndAnd | Kind::OrOr, _) if is_operator => {
                "Write each comparison in full, as in `x > 0 && x < 10`."
            }
            (Kind::Case, _) if is_operator => "A case is one value. For a range, use `if` and `else if`.",
            (Kind::CloseParen, _) if is_operator => {
                "A whole condition goes in one pair of parentheses, as in `if ((a) && (b))`."
            }
            (_, Kind::CloseBrace) if self.starts_line() => "The statement above is not finished.",
            (_, Kind::OpenBrace) => "A list in braces needs its type here, as in `new int[] {1, 2}`.",
            (_, Kind::OpenBracket) => "An array's items go in braces, as in `{1, 2}`.",
            _ if next.is_keyword() && !self.starts_line() => {
                "That is one of Java's own words, and cannot be a name."
            }
            _ => {
                return error.advise(format!(
                    "Add a value, or remove the extra code after {}.",
                    self.describe(self.previous())
                ));
            }
        };
        error.advise(advice)
    }

    /// Whether a call such as `<T> this(…)` is next.
    fn is_constructor_call_after_types(&self) -> bool {
        self.skip_type_arguments(0).is_some_and(|end| matches!(self.kind_at(end), Kind::This | Kind::Super))
    }

    pub fn type_for_value(&self, ty: &Type) -> Diagnostic {
        let advice = match (&ty.kind, self.kind()) {
            (_, Kind::Identifier) => "To use a variable, write only its name, without its type.",
            (TypeKind::Primitive(_), Kind::OpenParen) => {
                "To convert a value, put the type in parentheses: `(int) x`."
            }
            (TypeKind::Array(_), _) => {
                "For a whole array, write its name without `[]`. For an item, give its index."
            }
            _ => "Write a variable or a value instead.",
        };
        self.error("This is a type, but a value should come here.").advise(advice)
    }

    /// The error for parentheses that look like a lambda's parameters, but have no arrow after them.
    pub fn not_a_lambda(&self, parameters: &[Variable]) -> Diagnostic {
        if parameters.is_empty() {
            return self.error_after("A value is missing between `(` and `)`.");
        }
        self.error_after("Two names stand side by side in these parentheses.")
            .advise("Put an operator between them, or write a variable without its type.")
    }

    pub fn incomplete_parameter(&self) -> Diagnostic {
        self.blame_braces(
            self.error_after("Each parameter needs both a type and a name.")
                .advise("Write them as in `(int width, int height)` or `(String[] args)`."),
        )
    }

    pub fn missing_method_body(&self) -> Diagnostic {
        let error = self.error_after("A `{` is missing after this method's heading.");
        match self.kind() {
            Kind::Throw => error.advise("In a heading, write `throws`, not `throw`."),
            _ => error.advise("A method's statements go between `{` and `}`."),
        }
    }

    pub fn unfinished_class_heading(&self, class: &ClassDeclaration) -> Diagnostic {
        let error =
            self.error_after(format!("A `{{` is missing after the heading of `{}`.", class.name.text));
        error.advise(match self.kind() {
            Kind::OpenParen => "A class has no parentheses after its name.",
            Kind::Comma => "A class can extend only one class.",
            Kind::Throws => "`throws` belongs in a method's heading.",
            Kind::Identifier | Kind::Literal | Kind::Minus | Kind::Dot if !self.starts_line() => {
                "A class's name is one word, with no spaces, dots or hyphens. Only `extends` or `implements` may follow it."
            }
            _ => "All that a class has goes between `{` and `}`.",
        })
    }
}

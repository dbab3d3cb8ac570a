//! A rough guess, from the syntax alone, at which variables can be used where, and at the types of expressions. It
//! spares us compiling most of the edits that could not compile.

use std::ops::Range;

use sameseed_compiler::{
    model::Constant,
    source::Span,
    syntax::{
        tree::{
            BinaryOperator, ClassDeclaration, Expression, ExpressionKind, Member, Method, StatementKind,
            UnaryOperator, Unit, Variable,
        },
        walk::Parts,
    },
};

use super::bytes;

/// The most variables to offer at one place.
const MAX_VARIABLES: usize = 16;
const NUMBERS: [&str; 7] = ["byte", "short", "char", "int", "long", "float", "double"];
/// What some common methods of Java's own classes return.
const RESULTS: [(&str, &[&str]); 7] = [
    ("int", &["length", "size", "indexOf", "lastIndexOf", "nextInt", "parseInt", "compareTo"]),
    ("long", &["nextLong", "parseLong", "round"]),
    ("double", &["nextDouble", "nextFloat", "parseDouble", "sqrt", "pow", "random", "floor", "ceil"]),
    ("char", &["charAt"]),
    (
        "String",
        &["nextLine", "readLine", "substring", "format", "trim", "toString", "repeat", "replace", "join"],
    ),
    ("boolean", &["equals", "equalsIgnoreCase", "contains", "isEmpty", "startsWith", "endsWith", "hasNext"]),
    ("Object[]", &["split", "toCharArray"]),
];

pub(super) struct Names<'a> {
    source: &'a str,
    /// Each variable, with the bytes in which it can be used.
    variables: Vec<(&'a Variable, Range<u32>)>,
    pub fields: Vec<&'a Variable>,
    classes: Vec<&'a ClassDeclaration>,
    pub methods: Vec<&'a Method>,
}

impl<'a> Names<'a> {
    pub fn of(source: &'a str, unit: &'a Unit, parts: &Parts<'a>) -> Self {
        let mut names = Self {
            source,
            variables: Vec::new(),
            fields: Vec::new(),
            classes: Vec::new(),
            methods: Vec::new(),
        };
        unit.classes.iter().for_each(|class| names.add_class(class));
        let enclosing = parts.statements.iter().filter(|statement| {
            use StatementKind::*;
            matches!(statement.kind, Block(_) | For { .. } | ForEach { .. } | Switch(_) | Try { .. })
        });
        let spans: Vec<_> = enclosing
            .map(|statement| statement.span)
            .chain(names.methods.iter().map(|method| method.span))
            .collect();
        for &variable in &parts.variables {
            let start = variable.name.span.start;
            let ends =
                spans.iter().filter(|span| (span.start..span.end).contains(&start)).map(|span| span.end);
            let from = variable.value.as_ref().map_or(start, |value| value.span.end);
            names.variables.extend(ends.min().map(|end| (variable, from..end)));
        }
        names
    }

    fn add_class(&mut self, class: &'a ClassDeclaration) {
        self.classes.push(class);
        for member in &class.members {
            match member {
                Member::Field(field) => {
                    self.fields.push(field);
                    self.variables.push((field, class.span.start..class.span.end));
                }
                Member::Method(method) => self.methods.push(method),
                Member::Class(inner) => self.add_class(inner),
                Member::Initializer { .. } => {}
            }
        }
    }

    fn text(&self, span: Span) -> &'a str {
        self.source.get(bytes(span)).unwrap_or_default()
    }

    fn all_variables_at(&self, span: Span) -> impl Iterator<Item = &'a Variable> {
        let usable = self.variables.iter().rev().filter(move |(_, bytes)| bytes.contains(&span.start));
        usable.map(|(variable, _)| *variable)
    }

    /// The variables that can be used at a place: the latest local one first, and the fields last.
    pub fn variables_at(&self, span: Span) -> std::vec::IntoIter<&'a Variable> {
        self.all_variables_at(span).take(MAX_VARIABLES).collect::<Vec<_>>().into_iter()
    }

    pub fn variable(&self, name: &str, span: Span) -> Option<&'a Variable> {
        self.all_variables_at(span).find(|variable| &*variable.name.text == name)
    }

    pub fn method_at(&self, byte: usize) -> Option<&'a Method> {
        self.methods.iter().copied().rfind(|method| bytes(method.span).contains(&byte))
    }

    /// The name of the class around a place, if it has this field.
    pub fn class_with_field(&self, name: &str, span: Span) -> Option<&'a str> {
        let class = self.classes.iter().rfind(|class| bytes(class.span).contains(&(span.start as usize)))?;
        let is_it = |member: &Member| matches!(member, Member::Field(field) if *field.name.text == *name);
        class.members.iter().any(is_it).then_some(&*class.name.text)
    }

    /// The names of the fields that have the same type as this one.
    pub fn fields_like(&self, name: &str) -> Vec<&'a str> {
        let field = self.fields.iter().find(|field| &*field.name.text == name);
        field.map_or_else(Vec::new, |field| self.fields_of_type(self.text(field.ty.span)))
    }

    pub fn fields_of_type(&self, ty: &str) -> Vec<&'a str> {
        let like = self.fields.iter().filter(|field| self.text(field.ty.span) == ty);
        like.take(MAX_VARIABLES).map(|field| &*field.name.text).collect()
    }

    /// The names of the file's methods that take and return the same types as this one.
    pub fn methods_like(&self, name: &str) -> Vec<&'a str> {
        let types = |method: &'a Method| {
            let all = method.result.iter().chain(method.parameters.iter().map(|parameter| &parameter.ty));
            all.map(|ty| self.text(ty.span)).collect::<Vec<_>>()
        };
        let own = self.methods.iter().find(|method| &*method.name.text == name).map(|method| types(method));
        let like = self.methods.iter().filter(|method| own.as_ref().is_some_and(|own| *own == types(method)));
        like.take(MAX_VARIABLES).map(|method| &*method.name.text).collect()
    }

    pub fn type_of_variable(&self, variable: &Variable) -> Option<&'a str> {
        match self.text(variable.ty.span) {
            "var" => self.type_of(variable.value.as_ref()?),
            // In `int a[]`, the brackets are not beside the type.
            ty if self.source[variable.name.span.end as usize..].starts_with('[') && !ty.ends_with(']') => {
                None
            }
            ty => Some(ty),
        }
    }

    /// The type as it would be written, or `None` if we cannot tell.
    pub fn type_of(&self, expression: &Expression) -> Option<&'a str> {
        use ExpressionKind::*;
        match &expression.kind {
            Literal(Constant::String(_)) => Some("String"),
            Literal(Constant::Int(_)) => Some("int"),
            Literal(Constant::Double(_)) => Some("double"),
            Literal(Constant::Char(_)) => Some("char"),
            Literal(Constant::Boolean(_))
            | InstanceOf { .. }
            | Unary { operator: UnaryOperator::Not, .. } => Some("boolean"),
            Null | This(_) | NewArray { .. } | ArrayItems(_) | Lambda(_) => Some("Object"),
            Name(name) => self.type_of_variable(self.variable(&name.text, name.span)?),
            Field { name, .. } => match self.fields.iter().find(|field| field.name.text == name.text) {
                Some(field) => self.type_of_variable(field),
                None => (&*name.text == "length").then_some("int"),
            },
            Index { array, .. } => self.type_of(array)?.strip_suffix("[]").filter(|item| *item != "Object"),
            Call(call) => self.result_of(&call.name.text),
            New(new) => Some(self.text(new.ty.span)),
            Cast { ty, .. } => Some(self.text(ty.span)),
            Parenthesized(inner)
            | Unary { operand: inner, .. }
            | Increment { target: inner, .. }
            | Assign { target: inner, .. }
            | Conditional { then: inner, .. } => self.type_of(inner),
            Binary { operator, left, right } => self.type_of_binary(*operator, left, right),
            _ => None,
        }
    }

    fn result_of(&self, method: &str) -> Option<&'a str> {
        match self.methods.iter().find(|own| &*own.name.text == method) {
            Some(own) => Some(self.text(own.result.as_ref()?.span)),
            None => RESULTS.iter().find(|(_, methods)| methods.contains(&method)).map(|(ty, _)| *ty),
        }
    }

    fn type_of_binary(
        &self,
        operator: BinaryOperator,
        left: &Expression,
        right: &Expression,
    ) -> Option<&'a str> {
        use BinaryOperator::*;
        if matches!(operator, Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual | And | Or) {
            return Some("boolean");
        }
        let types = [self.type_of(right), self.type_of(left)];
        if types.contains(&Some("String")) {
            return Some("String");
        }
        let wider = ["double", "float", "long"].into_iter().find(|ty| types.contains(&Some(*ty)));
        (operator != Add || types.iter().all(Option::is_some)).then_some(wider.unwrap_or("int"))
    }

    pub fn may_be_number(&self, expression: &Expression) -> bool {
        self.type_of(expression).is_none_or(is_number)
    }

    pub fn may_be_text(&self, expression: &Expression) -> bool {
        self.type_of(expression).is_none_or(|ty| ty == "String")
    }
}

pub(super) fn is_number(ty: &str) -> bool {
    NUMBERS.contains(&ty) || matches!(ty, "Integer" | "Long" | "Double")
}

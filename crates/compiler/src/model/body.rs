//! A method's checked body. Every conversion is a node, and what Java only abbreviates is written out:
//! for-each loops, resources, variable arguments, method references, enclosing objects and captured variables.

use super::{ClassId, Constant, FieldId, LocalId, MethodId, Type};
use crate::{
    source::Span,
    syntax::tree::{BinaryOperator, UnaryOperator},
};

#[derive(Debug)]
pub struct Body {
    pub parameters: Vec<LocalId>,
    pub statements: Vec<Statement>,
    /// The closing brace.
    pub end: Span,
}

/// Names a loop, a switch or a labeled statement, for the jumps that leave or continue it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JumpTarget(pub u32);

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StatementKind {
    /// A lone semicolon.
    Empty,
    /// The variables that a block declares end with it, but its pattern variables can outlive it.
    Block(Vec<Statement>),
    Declare {
        local: LocalId,
        value: Option<Expression>,
    },
    /// Where a local class is declared. Nothing runs.
    Class(LocalClass),
    Expression(Expression),
    If {
        condition: Expression,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    Loop(Box<Loop>),
    Switch(Box<Switch>),
    Labeled {
        target: JumpTarget,
        body: Box<Statement>,
    },
    Break(JumpTarget),
    Continue(JumpTarget),
    Yield {
        target: JumpTarget,
        value: Expression,
    },
    Return(Option<Expression>),
    Throw(Expression),
    Try {
        body: Vec<Statement>,
        catches: Vec<Catch>,
        finally: Option<Vec<Statement>>,
    },
    /// Checked, but never run, as under a plain `java`.
    Assert {
        condition: Expression,
        message: Option<Expression>,
    },
}

/// A local or anonymous class. Its methods read the variables around it from hidden fields.
#[derive(Debug)]
pub struct LocalClass {
    pub class: ClassId,
    /// Each place where the class's source names a captured variable.
    pub captures: Vec<(LocalId, Span)>,
}

#[derive(Debug)]
pub struct Loop {
    pub target: JumpTarget,
    /// `None` means that the condition is always true.
    pub condition: Option<Expression>,
    /// False for `do`.
    pub tests_first: bool,
    pub body: Statement,
    pub update: Vec<Expression>,
}

#[derive(Debug)]
pub struct Catch {
    pub classes: Vec<ClassId>,
    pub local: LocalId,
    pub body: Vec<Statement>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Switch {
    pub target: JumpTarget,
    /// An `int` (for an enum, its ordinal), or a reference. `null` throws, unless there is a `Label::Null`.
    pub selector: Expression,
    pub cases: Vec<Case>,
    /// Whether some case always matches.
    pub is_exhaustive: bool,
    pub end: Span,
}

#[derive(Debug)]
pub struct Case {
    pub labels: Vec<Label>,
    pub guard: Option<Expression>,
    /// Whether the case uses `->`, so that the end of `body` leaves the switch instead of falling through.
    pub has_arrow: bool,
    pub body: Vec<Statement>,
    pub span: Span,
}

#[derive(Debug, PartialEq)]
pub enum Label {
    Default,
    Null,
    /// An `Int` or a `String`.
    Constant(Constant),
    /// Matches an instance of the local's type, and assigns it.
    Pattern(LocalId),
}

#[derive(Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub ty: Type,
    /// The value of a constant expression, for which `kind` need not run.
    pub constant: Option<Constant>,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExpressionKind {
    /// A literal whose value is in `constant`, or `null` if that is `None`.
    Literal,
    This,
    /// A local variable of this method or lambda, or of one around this lambda.
    Local(LocalId),
    /// `object` is `None` for a static field.
    Field {
        object: Option<Box<Expression>>,
        field: FieldId,
    },
    Element {
        array: Box<Expression>,
        index: Box<Expression>,
    },
    Length(Box<Expression>),
    CloneArray(Box<Expression>),
    ClassLiteral(Type),
    Call(Box<Call>),
    New(Box<New>),
    /// An array of type `ty`, with a length for each of its first dimensions.
    NewArray(Vec<Expression>),
    ArrayItems(Vec<Expression>),
    /// The operand has the type `ty`: `boolean`, `int`, `long`, `float` or `double`.
    Unary {
        operator: UnaryOperator,
        operand: Box<Expression>,
    },
    /// Both sides have the same type, one of those for `Unary`, or both are references. A shift's distance is an `int`.
    Binary {
        operator: BinaryOperator,
        left: Box<Expression>,
        right: Box<Expression>,
    },
    /// A new string. Each part is a primitive, a `String` or `null`.
    Concatenate(Vec<Expression>),
    /// The target is a `Local`, a `Field` or an `Element`.
    Assign {
        target: Box<Expression>,
        value: Box<Expression>,
    },
    /// `+=`, `++` and the like. The target is evaluated once, and is assigned `value`, whose first leaf is `Current`.
    Update {
        target: Box<Expression>,
        value: Box<Expression>,
        gives_old_value: bool,
    },
    /// The old value of the innermost `Update`'s target.
    Current,
    Conditional {
        condition: Box<Expression>,
        then: Box<Expression>,
        otherwise: Box<Expression>,
    },
    /// A conversion from one numeric primitive to another, `ty`.
    Convert {
        operand: Box<Expression>,
        is_explicit: bool,
    },
    Box(Box<Expression>),
    /// The operand is `null` or the box of `ty`.
    Unbox(Box<Expression>),
    /// A cast to a reference type that the value is known to have. Nothing runs.
    Upcast(Box<Expression>),
    /// A cast to the erasure of `ty`, which is checked at run time.
    Downcast(Box<Expression>),
    InstanceOf {
        operand: Box<Expression>,
        /// `None` for a part of a record pattern that matches every value, even `null` or a primitive.
        tested: Option<Type>,
        binding: Option<LocalId>,
    },
    Switch(Box<Switch>),
    Lambda(Box<Lambda>),
    /// Runs the statements, none of which jumps, and then gives `value`.
    Sequence {
        first: Vec<Statement>,
        value: Box<Expression>,
    },
}

#[derive(Debug)]
pub struct Call {
    pub method: MethodId,
    /// `None` for a static method. `this(…)`, `super(…)` and an instance initializer are called on `This`.
    pub receiver: Option<Expression>,
    /// Whether the receiver's class chooses the method. False for `super.m()`, and for what cannot be overridden.
    pub is_virtual: bool,
    pub arguments: Vec<Expression>,
    /// The classes, all loaded, that this call is declared to throw.
    pub throws: Vec<ClassId>,
}

/// Makes an object of the constructor's class.
#[derive(Debug)]
pub struct New {
    pub constructor: MethodId,
    /// Set before the constructor runs: the enclosing object, captured variables, an enum's name and ordinal.
    /// A captured variable is copied whether or not it has a value; `LocalClass::captures` is what must have one.
    pub presets: Vec<(FieldId, Expression)>,
    pub arguments: Vec<Expression>,
    pub throws: Vec<ClassId>,
    pub anonymous: Option<LocalClass>,
}

#[derive(Debug)]
pub struct Lambda {
    pub interface: ClassId,
    /// The abstract method that `body` implements.
    pub method: MethodId,
    pub result: Type,
    /// The classes, all loaded, that `body` may throw.
    pub throws: Vec<ClassId>,
    pub body: Body,
}

impl Statement {
    pub fn declare(local: LocalId, value: Expression) -> Self {
        Self { span: value.span, kind: StatementKind::Declare { local, value: Some(value) } }
    }

    pub fn returning(value: Expression) -> Self {
        Self { span: value.span, kind: StatementKind::Return(Some(value)) }
    }
}

impl Expression {
    pub fn new(kind: ExpressionKind, ty: Type, span: Span) -> Self {
        Self { kind, ty, constant: None, span }
    }

    pub fn literal(constant: Constant, span: Span) -> Self {
        Self { kind: ExpressionKind::Literal, ty: constant.ty(), constant: Some(constant), span }
    }

    pub fn null(span: Span) -> Self {
        Self::new(ExpressionKind::Literal, Type::Null, span)
    }

    /// A placeholder for an expression whose error has been reported.
    pub fn error(span: Span) -> Self {
        Self::new(ExpressionKind::Literal, Type::Error, span)
    }

    pub fn assign(target: Self, value: Self, span: Span) -> Self {
        let ty = target.ty.clone();
        Self::new(ExpressionKind::Assign { target: Box::new(target), value: Box::new(value) }, ty, span)
    }

    pub fn sequence(first: Vec<Statement>, value: Self) -> Self {
        let ty = value.ty.clone();
        value.wrap(|value| ExpressionKind::Sequence { first, value }, ty)
    }

    /// Wraps this expression in a new node with the same span.
    pub fn wrap(self, kind: impl FnOnce(Box<Self>) -> ExpressionKind, ty: Type) -> Self {
        let span = self.span;
        Self::new(kind(Box::new(self)), ty, span)
    }

    pub fn into_statement(self) -> Statement {
        Statement { span: self.span, kind: StatementKind::Expression(self) }
    }
}

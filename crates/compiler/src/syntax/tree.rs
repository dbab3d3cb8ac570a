//! A file as it was written. No name is resolved yet.

use std::{cell::OnceCell, rc::Rc};

use crate::{
    diagnostic::Diagnostic,
    model::{Constant, Primitive},
    source::Span,
};

#[derive(Clone, Debug)]
pub struct Name {
    pub text: Rc<str>,
    pub span: Span,
}

#[derive(Debug, Default)]
pub struct Unit {
    pub package: Vec<Name>,
    pub imports: Vec<Import>,
    pub classes: Vec<Rc<ClassDeclaration>>,
}

#[derive(Clone, Debug)]
pub struct Import {
    pub path: Vec<Name>,
    pub is_static: bool,
    /// Whether the import ends in `.*`.
    pub is_on_demand: bool,
    pub span: Span,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Modifiers: u16 {
        const PUBLIC = 1;
        const PROTECTED = 1 << 1;
        const PRIVATE = 1 << 2;
        const STATIC = 1 << 3;
        const FINAL = 1 << 4;
        const ABSTRACT = 1 << 5;
        const DEFAULT = 1 << 6;
        const NATIVE = 1 << 7;
        const SEALED = 1 << 8;
        const NON_SEALED = 1 << 9;
        const SYNCHRONIZED = 1 << 10;
        const TRANSIENT = 1 << 11;
        const VOLATILE = 1 << 12;
        const STRICTFP = 1 << 13;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassKind {
    Class,
    Interface,
    Enum,
    Record,
    /// The class around the top-level methods and fields of a compact source file. Its name is empty.
    Implicit,
}

#[derive(Debug)]
pub struct ClassDeclaration {
    pub kind: ClassKind,
    pub modifiers: Modifiers,
    pub annotations: Vec<Rc<Annotation>>,
    /// Whether this interface is declared with `@interface`.
    pub is_annotation: bool,
    /// Empty for an anonymous class, which has no supertypes here either.
    pub name: Name,
    pub type_parameters: Vec<TypeParameter>,
    pub superclass: Option<Type>,
    /// What a class implements, or an interface extends.
    pub interfaces: Vec<Type>,
    pub permits: Vec<Type>,
    pub components: Vec<Variable>,
    /// Whether a record's last component has `...`.
    pub is_variadic: bool,
    pub constants: Vec<EnumConstant>,
    pub members: Vec<Member>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Annotation {
    /// The whole name, as it is written.
    pub path: Vec<Name>,
    /// The last part of `path`.
    pub name: Name,
    /// Each element with its value. A value that is given without a name has the name `value`.
    pub arguments: Vec<(Name, Expression)>,
}

#[derive(Debug)]
pub struct TypeParameter {
    pub name: Name,
    pub bounds: Vec<Type>,
}

#[derive(Debug)]
pub struct EnumConstant {
    pub name: Name,
    pub arguments: Vec<Expression>,
    pub body: Option<Rc<ClassDeclaration>>,
}

#[derive(Debug)]
pub enum Member {
    /// One for each name of `int a, b;`.
    Field(Rc<Variable>),
    Method(Rc<Method>),
    Initializer {
        is_static: bool,
        body: Block,
    },
    Class(Rc<ClassDeclaration>),
}

/// A method or a constructor.
#[derive(Debug)]
pub struct Method {
    pub modifiers: Modifiers,
    pub annotations: Vec<Rc<Annotation>>,
    pub type_parameters: Vec<TypeParameter>,
    /// `None` for a constructor.
    pub result: Option<Type>,
    pub name: Name,
    pub parameters: Vec<Variable>,
    /// Whether the last parameter has `...`. Its type here is already the array type.
    pub is_variadic: bool,
    /// Whether this is a record's constructor without a list of parameters.
    pub is_compact: bool,
    pub throws: Vec<Type>,
    pub body: Option<Block>,
    /// In an outline, this takes the place of `body`.
    pub folded_body: Option<FoldedBody>,
    /// The default value of an annotation's element.
    pub default: Option<Expression>,
    pub span: Span,
}

/// A body that is parsed only when it is needed.
#[derive(Debug)]
pub struct FoldedBody {
    pub span: Span,
    pub(super) block: OnceCell<Result<Box<Block>, Box<Diagnostic>>>,
}

/// A field, local variable, parameter or record component. Brackets after the name are part of `ty`.
#[derive(Debug)]
pub struct Variable {
    pub modifiers: Modifiers,
    pub annotations: Vec<Rc<Annotation>>,
    pub ty: Type,
    pub name: Name,
    pub value: Option<Expression>,
}

#[derive(Clone, Debug)]
pub struct Type {
    pub kind: TypeKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum TypeKind {
    Primitive(Primitive),
    Void,
    /// `var`, or the missing type of a lambda's parameter.
    Inferred,
    /// `arguments` belong to the last name, and are empty for `<>`.
    Named {
        path: Vec<Name>,
        arguments: Option<Vec<Type>>,
    },
    /// `Outer<T>.Inner`.
    Inner {
        outer: Box<Type>,
        name: Name,
    },
    Array(Box<Type>),
    /// `?`, or `? extends T`.
    Extends(Option<Box<Type>>),
    Super(Box<Type>),
}

#[derive(Debug)]
pub struct Block {
    /// The opening brace.
    pub start: Span,
    pub statements: Vec<Statement>,
    /// The closing brace.
    pub end: Span,
}

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StatementKind {
    Empty,
    Block(Block),
    Variables(Vec<Variable>),
    Class(Rc<ClassDeclaration>),
    Expression(Expression),
    /// `this(…);` or `super(…);`.
    ConstructorCall {
        is_super: bool,
        arguments: Vec<Expression>,
    },
    If {
        condition: Expression,
        then: Box<Statement>,
        otherwise: Option<Box<Statement>>,
    },
    While {
        condition: Expression,
        body: Box<Statement>,
    },
    Do {
        body: Box<Statement>,
        condition: Expression,
    },
    For {
        start: Vec<Statement>,
        condition: Option<Expression>,
        update: Vec<Expression>,
        body: Box<Statement>,
    },
    ForEach {
        variable: Box<Variable>,
        items: Expression,
        body: Box<Statement>,
    },
    Switch(Box<Switch>),
    Labeled {
        label: Name,
        body: Box<Statement>,
    },
    Break(Option<Name>),
    Continue(Option<Name>),
    Yield(Expression),
    Return(Option<Expression>),
    Throw(Expression),
    Try {
        resources: Vec<Resource>,
        body: Block,
        catches: Vec<Catch>,
        finally: Option<Block>,
    },
    Synchronized {
        lock: Expression,
        body: Block,
    },
    Assert {
        condition: Expression,
        message: Option<Expression>,
    },
}

#[derive(Debug)]
pub enum Resource {
    Declared(Variable),
    Existing(Expression),
}

#[derive(Debug)]
pub struct Catch {
    pub modifiers: Modifiers,
    pub types: Vec<Type>,
    pub name: Name,
    pub body: Block,
    /// The word `catch`.
    pub span: Span,
}

#[derive(Debug)]
pub struct Switch {
    pub selector: Expression,
    pub cases: Vec<Case>,
    /// The closing brace.
    pub end: Span,
}

#[derive(Debug)]
pub struct Case {
    pub labels: Vec<Label>,
    pub guard: Option<Expression>,
    pub has_arrow: bool,
    /// After an arrow, one statement. In a switch expression, a bare value there is a `Yield`.
    pub body: Vec<Statement>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Label {
    Default,
    Value(Expression),
    Pattern(Pattern),
}

#[derive(Debug)]
pub enum Pattern {
    /// A type and a name. Inside a record pattern, the type can be `Inferred`.
    Variable(Variable),
    /// Such as `Point(int x, int y)`.
    Record { ty: Type, components: Vec<Pattern> },
}

#[derive(Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExpressionKind {
    /// A literal. `-2147483648` and `-9223372036854775808L` each count as one, including the minus.
    Literal(Constant),
    Null,
    Name(Name),
    /// `this`, or `Outer.this`.
    This(Option<Type>),
    /// `super`, or `Interface.super`: only as the target of a field, a call or a method reference.
    Super(Option<Type>),
    /// A type that cannot be read as a name, such as `int[]`: only as the target of a method reference.
    Type(Type),
    ClassLiteral(Type),
    Parenthesized(Box<Expression>),
    Field {
        target: Box<Expression>,
        name: Name,
    },
    Index {
        array: Box<Expression>,
        index: Box<Expression>,
    },
    Call(Box<Call>),
    New(Box<New>),
    /// `ty` is the whole array's type. There are `lengths` or else `items`, an `ArrayItems`.
    NewArray {
        ty: Type,
        lengths: Vec<Expression>,
        items: Option<Box<Expression>>,
    },
    /// `{1, 2}`: only as a variable's value, in a `NewArray`, or inside another.
    ArrayItems(Vec<Expression>),
    Unary {
        operator: UnaryOperator,
        operand: Box<Expression>,
    },
    /// `++` is `Add` and `--` is `Subtract`.
    Increment {
        operator: BinaryOperator,
        is_postfix: bool,
        target: Box<Expression>,
    },
    Binary {
        operator: BinaryOperator,
        left: Box<Expression>,
        right: Box<Expression>,
    },
    Assign {
        operator: Option<BinaryOperator>,
        target: Box<Expression>,
        value: Box<Expression>,
    },
    Conditional {
        condition: Box<Expression>,
        then: Box<Expression>,
        otherwise: Box<Expression>,
    },
    Cast {
        ty: Type,
        operand: Box<Expression>,
    },
    InstanceOf {
        operand: Box<Expression>,
        ty: Type,
        binding: Option<Name>,
    },
    /// `instanceof` with a record pattern.
    Matches {
        operand: Box<Expression>,
        pattern: Box<Pattern>,
    },
    Switch(Box<Switch>),
    Lambda(Box<Lambda>),
    /// The name of a constructor is `new`.
    MethodReference {
        target: Box<Expression>,
        name: Name,
    },
}

#[derive(Debug)]
pub struct Call {
    pub target: Option<Expression>,
    pub type_arguments: Vec<Type>,
    pub name: Name,
    pub arguments: Vec<Expression>,
}

#[derive(Debug)]
pub struct New {
    /// The `outer` of `outer.new Inner()`.
    pub outer: Option<Expression>,
    pub ty: Type,
    pub arguments: Vec<Expression>,
    pub body: Option<Rc<ClassDeclaration>>,
}

#[derive(Debug)]
pub struct Lambda {
    pub parameters: Vec<Variable>,
    pub body: LambdaBody,
}

#[derive(Debug)]
pub enum LambdaBody {
    Expression(Expression),
    Block(Block),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Plus,
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    BitAnd,
    BitOr,
    BitXor,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    And,
    Or,
}

impl UnaryOperator {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Plus => "+",
            Self::Negate => "-",
            Self::Complement => "~",
            Self::Not => "!",
        }
    }
}

impl BinaryOperator {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            Self::ShiftRightUnsigned => ">>>",
            Self::BitAnd => "&",
            Self::BitOr => "|",
            Self::BitXor => "^",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::And => "&&",
            Self::Or => "||",
        }
    }
}

//! The members that Java writes for you: a default constructor, and those of enums and records.

use super::{
    Checker,
    bodies::Origin,
    creation::Creation,
    members::CONSTRUCTOR,
    modifiers::{ACCESS, access_level},
    names::{field, local},
};
use crate::{
    diagnostic::Diagnostic,
    model::{
        ClassId, Constant, FieldId, LocalKind, Method, MethodId, MethodKind, Type,
        body::{Expression, ExpressionKind, Statement},
    },
    source::Span,
    syntax::tree::{self, BinaryOperator, ClassKind, Modifiers},
};

/// Each record component nests the generated `equals` and `hashCode` one level deeper, so their number is limited.
const MAX_COMPONENTS: usize = 100;

#[derive(Clone, Copy)]
pub(super) enum Implicit {
    /// A default constructor. A record's constructor also assigns its components.
    Constructor,
    Values,
    ValueOf,
    Accessor(FieldId),
    ToString,
    HashCode,
    Equals,
}

impl Checker {
    /// An enum's constants and a record's components are its first fields.
    pub(super) fn declare_implicit_fields(&mut self, class: ClassId, tree: &tree::ClassDeclaration) {
        for constant in &tree.constants {
            self.add_field(
                class,
                &constant.name,
                Modifiers::PUBLIC | Modifiers::STATIC | Modifiers::FINAL,
                Type::of(class),
                true,
            );
        }
        if tree.components.len() > MAX_COMPONENTS {
            self.report(Diagnostic::unsupported(
                tree.span,
                format!("A record may have {MAX_COMPONENTS} components."),
            ));
        }
        for component in &tree.components {
            if self
                .inherited_methods(ClassId::OBJECT, &component.name.text)
                .iter()
                .any(|&method| self.model[method].parameters.is_empty())
            {
                self.error(
                    component.name.span,
                    format!(
                        "`{}` is a method of every object, so no component can have that name.",
                        component.name.text
                    ),
                );
            }
            let ty = self.resolve(&component.ty);
            self.add_field(class, &component.name, Modifiers::PRIVATE | Modifiers::FINAL, ty, false);
        }
    }

    pub(super) fn declare_implicit_methods(&mut self, class: ClassId, tree: &tree::ClassDeclaration) {
        let components = self.components(class);
        let has_constructor = self.model[class]
            .methods
            .iter()
            .any(|&method| self.model[method].kind == MethodKind::Constructor);
        if tree.kind == ClassKind::Record || tree.kind != ClassKind::Interface && !has_constructor {
            let access = if tree.kind == ClassKind::Enum {
                Modifiers::PRIVATE
            } else {
                self.model[class].modifiers & ACCESS
            };
            let parameters = components.iter().map(|&component| self.model[component].ty.clone()).collect();
            let plain = Method::plain(MethodKind::Constructor, CONSTRUCTOR, class, access, tree.span);
            self.add_unless_written(
                Method { parameters, is_variadic: tree.is_variadic, ..plain },
                Implicit::Constructor,
            );
        }
        let add = |checker: &mut Self, name: &str, parameters: &[Type], result: Type, implicit| {
            let mut method = Method::plain(MethodKind::Method, name, class, Modifiers::PUBLIC, tree.span);
            method.modifiers.set(Modifiers::STATIC, tree.kind == ClassKind::Enum);
            checker
                .add_unless_written(Method { parameters: parameters.to_vec(), result, ..method }, implicit);
        };
        if tree.kind == ClassKind::Enum {
            add(self, "values", &[], Type::of(class).array(), Implicit::Values);
            add(self, "valueOf", &[Type::STRING], Type::of(class), Implicit::ValueOf);
        } else if tree.kind == ClassKind::Record {
            add(self, "toString", &[], Type::STRING, Implicit::ToString);
            add(self, "hashCode", &[], Type::INT, Implicit::HashCode);
            add(self, "equals", &[Type::OBJECT], Type::BOOLEAN, Implicit::Equals);
            for component in components {
                let (name, ty) = (self.model[component].name.clone(), self.model[component].ty.clone());
                add(self, &name, &[], ty, Implicit::Accessor(component));
            }
        }
    }

    fn add_unless_written(&mut self, method: Method, implicit: Implicit) {
        let mut written = self.model[method.class].methods.iter().map(|&written| &self.model[written]);
        match written.find(|written| written.name == method.name && written.parameters == method.parameters) {
            None => _ = self.add_method(method, Origin::Implicit(implicit)),
            Some(written) if matches!(implicit, Implicit::Values | Implicit::ValueOf) => {
                self.error(
                    written.span,
                    format!("Every enum already has `{}`.", self.describe_method(written)),
                );
            }
            Some(written)
                if matches!(implicit, Implicit::Accessor(_))
                    && (written.result != method.result
                        || !written.modifiers.contains(Modifiers::PUBLIC)) =>
            {
                self.error(
                    written.span,
                    "A record's accessor must be `public`, and return the type of its component.",
                );
            }
            Some(_) => {}
        }
    }

    pub(super) fn components(&mut self, class: ClassId) -> Vec<FieldId> {
        let count = self.tree(class).components.len();
        self.model[class].fields[..count].to_vec()
    }

    pub(super) fn is_canonical(&mut self, constructor: MethodId) -> bool {
        let components = self.components(self.model[constructor].class);
        components.iter().map(|&component| &self.model[component].ty).eq(&self.model[constructor].parameters)
    }

    pub(super) fn check_canonical_constructor(&mut self, method: MethodId, written: &tree::Method) {
        let class = self.model[method].class;
        if self.model[class].kind != ClassKind::Record || !self.is_canonical(method) {
            return;
        }
        let tree = self.tree(class);
        if written
            .parameters
            .iter()
            .zip(&tree.components)
            .any(|(parameter, component)| parameter.name.text != component.name.text)
        {
            self.error(written.name.span, "These parameters must have the names of the record's components.");
        } else if access_level(self.model[method].modifiers) < access_level(self.model[class].modifiers) {
            self.error(written.name.span, "This constructor must be as public as its record.");
        }
    }

    pub(super) fn assign_components(
        &mut self,
        class: ClassId,
        values: Vec<Expression>,
        span: Span,
    ) -> Vec<Statement> {
        let pairs = self.components(class).into_iter().zip(values);
        pairs
            .map(|(component, value)| {
                Expression::assign(self.own_field(component, span), value, span).into_statement()
            })
            .collect()
    }

    fn own_field(&mut self, id: FieldId, span: Span) -> Expression {
        let object = (!self.model[id].is_static()).then(|| self.object_of(self.model[id].class, span));
        field(object, id, self.model[id].ty.clone(), span)
    }

    /// The statements that create an enum's constants, which begin its static initializer.
    pub(super) fn enum_constants(&mut self, class: ClassId, tree: &tree::ClassDeclaration) -> Vec<Statement> {
        let scope = self.body_scope(class).static_if(true);
        let constants = (0..).zip(&tree.constants).zip(self.model[class].fields.clone());
        self.in_new_context(scope.clone(), |checker| {
            constants
                .filter_map(|((ordinal, constant), id)| {
                    let span = constant.name.span;
                    checker.context.initializer = Some((span.start, true));
                    let presets = [
                        ("name", Constant::string(&constant.name.text)),
                        ("ordinal", Constant::Int(ordinal)),
                    ]
                    .map(|(name, value)| (checker.enum_field(name), Expression::literal(value, span)));
                    let creation = Creation {
                        presets: presets.into(),
                        body: constant.body.clone().map(|body| (body, scope.clone())),
                    };
                    let arguments = checker.arguments(&constant.arguments);
                    let new = checker.instantiate_class(
                        &Type::of(class),
                        false,
                        None,
                        creation,
                        arguments,
                        span,
                    )?;
                    Some(
                        Expression::assign(checker.own_field(id, span), checker.standalone(new), span)
                            .into_statement(),
                    )
                })
                .collect()
        })
    }

    fn enum_field(&mut self, name: &str) -> FieldId {
        let class = self.library_class("java.lang.Enum");
        let mut fields = self.model[class].fields.iter().copied();
        fields.find(|&field| &*self.model[field].name == name).expect("the library's Enum has it")
    }

    pub(super) fn implicit_body(
        &mut self,
        implicit: Implicit,
        class: ClassId,
        mut arguments: Vec<Expression>,
        span: Span,
    ) -> Vec<Statement> {
        let result = match implicit {
            Implicit::Constructor => {
                let mut statements = self.constructor_call(class, true, Vec::new(), span);
                statements.extend(self.assign_components(class, arguments, span));
                return statements;
            }
            Implicit::Equals => self.record_equals(class, arguments.remove(0), span),
            Implicit::Values => self.enum_values(class, span),
            Implicit::ValueOf => {
                let any_enum = Type::of(self.library_class("java.lang.Enum"));
                let find = self.library_method(
                    "java.lang.Enum",
                    "find",
                    &[any_enum.array(), Type::STRING, Type::STRING],
                );
                let name = Constant::string(&self.model[class].binary_name.replace('$', "."));
                let arguments =
                    vec![self.enum_values(class, span), arguments.remove(0), Expression::literal(name, span)];
                let found = self.direct_call(find, None, arguments, span);
                self.narrow(found, &Type::of(class))
            }
            Implicit::Accessor(component) => self.own_field(component, span),
            Implicit::ToString => self.record_text(class, span),
            Implicit::HashCode => self.record_hash(class, span),
        };
        vec![Statement::returning(result)]
    }

    /// The number of an enum's constants, which are its first fields.
    pub fn constant_count(&mut self, class: ClassId) -> usize {
        self.tree(class).constants.len()
    }

    fn enum_values(&mut self, class: ClassId, span: Span) -> Expression {
        let count = self.tree(class).constants.len();
        let constants =
            self.model[class].fields[..count].iter().map(|&id| field(None, id, Type::of(class), span));
        Expression::new(ExpressionKind::ArrayItems(constants.collect()), Type::of(class).array(), span)
    }

    fn record_text(&mut self, class: ClassId, span: Span) -> Expression {
        let text = |text: &str| Expression::literal(Constant::string(text), span);
        let mut joined = text(&format!("{}[", self.model[class].name));
        for (index, component) in self.components(class).into_iter().enumerate() {
            let label = format!("{}{}=", if index == 0 { "" } else { ", " }, self.model[component].name);
            let (labeled, value) =
                (self.concatenate(joined, text(&label), span), self.own_field(component, span));
            joined = self.concatenate(labeled, value, span);
        }
        self.concatenate(joined, text("]"), span)
    }

    fn record_hash(&mut self, class: ClassId, span: Span) -> Expression {
        let number = |value| Expression::literal(Constant::Int(value), span);
        let hash_of = self.library_method("java.util.Objects", "hashCode", &[Type::OBJECT]);
        self.components(class).into_iter().fold(number(0), |hash, component| {
            let value = self.own_field(component, span);
            let part = self.direct_call(hash_of, None, vec![self.coerce(value, &Type::OBJECT)], span);
            let shifted = self.operate(BinaryOperator::Multiply, hash, number(31), span);
            self.operate(BinaryOperator::Add, shifted, part, span)
        })
    }

    /// Components are compared as boxes, which gives a record's rules: `NaN` equals itself, and `0.0` is not `-0.0`.
    fn record_equals(&mut self, class: ClassId, other: Expression, span: Span) -> Expression {
        let (ty, equals) = (
            Type::of(class),
            self.library_method("java.util.Objects", "equals", &[Type::OBJECT, Type::OBJECT]),
        );
        let same_record = self.hidden_local(LocalKind::Binding, ty.clone(), span);
        let mut same = other.wrap(
            |operand| ExpressionKind::InstanceOf {
                operand,
                tested: Some(ty.clone()),
                binding: Some(same_record),
            },
            Type::BOOLEAN,
        );
        for component in self.components(class) {
            let own = self.own_field(component, span);
            let theirs = field(Some(local(same_record, &ty, span)), component, own.ty.clone(), span);
            let arguments = [own, theirs].map(|value| self.coerce(value, &Type::OBJECT));
            let equal = self.direct_call(equals, None, arguments.into(), span);
            same = self.operate(BinaryOperator::And, same, equal, span);
        }
        same
    }
}

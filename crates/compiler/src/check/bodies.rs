//! Checks a class member by member: methods, constructors and initializers.

use std::{collections::HashMap, rc::Rc};

use super::{
    Checker, advice,
    calls::{Callee, Invocation},
    classes::Stage,
    implicit::Implicit,
    members::{CONSTRUCTOR, Member},
    names::{field, local},
    operands::Operand,
    scope::Scope,
};
use crate::{
    diagnostic::Diagnostic,
    model::{
        Annotated, ClassId, LocalId, LocalKind, MethodId, MethodKind, Type,
        body::{Body, Expression, ExpressionKind, Statement, StatementKind},
    },
    source::Span,
    syntax::tree::{self, ClassKind, Modifiers, StatementKind as Written},
};

/// What a method's body is made from.
pub(super) enum Origin {
    Written(Rc<tree::Method>, Scope),
    Initializer,
    /// An anonymous class's constructor, which calls this constructor of the superclass.
    AnonymousConstructor(MethodId),
    Implicit(Implicit),
}

impl Checker {
    /// Checks the superclass first, and then the members in source order, as javac does.
    pub(super) fn check_class(&mut self, class: ClassId) {
        if self.declaration(class).stage >= Stage::Checking {
            return;
        }
        self.declaration(class).stage = Stage::Checking;
        let (tree, scope) = (self.tree(class), self.body_scope(class));
        self.deeper(tree.span, |checker| {
            checker.in_new_context(scope, |checker| {
                let superclass = checker.model[class].superclass.as_ref().and_then(Type::class);
                // In a lenient body, the superclass waits for its own turn, so that its errors stay its own.
                if let Some(superclass) = superclass.filter(|&superclass| {
                    !checker.model[superclass].is_in_library()
                        && checker.model[superclass].lenient_body == checker.lenient_body
                }) {
                    checker.check_class(superclass);
                }
                checker.check_declaration(class, &tree);
                checker.check_members(class, &tree);
            });
        });
        self.declaration(class).stage = Stage::Checked;
    }

    fn check_declaration(&mut self, class: ClassId, tree: &tree::ClassDeclaration) {
        self.check_sealing(class);
        self.check_annotations(&tree.annotations, Some(Annotated::Class(class)));
        self.check_supertype_arguments(class);
        self.check_inherited_methods(class, tree);
        if !tree.type_parameters.is_empty() && self.inherits(class, ClassId::THROWABLE) {
            self.error(tree.span, "An exception cannot have type parameters.");
        }
        if tree.kind == ClassKind::Implicit && self.main_method(class).is_none() {
            self.report(advice::outside_any_class(tree));
        }
    }

    fn check_members(&mut self, class: ClassId, tree: &tree::ClassDeclaration) {
        for method in self.model[class].methods.clone() {
            if !matches!(self.origins.get(&method), Some(Origin::Written(..))) {
                self.check_body(method);
            }
        }
        let constants =
            self.in_body(self.model[class].static_initializer, |checker| checker.enum_constants(class, tree));
        let mut initializers = [Vec::new(), constants];
        for (written, member) in tree.members.iter().zip(self.declaration(class).members.clone()) {
            match (written, member) {
                (tree::Member::Method(written), Member::Method(method))
                    if self.model[method].kind == MethodKind::Method
                        && written.body.as_ref().is_some_and(|body| self.is_away_from_caret(body)) => {}
                (tree::Member::Method(written), Member::Method(method)) => {
                    self.check_method_declaration(method, written);
                    self.check_body(method);
                }
                (_, Member::Class(inner)) => self.check_class(inner),
                _ => {
                    let is_static = self.initializes_class(written, member);
                    initializers[usize::from(is_static)].extend(self.initialization(class, written, member));
                }
            }
        }
        for (is_static, statements) in [false, true].into_iter().zip(initializers) {
            if let Some(method) = *self.initializer(class, is_static) {
                self.origins.remove(&method);
                let body = Body { parameters: Vec::new(), statements, end: self.model[method].span };
                self.set_body(method, Some(body));
            }
        }
        self.check_constructor_chains(class);
    }

    fn check_method_declaration(&mut self, method: MethodId, tree: &tree::Method) {
        let (modifiers, span) = (self.model[method].modifiers, tree.name.span);
        self.check_override(method, tree);
        self.check_annotations(&tree.annotations, Some(Annotated::Method(method)));
        tree.parameters.iter().for_each(|parameter| self.check_annotations(&parameter.annotations, None));
        self.check_element(method, tree);
        for (written, thrown) in tree.throws.iter().zip(self.model[method].throws.clone()) {
            self.exception_class(&thrown, written.span);
        }
        let is_in_interface = self.model[self.model[method].class].is_interface();
        let error = |message: &str, advice: &str| Diagnostic::error(span, message).advise(advice);
        let has_body = tree.body.is_some() || tree.folded_body.is_some();
        let fault = match (has_body, modifiers.intersects(Modifiers::ABSTRACT | Modifiers::NATIVE)) {
            (false, false) => error(
                "This method has no body.",
                "Remove the `;` after its parentheses, and give it `{ … }`.",
            ),
            (true, true) if is_in_interface => error(
                "An interface's abstract method cannot have a body.",
                "End it with `;`, or mark it `default`.",
            ),
            (true, true) => {
                error("An abstract method cannot have a body.", "End it with `;`, or remove `abstract`.")
            }
            _ => return,
        };
        self.report(fault);
    }

    pub(super) fn check_body(&mut self, method: MethodId) {
        let Some(origin) = self.origins.remove(&method) else { return };
        let (class, is_static, span) =
            (self.model[method].class, self.model[method].is_static(), self.model[method].span);
        let scope = match &origin {
            Origin::Written(_, scope) => scope.clone(),
            _ => self.body_scope(class).static_if(is_static),
        };
        let check = |checker: &mut Self| {
            if let Origin::Written(tree, _) = &origin {
                return checker.written_body(method, tree);
            }
            let types = checker.model[method].parameters.clone();
            let parameters: Vec<_> =
                types.into_iter().map(|ty| checker.hidden_local(LocalKind::Parameter, ty, span)).collect();
            let arguments = parameters.iter().map(|&id| local(id, &checker.model[id].ty, span)).collect();
            let statements = match origin {
                Origin::Implicit(implicit) => checker.implicit_body(implicit, class, arguments, span),
                Origin::AnonymousConstructor(chosen) => {
                    let this = checker.object_of(class, span);
                    let call = checker.direct_call(chosen, Some(this), arguments, span).into_statement();
                    [call].into_iter().chain(checker.initialize_object(class, span)).collect()
                }
                _ => checker.initializer_statements(class, is_static),
            };
            Some(Body { parameters, statements, end: span })
        };
        let body = self.in_body(Some(method), |checker| checker.in_new_context(scope, check));
        self.set_body(method, body);
    }

    fn set_body(&mut self, method: MethodId, body: Option<Body>) {
        self.model[method].body = body.filter(|_| !self.model.uncompiled.contains_key(&method)).map(Rc::new);
    }

    fn written_body(&mut self, method: MethodId, tree: &tree::Method) -> Option<Body> {
        let class = self.model[method].class;
        let class_tree = self.tree(class);
        let written = if tree.is_compact { &class_tree.components } else { &tree.parameters };
        let parameters: Vec<_> = (written.iter().zip(self.model[method].parameters.clone()))
            .map(|(parameter, ty)| {
                let is_final = self.is_final(parameter.modifiers, parameter.name.span);
                self.check_bounds(&ty, parameter.name.span);
                self.declare_local(LocalKind::Parameter, &parameter.name, ty, is_final)
            })
            .collect();
        let block = match &tree.folded_body {
            Some(folded) => {
                folded.parse(self.unit().text).map_err(|error| self.report(error.clone())).ok()?
            }
            None => tree.body.as_ref()?,
        };
        self.context.result = (!tree.is_compact).then(|| self.model[method].result.clone());
        let statements = if self.model[method].kind == MethodKind::Constructor {
            self.constructor_body(method, tree, block, &parameters)
        } else {
            self.statements(&block.statements)
        };
        Some(Body { parameters, statements, end: block.end })
    }

    fn constructor_body(
        &mut self,
        method: MethodId,
        tree: &tree::Method,
        block: &tree::Block,
        parameters: &[LocalId],
    ) -> Vec<Statement> {
        let class = self.model[method].class;
        let call = block.statements.iter().enumerate().find_map(|(index, statement)| match &statement.kind {
            Written::ConstructorCall { is_super, arguments } => {
                Some((index, *is_super, &arguments[..], statement.span))
            }
            _ => None,
        });
        let (index, is_super, arguments, span) = call.unwrap_or((0, true, &[], block.start));
        if is_super && self.model[class].kind == ClassKind::Record && !self.is_canonical(method) {
            self.error(tree.name.span, "A record's other constructors must call `this(…)`.");
        } else if is_super
            && call.is_some()
            && matches!(self.model[class].kind, ClassKind::Enum | ClassKind::Record)
        {
            self.error(span, "An enum or a record cannot call `super(…)`.");
        }
        self.check_canonical_constructor(method, tree);
        self.context.initializer = Some((u32::MAX, false));
        self.declaration(class).is_unconstructed = true;
        let mut statements = self.statements(&block.statements[..index]);
        let arguments = self.arguments(arguments);
        statements.extend(self.constructor_call(class, is_super, arguments, span));
        self.declaration(class).is_unconstructed = false;
        statements.extend(self.statements(&block.statements[index + usize::from(call.is_some())..]));
        if tree.is_compact {
            let values = parameters.iter().map(|&id| local(id, &self.model[id].ty, block.end)).collect();
            statements.extend(self.assign_components(class, values, block.end));
        }
        statements
    }

    /// Builds a call of `this(…)`, or of `super(…)` with the setup before it and the instance initializer after it.
    pub(super) fn constructor_call(
        &mut self,
        class: ClassId,
        is_super: bool,
        arguments: Vec<Operand>,
        span: Span,
    ) -> Vec<Statement> {
        let called = if is_super { self.model[class].superclass.clone() } else { Some(self.own_type(class)) };
        let Some(called) = called else { return Vec::new() };
        let mut statements = Vec::new();
        let this = self.object_of(class, span);
        if is_super && self.model[class].kind == ClassKind::Enum {
            let constructor = self.library_method("java.lang.Enum", CONSTRUCTOR, &[]);
            statements.push(self.direct_call(constructor, Some(this), Vec::new(), span).into_statement());
        } else if let Some(signature) = self.constructor(&called, false, &arguments, true, span) {
            let parent = self.model[signature.method].class;
            if let Some(outer) = self.declaration(parent).outer.filter(|_| is_super) {
                let place =
                    field(Some(self.object_of(class, span)), outer, self.model[outer].ty.clone(), span);
                statements.push(
                    Expression::assign(place, self.outer_object(parent, true, span), span).into_statement(),
                );
            }
            let callee = Callee::Method { object: Some(this), is_super };
            statements
                .push(self.complete(Invocation { callee, signature, arguments, span }).into_statement());
        }
        if is_super {
            statements.extend(self.initialize_object(class, span));
        }
        statements
    }

    fn initialize_object(&mut self, class: ClassId, span: Span) -> Option<Statement> {
        let (initializer, this) = (self.model[class].instance_initializer?, self.object_of(class, span));
        Some(self.direct_call(initializer, Some(this), Vec::new(), span).into_statement())
    }

    fn check_constructor_chains(&mut self, class: ClassId) {
        let mut next = HashMap::new();
        for &method in &self.model[class].methods {
            for statement in self.model[method].body.iter().flat_map(|body| &body.statements) {
                if let StatementKind::Expression(Expression { kind: ExpressionKind::Call(call), .. }) =
                    &statement.kind
                    && self.model[call.method].kind == MethodKind::Constructor
                {
                    next.insert(method, (call.method, statement.span));
                }
            }
        }
        let circular = self.model[class].methods.iter().find_map(|start| {
            let chain = std::iter::successors(next.get(start), |(called, _)| next.get(called));
            chain.take(next.len()).find(|(called, _)| called == start)
        });
        if let Some(&(_, span)) = circular {
            let error =
                Diagnostic::error(span, "Through `this(…)`, this constructor ends up calling itself.");
            self.report_in_bodies(class, vec![error]);
        }
    }

    /// Builds the initializer of a library class, whose members are checked only when they are needed.
    fn initializer_statements(&mut self, class: ClassId, is_static: bool) -> Vec<Statement> {
        let tree = self.tree(class);
        let mut statements = if is_static { self.enum_constants(class, &tree) } else { Vec::new() };
        for (written, member) in tree.members.iter().zip(self.declaration(class).members.clone()) {
            if self.initializes_class(written, member) == is_static {
                statements.extend(self.initialization(class, written, member));
            }
        }
        statements
    }

    fn initializes_class(&self, written: &tree::Member, member: Member) -> bool {
        matches!(written, tree::Member::Initializer { is_static: true, .. })
            || matches!(member, Member::Field(field) if self.model[field].is_static())
    }

    /// The statement that a field's value or an initializer block adds to its initializer.
    fn initialization(
        &mut self,
        class: ClassId,
        written: &tree::Member,
        member: Member,
    ) -> Option<Statement> {
        let is_static = self.initializes_class(written, member);
        let scope = self.body_scope(class).static_if(is_static);
        let method = *self.initializer(class, is_static);
        self.in_new_context(scope, |checker| match (written, member) {
            (tree::Member::Field(variable), Member::Field(id)) => {
                let (ty, span) = (checker.model[id].ty.clone(), variable.name.span);
                checker.check_annotations(&variable.annotations, Some(Annotated::Field(id)));
                checker.check_bounds(&ty, span);
                checker.context.initializer = Some((span.start, is_static));
                let value = variable.value.as_ref()?;
                let value = checker.in_body(method, |checker| checker.expression_as(value, &ty));
                let object = (!is_static).then(|| checker.object_of(class, span));
                Some(Expression::assign(field(object, id, ty, span), value, span).into_statement())
            }
            (tree::Member::Initializer { body, .. }, _) => {
                checker.context.initializer = Some((body.start.start, is_static));
                let statements = checker.in_body(method, |checker| checker.block(body));
                Some(Statement { kind: StatementKind::Block(statements), span: body.start })
            }
            _ => None,
        })
    }
}

//! Compiles expressions to values in registers.

use sameseed_compiler::{
    model::{
        Constant, Primitive, Type,
        body::{Expression, ExpressionKind as Kind},
    },
    syntax::tree::{BinaryOperator, UnaryOperator},
};

use super::{Emitter, condition::is_comparison, lambda::Capture, null_message::Action, operator::conversion};
use crate::{
    image::Part,
    native::Text,
    op::{Op, Register},
};

impl<'a> Emitter<'a> {
    /// Returns a register that holds the value: a variable's own register if possible, or else a new one.
    pub(super) fn value(&mut self, expression: &'a Expression) -> Register {
        match &expression.kind {
            _ if expression.constant.is_some() => {}
            Kind::Local(local) if self.variables.contains_key(local) => {
                return self.variables[local].register;
            }
            Kind::This if self.captures.is_none() => return 0,
            Kind::Current => return self.current().1,
            Kind::Upcast(operand) => return self.value(operand),
            Kind::Convert { operand, .. }
                if conversion(operand.ty.primitive(), expression.ty.primitive()).is_empty() =>
            {
                return self.value(operand);
            }
            _ => {}
        }
        let register = self.temporary();
        self.value_into(expression, register);
        register
    }

    /// Like [`Self::value`], but copies a variable that `later` might assign, such as the first `i` in `i + i++`.
    pub(super) fn value_before<'b>(
        &mut self,
        expression: &'a Expression,
        later: impl IntoIterator<Item = &'b Expression>,
    ) -> Register {
        let top = self.top();
        let register = self.value(expression);
        if register >= top || !later.into_iter().any(may_assign) {
            return register;
        }
        let copy = self.temporary();
        self.copy(copy, register);
        copy
    }

    /// Puts the values in consecutive new registers, and returns the first register.
    pub(super) fn values(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) -> Register {
        let first = self.top();
        for expression in expressions {
            let register = self.temporary();
            self.value_into(expression, register);
        }
        first
    }

    pub(super) fn effect(&mut self, expression: &'a Expression) {
        let before = self.scope;
        match &expression.kind {
            Kind::Assign { target, value } => _ = self.assign(target, value),
            Kind::Update { target, value, .. } => _ = self.update(target, value, false),
            _ => _ = self.value(expression),
        }
        self.scope = before;
    }

    /// Puts the value in `to`. That may be a variable's register, so it is written last, when nothing more
    /// can read it or throw.
    pub(super) fn value_into(&mut self, expression: &'a Expression, to: Register) {
        let before = self.scope;
        let span = expression.span;
        self.meter();
        match &expression.kind {
            _ if expression.constant.is_some() => self.constant(expression, to),
            Kind::Literal => self.emit(Op::Constant(to, 0)),
            Kind::This => self.read(Capture::This, to),
            Kind::Local(local) => self.read(Capture::Local(*local), to),
            Kind::Current => self.copy(to, self.current().1),
            Kind::Field { .. } | Kind::Element { .. } => self.load(expression, to),
            Kind::Length(array) => {
                self.use_object(array, Action::Length, expression, |array| Op::Length(to, array))
            }
            Kind::CloneArray(array) => {
                self.use_object(array, Action::Clone, expression, |array| Op::CloneArray(to, array))
            }
            Kind::Unbox(boxed) => {
                self.use_object(boxed, Action::Unbox(&expression.ty), expression, |boxed| {
                    Op::GetField(to, boxed, 0)
                })
            }
            Kind::ClassLiteral(ty) => {
                let class = self.linker.class(ty);
                self.linker.need_class_objects();
                // `EnumSet.allOf` and its kin initialize an enum that they know only by its `Class`.
                if let Some(named) =
                    ty.class().filter(|_| !self.linker.image.class(class).constants.is_empty())
                {
                    self.linker.initialized_class(named);
                }
                self.emit(Op::ClassObject(to, class));
            }
            Kind::Call(call) => self.call(call, span, to),
            Kind::New(new) => self.new_object(new, span, to),
            Kind::NewArray(lengths) => {
                let (first, class) = (self.values(lengths), self.linker.class(&expression.ty));
                self.emit_at(span, Op::NewArray(to, first, lengths.len() as u16, class));
            }
            Kind::ArrayItems(items) => self.array_items(expression, items, to),
            Kind::Unary { operator: UnaryOperator::Not, .. } | Kind::InstanceOf { .. } => {
                self.condition_into(expression, to)
            }
            Kind::Unary { operator, operand } => self.unary(*operator, operand, to),
            Kind::Binary { operator, left, right } => {
                if is_comparison(*operator) || matches!(operator, BinaryOperator::And | BinaryOperator::Or) {
                    self.condition_into(expression, to);
                } else {
                    self.arithmetic(*operator, [left, right], span, to);
                }
            }
            Kind::Concatenate(parts) => self.concatenate(expression, parts, to),
            Kind::Assign { target, value } => {
                let register = self.assign(target, value);
                self.copy(to, register);
            }
            Kind::Update { target, value, gives_old_value } => {
                let register = self.update(target, value, *gives_old_value);
                self.copy(to, register);
            }
            Kind::Conditional { condition, then, otherwise } => {
                self.conditional(condition, then, otherwise, to)
            }
            Kind::Convert { operand, .. } => self.convert(operand, expression.ty.primitive(), to),
            Kind::Box(operand) => self.box_value(operand, &expression.ty, to),
            Kind::Upcast(operand) => self.value_into(operand, to),
            Kind::Downcast(operand) => {
                let (from, class) = (self.value(operand), self.linker.class(&expression.ty));
                self.emit_at(span, Op::Cast(to, from, class));
            }
            Kind::Switch(switch) => self.switch(switch, Some(to)),
            Kind::Lambda(lambda) => self.lambda(lambda, span, to),
            Kind::Sequence { first, value } => {
                self.without_steps(|this| this.statements(first));
                self.value_into(value, to);
            }
        }
        self.scope = before;
    }

    fn constant(&mut self, expression: &Expression, to: Register) {
        let op = if let Some(Constant::String(text)) = &expression.constant {
            Op::Literal(to, self.linker.literal(Text(text.clone())))
        } else {
            Op::Constant(
                to,
                double_of(expression).map_or(integer_of(expression).unwrap_or(0) as u64, f64::to_bits),
            )
        };
        self.emit(op);
    }

    fn use_object(
        &mut self,
        object: &'a Expression,
        action: Action<'a>,
        whole: &Expression,
        op: impl FnOnce(Register) -> Op,
    ) {
        let register = self.value(object);
        self.dereference(object, action, whole.span, op(register));
    }

    fn conditional(
        &mut self,
        condition: &'a Expression,
        then: &'a Expression,
        otherwise: &'a Expression,
        to: Register,
    ) {
        let (skip, end) = (self.label(), self.label());
        self.declare_bindings(condition);
        self.jump_if(condition, false, skip);
        self.value_into(then, to);
        self.emit(Op::Jump(end));
        self.bind(skip);
        self.value_into(otherwise, to);
        self.bind(end);
    }

    fn box_value(&mut self, operand: &'a Expression, ty: &Type, to: Register) {
        let primitive =
            ty.class().and_then(Primitive::in_box).or(operand.ty.primitive()).unwrap_or(Primitive::Int);
        let from = self.value(operand);
        self.linker.need_box(primitive);
        self.emit(Op::Box(to, from, primitive));
    }

    fn concatenate(&mut self, whole: &Expression, parts: &'a [Expression], to: Register) {
        let is_text = |part: &Expression| matches!(part.constant, Some(Constant::String(_)));
        let first = self.values(parts.iter().filter(|part| !is_text(part)));
        let template = parts.iter().map(|part| match &part.constant {
            Some(Constant::String(text)) => Part::Text(Text(text.clone())),
            _ => part.ty.primitive().map_or(Part::String, Part::Primitive),
        });
        let index = self.linker.image.templates.len() as u32;
        self.linker.image.templates.push(template.collect());
        self.emit_at(whole.span, Op::Concatenate(to, first, index));
    }
}

/// What a register holds for a constant integer, `char` or `boolean`, or for `null`.
pub fn integer_of(expression: &Expression) -> Option<i64> {
    match expression.constant {
        Some(Constant::Boolean(value)) => Some(value.into()),
        Some(Constant::Char(value)) => Some(value.into()),
        Some(Constant::Int(value)) => Some(value.into()),
        Some(Constant::Long(value)) => Some(value),
        None if matches!(expression.kind, Kind::Literal) => Some(0),
        _ => None,
    }
}

pub fn double_of(expression: &Expression) -> Option<f64> {
    match expression.constant {
        Some(Constant::Float(value)) => Some(value.into()),
        Some(Constant::Double(value)) => Some(value),
        _ => None,
    }
}

/// Returns false only if `expression` is certain to assign no variable.
fn may_assign(expression: &Expression) -> bool {
    match &expression.kind {
        Kind::Literal
        | Kind::This
        | Kind::Local(_)
        | Kind::Current
        | Kind::ClassLiteral(_)
        | Kind::Lambda(_) => false,
        Kind::Field { object, .. } => object.as_deref().is_some_and(may_assign),
        Kind::Element { array: left, index: right } | Kind::Binary { left, right, .. } => {
            may_assign(left) || may_assign(right)
        }
        Kind::Length(operand)
        | Kind::Unary { operand, .. }
        | Kind::Convert { operand, .. }
        | Kind::Box(operand)
        | Kind::Unbox(operand)
        | Kind::Upcast(operand)
        | Kind::Downcast(operand) => may_assign(operand),
        Kind::Call(call) => call.receiver.iter().chain(&call.arguments).any(may_assign),
        _ => true,
    }
}

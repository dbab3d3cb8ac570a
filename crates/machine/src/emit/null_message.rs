//! The messages of `NullPointerException`, as a JDK words them for a class that plain `javac` compiled.

use sameseed_compiler::{
    model::{
        ClassId, FieldId, LocalId, LocalKind, Primitive, Type,
        body::{Call, Expression, ExpressionKind as Kind},
    },
    source::{FileId, Span},
};

use super::{Emitter, expression::integer_of, lambda::Capture, slots_of};
use crate::{
    image::NullCheck,
    op::{Address, Op},
};

/// A JDK describes at most this many parts of an expression such as `a.b.c`.
const MAX_DETAIL: u32 = 5;

#[derive(Clone, Copy)]
pub enum Action<'a> {
    Invoke(&'a Call),
    Read(FieldId),
    Assign(FieldId),
    Load,
    Store,
    Length,
    Clone,
    Throw,
    Unbox(&'a Type),
    /// A switch on a string, which javac copies to this slot.
    Switch {
        slot: u32,
    },
    /// A null check whose exception has no message.
    Require,
}

pub struct Dereference<'a> {
    address: Address,
    subject: &'a Expression,
    action: Action<'a>,
}

impl<'a> Emitter<'a> {
    /// Emits an instruction that throws if `subject` is `null`.
    pub(super) fn dereference(&mut self, subject: &'a Expression, action: Action<'a>, span: Span, op: Op) {
        let subject = match without_casts(subject).kind {
            Kind::Current => self.current().0,
            _ => subject,
        };
        if span.file != FileId::LIBRARY && !matches!(subject.kind, Kind::This) {
            self.dereferences.push(Dereference { address: self.here(), subject, action });
        }
        self.emit_at(span, op);
    }

    /// Builds the messages. This runs last, because a lambda's slot numbers depend on everything that it captures.
    pub(super) fn null_checks(&mut self, start: Address) -> Vec<NullCheck> {
        let dereferences = std::mem::take(&mut self.dereferences);
        let checks = dereferences.iter().map(|dereference| NullCheck {
            address: start + dereference.address,
            message: self.message(dereference),
            culprit: self.as_written(dereference.subject, MAX_DETAIL),
        });
        checks.collect()
    }

    fn message(&mut self, &Dereference { address, subject, action }: &Dereference) -> Option<String> {
        let model = self.linker.model();
        let elements = || match model.erase(&subject.ty).element().and_then(Type::primitive) {
            Some(Primitive::Boolean | Primitive::Byte) => "byte/boolean",
            primitive => primitive.map_or("object", Primitive::name),
        };
        let failed = match action {
            Action::Invoke(call) => format!("invoke \"{}\"", self.signature(call)),
            Action::Read(field) => format!("read field \"{}\"", model[field].name),
            Action::Assign(field) => format!("assign field \"{}\"", model[field].name),
            Action::Load => format!("load from {} array", elements()),
            Action::Store => format!("store to {} array", elements()),
            Action::Length => "read the array length".into(),
            Action::Throw => "throw exception".into(),
            Action::Clone => {
                let class = self.linker.class(&subject.ty);
                format!("invoke \"{}.clone()\"", self.linker.image.class(class).name)
            }
            Action::Unbox(ty) => {
                format!("invoke \"{}.{}Value()\"", self.type_name(&ty.boxed()), model.describe(ty))
            }
            Action::Switch { slot } => {
                let slot = self.captured_slots() + slot;
                return Some(format!(
                    "Cannot invoke \"String.hashCode()\" because \"<local{slot}>\" is null"
                ));
            }
            Action::Require => return None,
        };
        let returned =
            if matches!(without_casts(subject).kind, Kind::Call(_)) { "the return value of " } else { "" };
        Some(match self.as_compiled(subject, address, MAX_DETAIL) {
            Some(subject) => format!("Cannot {failed} because {returned}\"{subject}\" is null"),
            None => format!("Cannot {failed}"),
        })
    }

    /// Describes `expression` as a JDK does, which sees only the bytecode.
    fn as_compiled(&self, expression: &Expression, address: Address, detail: u32) -> Option<String> {
        let detail = detail.checked_sub(1)?;
        let part = |part| self.as_compiled(part, address, detail);
        let model = self.linker.model();
        let expression = without_casts(expression);
        if expression.constant.is_some() {
            return integer_of(expression)
                .and_then(|number| i16::try_from(number).ok())
                .map(|number| number.to_string());
        }
        Some(match &expression.kind {
            Kind::Literal => "null".into(),
            Kind::This => "this".into(),
            Kind::Local(local) => self.local_name(*local, address),
            Kind::Assign { value, .. } => self.as_compiled(value, address, detail + 1)?,
            Kind::Field { object: None, field } => {
                format!("{}.{}", self.class_name(self.static_qualifier(*field)), model[*field].name)
            }
            Kind::Field { object: Some(object), field } => match part(object) {
                Some(object) => format!("{object}.{}", model[*field].name),
                None => model[*field].name.to_string(),
            },
            Kind::Element { array, index } => {
                let unknown = || "...".into();
                let index = self.as_compiled(index, address, detail + 1);
                format!("{}[{}]", part(array).unwrap_or_else(unknown), index.unwrap_or_else(unknown))
            }
            Kind::Call(call) => self.signature(call),
            Kind::Unbox(_) => format!(
                "{}.{}Value()",
                self.type_name(&expression.ty.boxed()),
                model.describe(&expression.ty)
            ),
            _ => return None,
        })
    }

    /// javac names an inherited member by the class that uses it.
    fn static_qualifier(&self, field: FieldId) -> ClassId {
        let owner = self.linker.model()[field].class;
        if self.linker.model().inherits(self.class, owner) { self.class } else { owner }
    }

    /// A lambda's captured values are its first parameters.
    fn local_name(&self, local: LocalId, address: Address) -> String {
        let captured: Vec<_> =
            self.captures.iter().flatten().filter(|&&capture| capture != Capture::This).collect();
        let Some(variable) = self.variables.get(&local) else {
            let position = captured.iter().position(|&&capture| capture == Capture::Local(local));
            return format!("<parameter{}>", position.unwrap_or(0) + 1);
        };
        match variable.parameter {
            Some(position) if variable.first_assigned.is_none_or(|assigned| assigned > address) => {
                format!("<parameter{}>", captured.len() as u32 + position)
            }
            _ => format!("<local{}>", self.captured_slots() + variable.slot),
        }
    }

    fn captured_slots(&self) -> u32 {
        let slots = self.captures.iter().flatten().map(|capture| match *capture {
            Capture::This => 1,
            Capture::Local(local) => slots_of(&self.linker.model()[local].ty),
        });
        slots.sum()
    }

    fn signature(&self, call: &Call) -> String {
        let model = self.linker.model();
        let method = &model[call.method];
        let class = match &call.receiver {
            Some(receiver) => model.erase(&receiver.ty).class().unwrap_or(method.class),
            None => method.class,
        };
        let class = if method.class == ClassId::OBJECT && !model[class].is_interface() {
            method.class
        } else {
            class
        };
        let parameters = method.parameters.iter().map(|parameter| {
            let name = self.type_name(parameter);
            let is_shortened = name.starts_with("java.lang.Object") || name.starts_with("java.lang.String");
            if is_shortened { name["java.lang.".len()..].into() } else { name }
        });
        format!("{}.{}({})", self.class_name(class), method.name, parameters.collect::<Vec<_>>().join(", "))
    }

    fn type_name(&self, ty: &Type) -> String {
        match self.linker.model().erase(ty) {
            Type::Class(class, _) => self.class_name(class).into(),
            Type::Array(element) => self.type_name(&element) + "[]",
            ty => self.linker.model().describe(&ty),
        }
    }

    fn class_name(&self, id: ClassId) -> &str {
        let class = &self.linker.model()[id];
        if matches!(id, ClassId::OBJECT | ClassId::STRING) { &class.name } else { &class.binary_name }
    }

    /// Describes `expression` with the names in the source, for the explanation that a beginner sees.
    fn as_written(&self, expression: &Expression, detail: u32) -> Option<String> {
        let part = |part| self.as_written(part, detail.checked_sub(1)?);
        let member = |object: Option<_>, name: String| match object.and_then(part) {
            Some(object) => format!("{object}.{name}"),
            None => name,
        };
        let model = self.linker.model();
        Some(match &without_casts(expression).kind {
            Kind::Literal if expression.constant.is_some() => integer_of(expression)?.to_string(),
            Kind::Local(local) if model[*local].kind != LocalKind::Hidden => model[*local].name.to_string(),
            Kind::Field { object, field } if !model[*field].is_hidden => {
                member(object.as_deref(), model[*field].name.to_string())
            }
            Kind::Element { array, index } => {
                format!("{}[{}]", part(array)?, part(index).unwrap_or("…".into()))
            }
            Kind::Call(call) => {
                let arguments = if call.arguments.is_empty() { "" } else { "…" };
                member(call.receiver.as_ref(), format!("{}({arguments})", model[call.method].name))
            }
            _ => return None,
        })
    }
}

/// Skips the nodes that do not change a value.
fn without_casts(mut expression: &Expression) -> &Expression {
    loop {
        expression = match &expression.kind {
            Kind::Upcast(operand) | Kind::Downcast(operand) | Kind::Sequence { value: operand, .. } => {
                operand
            }
            Kind::Convert { operand, is_explicit: false } if expression.constant.is_none() => operand,
            _ => return expression,
        }
    }
}

//! Adds what the debugger needs to a function: its steps, its probes, and the variables in scope at each.
//! None of that is added to a function that is not stepped through.

use std::rc::Rc;

use sameseed_compiler::{
    model::{
        LocalId, LocalKind, MethodId, MethodKind, Primitive, Type,
        body::{Body, Case, Expression, ExpressionKind as Kind, Statement, StatementKind},
    },
    source::Span,
    syntax::tree::{BinaryOperator, ClassKind, UnaryOperator},
};

use super::{
    Emitter, Label,
    condition::is_comparison,
    expression::{double_of, integer_of},
};
use crate::{
    debug::{
        info::{ConditionPart, Probe, Site, SiteRole, SteppedFunction, SteppedLoop, UNSET, Variable},
        text::primitive_text,
    },
    machine::statement_marker,
    op::{Op, Register},
};

/// A step shows only this many variables of a call: those that were declared last.
const MAX_VARIABLES: usize = 64;

pub struct Stepping {
    title: Rc<str>,
    /// The variables that have a register, in the order of their registers.
    declared: Vec<Declared>,
    innermost_loop: Option<u32>,
    /// The operands of the condition that is being compiled, each with the index of its gap.
    operands: Vec<(*const Expression, usize)>,
    last_span: Span,
    /// The closing brace of the body.
    end: Span,
    /// Whether the code that is being compiled is the checker's own, which has no steps.
    is_generated: bool,
}

struct Declared {
    /// `None` for `this`.
    local: Option<LocalId>,
    variable: u32,
    register: Register,
    is_in_scope: bool,
}

impl<'a> Emitter<'a> {
    /// Makes the function one that is stepped through, if its file is.
    pub(super) fn step_through(&mut self, title: &str, body: &Body) {
        if self.linker.image.debug.files.contains(&body.end.file) {
            self.stepping = Some(Stepping {
                title: title.into(),
                declared: Vec::new(),
                innermost_loop: None,
                operands: Vec::new(),
                last_span: Span::default(),
                end: body.end,
                is_generated: false,
            });
        }
    }

    pub(super) fn step_through_method(&mut self, method: MethodId, body: &Body) {
        let model = self.linker.model();
        let (method, class) = (&model[method], &model[self.class]);
        if !self.linker.image.debug.files.contains(&method.span.file) {
            return;
        }
        let class_type = Type::of(self.class);
        let title = match method.kind {
            MethodKind::Initializer if method.is_static() => {
                format!("setting up {}", model.describe(&class_type))
            }
            MethodKind::Initializer => format!("fields of a new {}", model.describe(&class_type)),
            // A method that has no source, such as a record's accessor, ends where it is declared.
            _ if body.end == method.span => return,
            MethodKind::Constructor => format!("new {}", model.describe(&class_type)),
            _ => method.name.to_string(),
        };
        let has_fields = class.fields.iter().any(|&field| !model[field].is_static());
        let shows_this = !method.is_static() && (has_fields || class.kind != ClassKind::Implicit);
        self.step_through(&title, body);
        if shows_this {
            self.add_variable(None, "this".into(), &class_type, 0);
        }
    }

    /// Call this once the parameters are declared.
    pub(super) fn begin_call(&mut self) {
        let Some(stepping) = &self.stepping else { return };
        let parameters = stepping.declared.iter().filter(|declared| declared.local.is_some());
        let (title, parameters) =
            (stepping.title.clone(), parameters.map(|declared| declared.variable).collect());
        let [registers, began, loop_began] = [(); 3].map(|()| self.temporary());
        self.function.stepped = Some(SteppedFunction { title, registers, parameters });
        let site = self.add_site(self.span, SiteRole::Entry);
        self.emit(Op::Constant(registers, statement_marker(site, None)));
        self.emit(Op::Now(began));
        self.emit(Op::Constant(loop_began, UNSET));
        self.probe(Probe::Called);
    }

    /// A closing brace is a step, so that what the last statement did can be seen.
    pub(super) fn end_call(&mut self, end: Span, is_initializer: bool) {
        if end.end - end.start == 1 && !is_initializer {
            self.step(end, SiteRole::Statement);
        }
        self.probe(Probe::Returned(None));
    }

    pub(super) fn note_declared(&mut self, local: LocalId, register: Register) {
        if self.stepping.is_none() {
            return;
        }
        let declared = &self.linker.model()[local];
        let (name, ty, kind) = (declared.name.clone(), declared.ty.clone(), declared.kind);
        if !matches!(&*name, "" | "_") {
            self.add_variable(Some(local), name, &ty, register);
        }
        if kind == LocalKind::Binding {
            self.mark_unset(register);
        }
    }

    /// An ordinary run copies the object whether or not it matched, since nothing reads the variable unless it did.
    pub(super) fn bind_pattern(&mut self, variable: Register, object: Register, has_matched: Register) {
        let end = self.label();
        if self.stepping.is_some() {
            self.emit(Op::Constant(variable, UNSET));
            self.emit(Op::IfEqualK(has_matched, 0, end));
        }
        self.copy(variable, object);
        self.bind(end);
    }

    pub(super) fn mark_unset(&mut self, register: Register) {
        if self.stepping.is_some() {
            self.emit(Op::Constant(register, UNSET));
        }
    }

    fn add_variable(&mut self, local: Option<LocalId>, name: Rc<str>, ty: &Type, register: Register) {
        let is_binding = local.is_some_and(|local| self.linker.model()[local].kind == LocalKind::Binding);
        let (ty, variables) = (self.linker.value_type(ty), &mut self.linker.image.debug.variables);
        if let Some(stepping) = &mut self.stepping {
            stepping.declared.push(Declared {
                local,
                variable: variables.len() as u32,
                register,
                is_in_scope: true,
            });
            variables.push(Variable { name, ty, register, is_binding });
        }
    }

    /// Forgets the variables that had this register or a later one, which is about to be used again.
    pub(super) fn note_reused(&mut self, register: Register) {
        if let Some(Stepping { declared, .. }) = &mut self.stepping {
            declared.truncate(declared.partition_point(|declared| declared.register < register));
        }
    }

    /// Says which of the variables from this register on can be seen, by where each is declared.
    fn limit_scope(&mut self, first: Register, is_in_scope: impl Fn(Span) -> bool) {
        let declared = self.stepping.iter_mut().flat_map(|stepping| &mut stepping.declared);
        for declared in declared.filter(|declared| declared.register >= first) {
            declared.is_in_scope =
                declared.local.is_some_and(|local| is_in_scope(self.linker.model()[local].span));
        }
    }

    /// A case does not see the variables of the others, whose registers may hold anything, until it assigns them.
    pub(super) fn enter_case(&mut self, first: Register, case: &Case) {
        self.limit_scope(first, |span| (case.span.start..case.span.end).contains(&span.start));
    }

    /// Hides the pattern variables of a condition, which keep their registers to the end of the block.
    pub(super) fn end_bindings(&mut self, first: Register) {
        self.limit_scope(first, |_| false);
    }

    pub(super) fn note_written(&mut self, register: Register) {
        let mut declared = self.stepping.iter_mut().flat_map(|stepping| &mut stepping.declared);
        if let Some(declared) = declared.rfind(|declared| declared.register == register) {
            declared.is_in_scope = true;
            self.probe(Probe::WroteVariable(register));
        }
    }

    pub(super) fn without_steps(&mut self, work: impl FnOnce(&mut Self)) {
        let was_generated =
            self.stepping.as_mut().map(|stepping| std::mem::replace(&mut stepping.is_generated, true));
        work(self);
        if let Some((stepping, was_generated)) = self.stepping.as_mut().zip(was_generated) {
            stepping.is_generated = was_generated;
        }
    }

    /// Adds the step before a statement, unless the checker wrote the statement or only its parts do anything.
    pub(super) fn step_before(&mut self, Statement { kind, span }: &Statement) {
        let Some(Stepping { last_span, end, .. }) = self.stepping else { return };
        let model = self.linker.model();
        let up_to = |value: &Expression| Span { end: span.end.max(value.span.end), ..*span };
        let span = match kind {
            StatementKind::Declare { local, value: Some(value) } => {
                // Of the variables that stand for a for-each or a resource, only the first runs the user's code.
                let is_generated = model[*local].kind == LocalKind::Hidden
                    && (*span == last_span || matches!(value.kind, Kind::Literal));
                if is_generated || model[*local].span != *span {
                    return;
                }
                up_to(value)
            }
            StatementKind::Expression(expression) => match &expression.kind {
                Kind::Call(call) if model[call.method].kind == MethodKind::Initializer => return,
                // A `super()` that was not written has the place of the opening brace.
                Kind::Call(_) if span.end - span.start == 1 => return,
                Kind::Assign { target, value } => {
                    let is_static = matches!(target.kind, Kind::Field { object: None, .. });
                    let is_declaration = target.span == *span;
                    let is_enum_constant =
                        target.ty.class().is_some_and(|class| model[class].kind == ClassKind::Enum);
                    let is_plain = value.constant.is_some() || is_enum_constant;
                    // A record's components are assigned at the closing brace of its constructor.
                    if is_declaration && (is_static && is_plain || *span == end && value.span == end) {
                        return;
                    }
                    up_to(value)
                }
                _ => *span,
            },
            StatementKind::Switch(switch) => Span { end: switch.selector.span.end + 1, ..*span },
            StatementKind::Break(_)
            | StatementKind::Continue(_)
            | StatementKind::Yield { .. }
            | StatementKind::Return(_)
            | StatementKind::Throw(_) => *span,
            _ => return,
        };
        self.step(span, SiteRole::Statement);
    }

    /// Returns the index of the step's site.
    pub(super) fn step(&mut self, span: Span, role: SiteRole) -> Option<u32> {
        self.stepping.as_mut().filter(|stepping| !stepping.is_generated)?.last_span = span;
        let (register, site) = (self.function.stepped.as_ref()?.registers, self.add_site(span, role));
        self.emit(Op::Step(register, site));
        Some(site)
    }

    fn add_site(&mut self, span: Span, role: SiteRole) -> u32 {
        let (top, sites) = (self.top(), &mut self.linker.image.debug.sites);
        let stepping = self.stepping.as_ref().expect("only a stepped function has sites");
        let in_scope =
            stepping.declared.iter().rev().filter(|declared| declared.is_in_scope && declared.register < top);
        let mut variables: Vec<_> = in_scope.take(MAX_VARIABLES).map(|declared| declared.variable).collect();
        variables.reverse();
        let same = sites.last().map(|last| last.variables.clone()).filter(|last| **last == variables);
        sites.push(Site {
            span,
            role,
            variables: same.unwrap_or_else(|| variables.into()),
            innermost_loop: stepping.innermost_loop,
            condition: Vec::new(),
            is_in_main: &*stepping.title == "main",
            shares_line: false,
        });
        sites.len() as u32 - 1
    }

    pub(super) fn probe(&mut self, probe: Probe) {
        if self.stepping.is_some() {
            self.emit(Op::Probe(probe.topic(), self.linker.image.debug.probes.len() as u32));
            self.linker.image.debug.probes.push(probe);
        }
    }

    /// Compiles a loop with `work`, and notes when it began.
    pub(super) fn stepped_loop(&mut self, span: Span, work: impl FnOnce(&mut Self)) {
        let Some(registers) = self.function.stepped.as_ref().map(|function| function.registers) else {
            return work(self);
        };
        let (register, debug) = (self.temporary(), &mut self.linker.image.debug);
        let (index, first) = (debug.loops.len(), debug.sites.len() as u32);
        let outer = self.stepping.as_mut().and_then(|stepping| stepping.innermost_loop.replace(index as u32));
        debug.loops.push(SteppedLoop { span, register, sites: first..first, outer });
        self.emit(Op::Now(register));
        if outer.is_none() {
            self.emit(Op::Now(registers + 2));
        }
        work(self);
        let debug = &mut self.linker.image.debug;
        debug.loops[index].sites.end = debug.sites.len() as u32;
        self.stepping.iter_mut().for_each(|stepping| stepping.innermost_loop = outer);
        self.scope.registers -= 1;
    }

    /// Like [`Self::jump_if`], for a condition that is a step of its own.
    pub(super) fn test(&mut self, condition: &'a Expression, role: SiteRole, wanted: bool, label: Label) {
        let Some(site) = self.step(condition.span, role).filter(|_| condition.constant.is_none()) else {
            return self.jump_if(condition, wanted, label);
        };
        let (mut parts, mut operands) = (Vec::new(), Vec::new());
        describe(condition, &mut parts, &mut operands);
        self.linker.image.debug.sites[site as usize].condition = parts;
        // An operand can be a `switch` with conditions of its own, so the outer operands stay in the list.
        self.stepping.iter_mut().for_each(|stepping| stepping.operands.extend(&operands));
        let (taken, end) = (self.label(), self.label());
        self.jump_if(condition, wanted, taken);
        self.probe(Probe::Outcome(!wanted));
        self.emit(Op::Jump(end));
        self.bind(taken);
        self.probe(Probe::Outcome(wanted));
        self.emit(Op::Jump(label));
        self.bind(end);
        self.stepping
            .iter_mut()
            .for_each(|stepping| stepping.operands.truncate(stepping.operands.len() - operands.len()));
    }

    pub(super) fn note_operand(&mut self, operand: &Expression, register: Register) {
        let mut operands = self.stepping.iter().flat_map(|stepping| &stepping.operands);
        if let Some(&(_, part)) = operands.find(|&&(known, _)| std::ptr::eq(known, operand)) {
            self.probe(Probe::Operand { part, register, primitive: written_type(operand) });
        }
    }
}

/// Lists the text of a condition, with a gap for each operand that is not a constant.
fn describe(
    condition: &Expression,
    parts: &mut Vec<ConditionPart>,
    operands: &mut Vec<(*const Expression, usize)>,
) {
    let text = |text: &str| ConditionPart::Text(text.into());
    let mut grouped = |part: &Expression, is_grouped: bool, parts: &mut Vec<_>| {
        parts.extend(is_grouped.then(|| text("(")));
        describe(part, parts, operands);
        parts.extend(is_grouped.then(|| text(")")));
    };
    let operator_of =
        |part: &Expression| if let Kind::Binary { operator, .. } = part.kind { Some(operator) } else { None };
    match &condition.kind {
        _ if condition.constant.is_some() => add_operand(condition, parts, operands),
        Kind::Unary { operator: UnaryOperator::Not, operand } => {
            parts.push(text("!"));
            grouped(operand, operator_of(operand).is_some(), parts);
        }
        Kind::Binary { operator: operator @ (BinaryOperator::And | BinaryOperator::Or), left, right } => {
            let is_looser =
                |part| *operator == BinaryOperator::And && operator_of(part) == Some(BinaryOperator::Or);
            grouped(left, is_looser(left), parts);
            parts.push(text(&format!(" {} ", operator.symbol())));
            grouped(right, is_looser(right), parts);
        }
        Kind::Binary { operator, left, right } if is_comparison(*operator) => {
            add_operand(left, parts, operands);
            parts.push(text(&format!(" {} ", operator.symbol())));
            add_operand(right, parts, operands);
        }
        _ => add_operand(condition, parts, operands),
    }
}

fn add_operand(
    operand: &Expression,
    parts: &mut Vec<ConditionPart>,
    operands: &mut Vec<(*const Expression, usize)>,
) {
    let constant = double_of(operand).map(f64::to_bits).or(integer_of(operand).map(|number| number as u64));
    parts.push(match (constant, written_type(operand)) {
        (Some(bits), Some(primitive)) => ConditionPart::Text(primitive_text(primitive, bits)),
        (Some(_), None) => ConditionPart::Text("null".into()),
        (None, _) => {
            operands.push((operand, parts.len()));
            ConditionPart::Operand
        }
    });
}

/// A comparison widens a `char` to an `int`, but its reader still thinks of a character.
fn written_type(operand: &Expression) -> Option<Primitive> {
    match &operand.kind {
        Kind::Convert { operand: inner, is_explicit: false }
            if operand.ty == Type::INT && inner.ty.primitive() == Some(Primitive::Char) =>
        {
            Some(Primitive::Char)
        }
        _ => operand.ty.primitive(),
    }
}

//! Both forms of `switch`, on numbers, strings and patterns.

use sameseed_compiler::model::{
    Constant, Type,
    body::{self, Case, Switch},
};

use super::{Emitter, Label, jump::Exit, null_message::Action};
use crate::{
    native::Text,
    op::{Op, Register},
};

impl<'a> Emitter<'a> {
    pub(super) fn switch(&mut self, switch: &'a Switch, result: Option<Register>) {
        let before = self.scope;
        let end = self.label();
        let starts: Vec<_> = switch.cases.iter().map(|_| self.label()).collect();
        let cases: Vec<_> = switch.cases.iter().zip(starts).collect();
        let otherwise = start_of(&cases, &body::Label::Default).unwrap_or(end);
        if switch.selector.ty.is_reference() {
            self.choose_by_object(switch, &cases);
        } else {
            let value = self.value(&switch.selector);
            self.choose_by_number(value, &cases, otherwise);
        }
        self.emit(Op::Jump(otherwise));

        self.exits.push(Exit::Target { target: switch.target, end, next_iteration: None, result });
        for (case, start) in cases {
            self.bind(start);
            self.enter_case(before.registers as Register, case);
            let bindings =
                case.labels.iter().filter(|label| matches!(label, body::Label::Pattern(_))).count() as u32;
            self.scope.slots += bindings;
            self.statements(&case.body);
            self.scope.slots -= bindings;
            if case.has_arrow {
                self.emit(Op::Jump(end));
            }
        }
        self.exits.pop();
        self.bind(end);
        self.scope = before;
    }

    fn choose_by_number(&mut self, value: Register, cases: &[(&Case, Label)], otherwise: Label) {
        let mut numbers: Vec<_> = cases
            .iter()
            .flat_map(|&(case, start)| {
                case.labels.iter().filter_map(move |label| Some((number_of(label)?, start)))
            })
            .collect();
        numbers.sort_unstable();
        if let [(low, _), _, .., (high, _)] = numbers[..]
            && high - low < 8 * numbers.len() as i64
        {
            let mut table = vec![Op::Jump(otherwise); (high - low + 1) as usize];
            for (number, start) in numbers {
                table[(number - low) as usize] = Op::Jump(start);
            }
            self.emit(Op::Switch { value, low: low as i32, count: table.len() as u32 });
            table.into_iter().for_each(|jump| self.emit(jump));
        } else {
            numbers.into_iter().for_each(|(number, start)| self.emit(Op::IfEqualK(value, number, start)));
        }
    }

    fn choose_by_object(&mut self, switch: &'a Switch, cases: &[(&'a Case, Label)]) {
        let selector = &switch.selector;
        let object = self.temporary();
        self.value_into(selector, object);
        let has_patterns = cases
            .iter()
            .flat_map(|(case, _)| &case.labels)
            .any(|label| matches!(label, body::Label::Pattern(_)));
        if let Some(start) = start_of(cases, &body::Label::Null) {
            self.emit(Op::IfEqualK(object, 0, start));
        } else {
            let action =
                if has_patterns { Action::Require } else { Action::Switch { slot: self.scope.slots } };
            self.dereference(selector, action, selector.span, Op::CheckNull(object));
        }
        // javac uses two slots here, for the selector and the chosen case.
        self.scope.slots += 2;
        for &(case, start) in cases {
            let slots = self.scope.slots;
            for label in &case.labels {
                self.try_label(object, &selector.ty, label, case, start);
            }
            self.scope.slots = slots;
        }
    }

    fn try_label(&mut self, object: Register, ty: &Type, label: &body::Label, case: &'a Case, start: Label) {
        match label {
            body::Label::Default | body::Label::Null => {}
            body::Label::Constant(Constant::String(text)) => {
                let literal = self.linker.literal(Text(text.clone()));
                self.emit(Op::IfText(object, literal, start));
            }
            body::Label::Constant(_) => self.scoped(|this| {
                let (number, class) = (this.temporary(), this.linker.class(ty));
                // An enum is compared by its ordinal, and a box by its only field.
                let offset =
                    this.linker.image.class(class).fields.iter().position(|field| &*field.name == "ordinal");
                this.emit(Op::GetField(number, object, offset.unwrap_or(0) as u32));
                this.emit(Op::IfEqualK(number, number_of(label).unwrap_or_default(), start));
            }),
            body::Label::Pattern(local) => {
                let (binding, next) = (self.declare(*local), self.label());
                let class = self.linker.class(&self.linker.model()[*local].ty.clone());
                self.emit(Op::InstanceOf(binding, object, class));
                self.emit(Op::IfEqualK(binding, 0, next));
                self.copy(binding, object);
                if let Some(guard) = &case.guard {
                    self.declare_bindings(guard);
                    self.jump_if(guard, false, next);
                }
                self.emit(Op::Jump(start));
                self.bind(next);
            }
        }
    }
}

fn start_of(cases: &[(&Case, Label)], label: &body::Label) -> Option<Label> {
    cases.iter().find(|(case, _)| case.labels.contains(label)).map(|&(_, start)| start)
}

fn number_of(label: &body::Label) -> Option<i64> {
    match *label {
        body::Label::Constant(Constant::Int(number)) => Some(number.into()),
        body::Label::Constant(Constant::Char(number)) => Some(number.into()),
        _ => None,
    }
}

//! Lists calls that might be worth checking, from each method's signature and from the values that its branches test.

use std::collections::HashSet;

use sameseed_compiler::syntax::{
    tree::{
        BinaryOperator, ClassKind, Expression, ExpressionKind, Label, Member, Method, Modifiers,
        StatementKind, Type, TypeKind, Variable,
    },
    walk::Parts,
};
use sameseed_random::Random;

use super::sample_values::{Literals, Sample, samples};
use crate::{
    assignment::materials::names_in,
    declarations::{Class, Declarations, is_static},
};

/// The most calls to list in all. They are shared among the methods.
const MAX_CALLS: usize = 600;
const MAX_FOR_A_METHOD: usize = 120;

/// Each call has its simplest forms first. `is_wanted` chooses the methods.
pub fn all(declarations: &Declarations, is_wanted: &dyn Fn(Class, &Method) -> bool) -> Vec<Sample> {
    let is_callable = |class: Class, method: &Method| {
        method.result.is_some()
            && method.body.is_some()
            && &*method.name.text != "main"
            && is_wanted(class, method)
    };
    let of_class = |class| {
        Class::open_methods(class)
            .filter(move |method| is_callable(class, method))
            .map(move |method| (class, method))
    };
    let methods: Vec<_> = declarations.classes().flat_map(of_class).collect();
    let share = (MAX_CALLS / methods.len().max(1)).clamp(4, MAX_FOR_A_METHOD);
    let of_method = |&(class, method): &(Class, &Method)| {
        let others: Vec<_> = methods
            .iter()
            .filter(|(other, _)| other.name() == class.name())
            .map(|(_, method)| *method)
            .collect();
        let (writer, mut seen) = (Writer { declarations, class, others }, HashSet::new());
        let mut calls: Vec<_> = (0..3 * share).filter_map(|turn| writer.call(method, turn)).collect();
        calls.retain(|call| seen.insert(call.text.clone()));
        calls.truncate(share);
        calls
    };
    methods.iter().flat_map(of_method).take(MAX_CALLS).collect()
}

struct Writer<'a> {
    declarations: &'a Declarations<'a>,
    class: Class<'a>,
    /// The methods of the class that may be called.
    others: Vec<&'a Method>,
}

/// Chooses values. The first turns go through the usual ones in order, and later turns draw from all of them.
struct Picker {
    random: Random,
    turn: usize,
    picks: usize,
    is_unusual: bool,
}

impl Picker {
    fn index(&mut self, count: usize) -> usize {
        const IN_ORDER: usize = 4;
        self.picks += 1;
        if self.turn < IN_ORDER {
            (self.turn + self.picks - 1) % count
        } else {
            self.random.next_int_below(count as i32) as usize
        }
    }

    fn sample(&mut self, samples: Vec<Sample>) -> Option<String> {
        let Sample { text, is_unusual } = samples.get(self.index(samples.len().max(1)))?.clone();
        self.is_unusual |= is_unusual;
        Some(text)
    }
}

impl<'a> Writer<'a> {
    fn call(&self, method: &Method, turn: usize) -> Option<Sample> {
        let picker =
            &mut Picker { random: Random::new(turn as i64 * 7919), turn, picks: 0, is_unusual: false };
        let (name, mut arguments) = (&method.name.text, self.arguments(self.class, method, picker, 0)?);
        let is_void = returns_nothing(method);
        let has_state = self.class.tree.kind != ClassKind::Class
            && self.class.tree.kind != ClassKind::Implicit
            || self.class.tree.members.iter().any(is_instance_field)
            || self.class.methods().any(|method| method.result.is_none());
        let text = if is_static(method) || !has_state || self.class.tree.kind == ClassKind::Implicit {
            let is_first = self
                .declarations
                .classes()
                .find(|class| class.methods().any(|other| other.name.text == *name));
            let owner =
                match (is_first.is_some_and(|class| class.name() == self.class.name()), is_static(method)) {
                    (true, _) => String::new(),
                    (false, true) => format!("{}.", self.class.name()),
                    (false, false) => format!("new {}().", self.class.name()),
                };
            // What a `void` method does to an array or a list shows only afterwards.
            match arguments.iter_mut().find(|argument| is_void && argument.starts_with("new ")) {
                Some(argument) => {
                    let value = std::mem::replace(argument, "a".into());
                    format!("var a = {value}; {owner}{name}({}); a", arguments.join(", "))
                }
                None => format!("{owner}{name}({})", arguments.join(", ")),
            }
        } else {
            self.on_object(method, &format!("{name}({})", arguments.join(", ")), picker)?
        };
        Some(Sample { text, is_unusual: picker.is_unusual })
    }

    /// Makes an object, perhaps changes it, calls the method, and perhaps looks at the object afterwards.
    fn on_object(&self, method: &Method, call: &str, picker: &mut Picker) -> Option<String> {
        let (object, variable) = (
            self.object(self.class, picker, 0)?,
            self.class.name().chars().next()?.to_lowercase().to_string(),
        );
        let is_getter = |method: &Method| {
            method.parameters.is_empty() && !returns_nothing(method) && &*method.name.text != "hashCode"
        };
        let (getters, changers): (Vec<&Method>, Vec<_>) =
            self.others.iter().filter(|other| !is_static(other)).partition(|other| is_getter(other));
        let mut steps = Vec::new();
        for _ in 0..if picker.turn < 4 || changers.is_empty() { 0 } else { picker.index(4) } {
            let changer = changers[picker.index(changers.len())];
            steps.push(format!(
                "{}({})",
                changer.name.text,
                self.arguments(self.class, changer, picker, 0)?.join(", ")
            ));
        }
        steps.push(call.into());
        if !getters.is_empty()
            && !is_getter(method)
            && (returns_nothing(method) && picker.turn != 3
                || picker.turn % 2 == 1 && !returns_nothing(method))
        {
            steps.push(format!("{}()", getters[picker.index(getters.len())].name.text));
        }
        Some(match &steps[..] {
            [only] => format!("{object}.{only}"),
            _ => format!("var {variable} = {object}; {variable}.{}", steps.join(&format!("; {variable}."))),
        })
    }

    fn object(&self, class: Class<'a>, picker: &mut Picker, depth: usize) -> Option<String> {
        const MAX_DEPTH: usize = 2;
        let tree = class.tree;
        if tree.kind == ClassKind::Enum {
            let constant = tree.constants.get(picker.index(tree.constants.len().max(1)))?;
            return Some(format!("{}.{}", class.name(), constant.name.text));
        } else if depth > MAX_DEPTH
            || tree.kind == ClassKind::Interface
            || tree.modifiers.contains(Modifiers::ABSTRACT)
        {
            return None;
        }
        let constructors: Vec<_> =
            class.open_methods().filter(|method| method.result.is_none() && !method.is_compact).collect();
        let arguments = match constructors.get(picker.index(constructors.len().max(1))) {
            Some(constructor) => self.arguments(class, constructor, picker, depth)?,
            None => {
                let value = |component: &_| self.value(class, component, &Literals::default(), picker, depth);
                tree.components.iter().map(value).collect::<Option<_>>()?
            }
        };
        let name = class.name();
        let diamond = match tree.type_parameters.len() {
            0 => String::new(),
            count => format!("<{}>", vec!["String"; count].join(", ")),
        };
        Some(format!("new {name}{diamond}({})", arguments.join(", ")))
    }

    fn arguments(
        &self,
        class: Class<'a>,
        method: &Method,
        picker: &mut Picker,
        depth: usize,
    ) -> Option<Vec<String>> {
        let value = |parameter: &Variable| {
            self.value(class, parameter, &literals(class, method, &parameter.name.text), picker, depth)
        };
        method.parameters.iter().map(value).collect()
    }

    fn value(
        &self,
        class: Class<'a>,
        parameter: &Variable,
        literals: &Literals,
        picker: &mut Picker,
        depth: usize,
    ) -> Option<String> {
        let written: String = type_text(class, &parameter.ty);
        let is_generic = class.tree.type_parameters.iter().any(|other| *other.name.text == written);
        match self.declarations.class(&written) {
            Some(own) => self.object(own, picker, depth + 1),
            None => picker.sample(samples(
                if is_generic { "String" } else { &written },
                &parameter.name.text,
                literals,
            )),
        }
    }
}

fn type_text(class: Class, ty: &Type) -> String {
    match &ty.kind {
        TypeKind::Array(item) => type_text(class, item) + "[]",
        _ => class.text(ty.span).replace(' ', ""),
    }
}

fn is_instance_field(member: &Member) -> bool {
    matches!(member, Member::Field(field) if !field.modifiers.contains(Modifiers::STATIC))
}

pub fn returns_nothing(method: &Method) -> bool {
    method.result.as_ref().is_some_and(|result| matches!(result.kind, TypeKind::Void))
}

/// The literals that a parameter is compared with. If the method compares it with none, those of the whole class
/// stand in, since it may be passed on to a helper.
fn literals(class: Class, method: &Method, parameter: &str) -> Literals {
    let parts = Parts::of(class.unit);
    let mut tests: Vec<(&Expression, &Expression, bool)> = Vec::new();
    let switches = parts.statements.iter().filter_map(|statement| {
        if let StatementKind::Switch(switch) = &statement.kind { Some(switch) } else { None }
    });
    let mut switches: Vec<_> = switches.collect();
    for expression in &parts.expressions {
        use BinaryOperator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual, Remainder};
        match &expression.kind {
            ExpressionKind::Binary { operator: Remainder, left, right } => tests.push((left, right, true)),
            ExpressionKind::Binary {
                operator: Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual,
                left,
                right,
            } => {
                tests.extend([(&**left, &**right, false), (right, left, false)]);
            }
            ExpressionKind::Call(call) => tests.extend(
                call.target
                    .iter()
                    .zip(&call.arguments)
                    .flat_map(|(target, argument)| [(target, argument, false), (argument, target, false)]),
            ),
            ExpressionKind::Switch(switch) => switches.push(switch),
            _ => {}
        }
    }
    for switch in switches {
        let labels = switch.cases.iter().flat_map(|case| &case.labels);
        tests.extend(labels.filter_map(|label| {
            if let Label::Value(value) = label { Some((&switch.selector, value, false)) } else { None }
        }));
    }
    tests.retain(|(_, value, _)| matches!(value.kind, ExpressionKind::Literal(_)));
    let is_about = |(subject, ..): &&(&Expression, &Expression, bool)| {
        names_in(class.text(subject.span)).any(|name| name == parameter)
    };
    let is_inside = |(subject, ..): &&(&Expression, &Expression, bool)| {
        (method.span.start..method.span.end).contains(&subject.span.start)
    };
    let direct: Vec<_> = tests.iter().filter(is_about).filter(is_inside).collect();
    let by_name: Vec<_> = tests.iter().filter(is_about).collect();
    let inside: Vec<_> = tests.iter().filter(is_inside).collect();
    let mut literals = Literals::default();
    for (_, value, is_divisor) in
        [direct, by_name, inside].into_iter().find(|found| !found.is_empty()).unwrap_or_default()
    {
        literals.add(class.text(value.span), *is_divisor);
    }
    literals
}

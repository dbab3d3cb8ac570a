//! Lists calls that might be worth checking, from each method's signature and from the values that its branches test.

use std::collections::HashSet;

use sameseed_compiler::syntax::{
    tree::{ClassKind, ExpressionKind, Member, Method, Modifiers, Type, TypeKind, Variable},
    walk::Parts,
};
use sameseed_random::Random;

use super::{
    sample_values::{Literals, Sample, samples},
    tested_literals::tested_literals,
};
use crate::{
    assignment::materials::names_in,
    declarations::{Class, Declarations, is_static},
};

/// The most calls to list in all. They are shared among the methods.
const MAX_CALLS: usize = 600;
const MAX_FOR_A_METHOD: usize = 120;

/// The simplest calls come first. `is_wanted` chooses the methods.
pub fn all(declarations: &Declarations, is_wanted: &dyn Fn(Class, &Method) -> bool) -> Vec<Sample> {
    let is_callable = |class: Class, method: &Method| {
        method.result.is_some()
            && method.body.is_some()
            && !matches!(&*method.name.text, "main" | "hashCode")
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
    let mut calls: Vec<_> = methods.iter().flat_map(of_method).take(MAX_CALLS).collect();
    calls.sort_by_key(|call| call.text.matches(';').count().max(2));
    calls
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
            self.on_object(method, arguments, picker)?
        };
        Some(Sample { text, is_unusual: picker.is_unusual })
    }

    /// Makes an object, perhaps changes it, calls the method, and perhaps looks at the object afterwards.
    fn on_object(&self, method: &Method, mut arguments: Vec<String>, picker: &mut Picker) -> Option<String> {
        let variable = self.class.name().chars().next()?.to_lowercase().to_string();
        let mut statements = vec![format!("var {variable} = {}", self.object(self.class, picker, 0)?)];
        let is_getter = |method: &Method| {
            method.parameters.is_empty() && !returns_nothing(method) && !self.changes_field(method)
        };
        let (getters, changers): (Vec<&Method>, Vec<_>) =
            self.others.iter().filter(|other| !is_static(other)).partition(|other| is_getter(other));
        // A method that changes its object may behave differently the third time, or the ninth.
        if (4..10).contains(&picker.turn) && method.parameters.is_empty() && !is_getter(method) {
            let times = [1, 2, 3, 4, 7, 10][picker.turn - 4];
            statements.push(format!("for (int i = 0; i < {times}; i++) {variable}.{}()", method.name.text));
        }
        for _ in
            0..if picker.turn < 10 || changers.is_empty() || is_getter(method) { 0 } else { picker.index(4) }
        {
            let changer = changers[picker.index(changers.len())];
            statements.push(format!(
                "{variable}.{}({})",
                changer.name.text,
                self.arguments(self.class, changer, picker, 0)?.join(", ")
            ));
        }

        // A getter is worth calling if it reads a field that the method uses. `toString` is the last resort.
        let fields = self.fields_used_by(method);
        let mut related: Vec<_> =
            getters.into_iter().filter(|getter| !self.fields_used_by(getter).is_disjoint(&fields)).collect();
        if related.len() > 1 {
            related.retain(|getter| &*getter.name.text != "toString");
        }
        let looks_afterwards = !related.is_empty()
            && !is_getter(method)
            && if returns_nothing(method) {
                picker.turn != 3
            } else {
                picker.turn >= 10 && picker.turn % 2 == 1
            };
        let mut watched = &*variable;
        let own_start = format!("new {}(", self.class.name());
        if looks_afterwards
            && picker.turn % 3 == 2
            && let Some(other) = arguments.iter_mut().find(|argument| argument.starts_with(&own_start))
        {
            watched = "other";
            statements.push(format!("var other = {}", std::mem::replace(other, watched.into())));
        }
        statements.push(format!("{variable}.{}({})", method.name.text, arguments.join(", ")));
        statements.extend(
            looks_afterwards
                .then(|| format!("{watched}.{}()", related[picker.index(related.len())].name.text)),
        );
        Some(match &statements[..] {
            [making, call] => format!("{}{}", making.split_once(" = ")?.1, &call[variable.len()..]),
            _ => statements.join("; "),
        })
    }

    fn changes_field(&self, method: &Method) -> bool {
        let (fields, parts) = (self.fields_used_by(method), Parts::of(self.class.unit));
        let mut inside = parts
            .expressions
            .iter()
            .filter(|part| (method.span.start..method.span.end).contains(&part.span.start));
        inside.any(|part| match &part.kind {
            ExpressionKind::Assign { target, .. } | ExpressionKind::Increment { target, .. } => {
                names_in(self.class.text(target.span)).any(|name| fields.contains(name))
            }
            ExpressionKind::Call(call) => {
                ["remove", "poll", "pop"].iter().any(|verb| call.name.text.starts_with(verb))
            }
            _ => false,
        })
    }

    /// The fields that a method names, or that the methods which it calls do.
    fn fields_used_by(&self, method: &Method) -> HashSet<&'a str> {
        let class = self.class;
        let names_of = |method: &Method| names_in(class.text(method.span)).collect::<HashSet<_>>();
        let mut names = names_of(method);
        let called: Vec<_> = class
            .methods()
            .filter(|other| other.result.is_some() && names.contains(&*other.name.text))
            .collect();
        names.extend(called.into_iter().flat_map(names_of));
        let field = |member: &'a Member| {
            if let Member::Field(field) = member { Some(&*field.name.text) } else { None }
        };
        class.tree.members.iter().filter_map(field).filter(|field| names.contains(field)).collect()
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
            self.value(class, parameter, &tested_literals(class, method, &parameter.name.text), picker, depth)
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

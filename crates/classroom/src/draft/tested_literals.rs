//! Finds the literals at which a method's branches change.

use sameseed_compiler::syntax::{
    tree::{BinaryOperator, Expression, ExpressionKind, Label, Method, Statement, StatementKind},
    walk::Parts,
};

use super::sample_values::Literals;
use crate::{assignment::materials::names_in, declarations::Class};

/// The literals that a parameter is compared with. If the method compares it with none, those of the whole class
/// stand in, since it may be passed on to a helper.
pub fn tested_literals(class: Class, method: &Method, parameter: &str) -> Literals {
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
    let guards_sign = |statement: &&Statement| {
        let StatementKind::If { condition, .. } = &statement.kind else { return false };
        let compact = class.text(condition.span).replace(' ', "");
        (method.span.start..method.span.end).contains(&statement.span.start)
            && ["<0", "<=0", ">0", ">=0"].iter().any(|test| compact.contains(&format!("{parameter}{test}")))
    };
    let mut literals = Literals::default();
    literals.expects_negatives = parts.statements.iter().any(guards_sign);
    for (_, value, is_divisor) in
        [direct, by_name, inside].into_iter().find(|found| !found.is_empty()).unwrap_or_default()
    {
        literals.add(class.text(value.span), *is_divisor);
    }
    literals
}

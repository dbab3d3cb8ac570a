//! Values that are lost, or shown as something else.

use super::{call_of, is_same_variable, without_upcast};
use crate::{
    diagnostic::Diagnostic,
    model::{
        Model, Type,
        body::{Expression, ExpressionKind},
    },
};

/// A string method whose result is unused, as in `name.toUpperCase();`.
pub fn discarded(model: &Model, statement: &Expression) -> Option<Diagnostic> {
    let (_, name) = call_of(model, "java.lang.String", statement)?;
    (statement.ty == Type::STRING).then(|| {
        Diagnostic::warning(
            statement.span,
            format!("`{name}` gives a new string, which is thrown away here."),
        )
        .advise(format!("A string never changes. Keep the result, as in `text = text.{name}(…);`."))
    })
}

/// An array that is printed, or joined to a string.
pub fn printed_array(model: &Model, expression: &Expression) -> Option<Diagnostic> {
    let ExpressionKind::Call(call) = &expression.kind else { return None };
    let method = &model[call.method];
    let shown = match (&*model[method.class].binary_name, &*method.name) {
        ("java.lang.Object", "toString") => call.receiver.as_ref()?,
        ("java.io.PrintStream" | "java.lang.IO", "print" | "println") | ("java.lang.String", "valueOf")
            if method.parameters == [Type::OBJECT] =>
        {
            call.arguments.first()?
        }
        _ => return None,
    };
    let helper =
        if without_upcast(shown).ty.element()?.element().is_some() { "deepToString" } else { "toString" };
    Some(
        Diagnostic::warning(shown.span, "An array shows as a code such as `[I@1b6d3586`, not as its items.")
            .advise(format!("Use `Arrays.{helper}(array)`, or a loop over its items.")),
    )
}

/// `name = name;` and `i = i++;`.
pub fn self_assignment(model: &Model, expression: &Expression) -> Option<Diagnostic> {
    let ExpressionKind::Assign { target, value } = &expression.kind else { return None };
    let (name, advice) = match target.kind {
        ExpressionKind::Local(local) => {
            let name = &model[local].name;
            (name, format!("For the field of that name, write `this.{name} = {name};`."))
        }
        ExpressionKind::Field { field, .. } => {
            (&model[field].name, "Check the spelling of the parameter.".into())
        }
        _ => return None,
    };
    let advice = match &value.kind {
        ExpressionKind::Update { target: counted, gives_old_value: true, .. }
            if is_same_variable(target, counted) =>
        {
            format!("`{name}++` and `{name}--` change it by themselves. Remove `{name} =`.")
        }
        _ if is_same_variable(target, value) => advice,
        _ => return None,
    };
    Some(
        Diagnostic::warning(expression.span, format!("This gives `{name}` the value that it had."))
            .advise(advice),
    )
}

//! What javac would add to a class's file. A class's default `serialVersionUID` is a hash that includes it.

use sameseed_compiler::{
    model::{
        ClassId, MethodId, MethodKind, Model, Type,
        body::{Expression, ExpressionKind, Statement, StatementKind},
        walk::Visitor,
    },
    syntax::tree::{ClassKind, Modifiers},
};

use super::Linker;

// These bits are also in `SerialClass.java`.
const HAS_STATIC_CODE: u16 = 1;
const HAS_ASSERT: u16 = 2;
/// It may have bridges to methods that it inherits, which are not worked out.
const IS_UNKNOWN: u16 = 4;

#[derive(Default)]
pub struct Additions {
    pub bits: u16,
    /// Each method that needs a bridge, with the overridden method whose signature the bridge has.
    pub bridges: Vec<(MethodId, MethodId)>,
}

impl Linker {
    /// There are none for a class that cannot be serialized.
    pub(super) fn additions(&mut self, class: ClassId) -> Additions {
        let mut additions = Additions::default();
        let model = self.model();
        let ancestors = model.ancestors(class);
        if model[class].kind != ClassKind::Class
            || !ancestors.iter().any(|&ancestor| &*model[ancestor].binary_name == "java.io.Serializable")
        {
            return additions;
        }
        let bodies = |method: MethodId| model[method].body.iter().flat_map(|body| &body.statements);
        if !model[class].static_initializer.into_iter().flat_map(bodies).all(|part| is_constant(model, part))
        {
            additions.bits |= HAS_STATIC_CODE;
        }
        additions.statements(model.methods_and_initializers(class).flat_map(bodies));
        let inherited: Vec<_> =
            ancestors[1..].iter().flat_map(|&ancestor| model[ancestor].methods.clone()).collect();
        for method in inherited {
            self.add_bridge(class, method, &mut additions);
        }
        additions
    }

    fn add_bridge(&mut self, class: ClassId, inherited: MethodId, additions: &mut Additions) {
        let declared = &self.model()[inherited];
        if declared.kind != MethodKind::Method
            || declared.modifiers.intersects(Modifiers::STATIC | Modifiers::PRIVATE)
        {
            return;
        }
        let method = self.checker.implementation(class, inherited);
        let model = self.model();
        let erased = |id: MethodId| -> Vec<_> {
            model[id].parameters.iter().chain([&model[id].result]).map(|ty| model.erase(ty)).collect()
        };
        let (owner, differs) = (model[method].class, erased(method) != erased(inherited));
        let is_public = |modifiers: Modifiers| modifiers.contains(Modifiers::PUBLIC);
        // A public class repeats the public methods of a superclass that is not public.
        let is_repeated = is_public(model[class].modifiers)
            && is_public(model[method].modifiers)
            && !is_public(model[owner].modifiers)
            && !model[owner].is_interface();
        if owner == class {
            additions.bridges.extend(differs.then_some((method, inherited)));
        } else if is_repeated || differs && !model.inherits(owner, model[inherited].class) {
            additions.bits |= IS_UNKNOWN;
        }
    }
}

/// Whether a part of a static initializer sets a constant, which takes no code in a class file.
fn is_constant(model: &Model, part: &Statement) -> bool {
    let StatementKind::Expression(Expression { kind: ExpressionKind::Assign { target, value }, .. }) =
        &part.kind
    else {
        return false;
    };
    let ExpressionKind::Field { field, .. } = target.kind else { return false };
    let field = &model[field];
    field.modifiers.contains(Modifiers::FINAL)
        && value.constant.is_some()
        && (!field.ty.is_reference() || field.ty == Type::STRING)
}

impl<'a> Visitor<'a> for Additions {
    fn statement(&mut self, statement: &'a Statement) {
        if matches!(statement.kind, StatementKind::Assert { .. }) {
            self.bits |= HAS_ASSERT | HAS_STATIC_CODE;
        }
        statement.visit_parts(self);
    }
}

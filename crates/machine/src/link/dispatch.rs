//! Virtual calls. A method is compiled for a class only if the method is called and the class is instantiated.

use sameseed_compiler::{
    model::{ClassId, MethodId, Type},
    source::Span,
};

use super::{FunctionIndex, Linker};
use crate::{
    emit::Emitter,
    image::{Field, OBJECT, RuntimeClass},
    op::ClassIndex,
};

/// The limit on the number of instantiated classes times the number of virtually called methods.
const MAX_TABLE: u64 = 8_000_000;

/// A class that the program instantiates.
pub struct Instance {
    pub index: ClassIndex,
    /// The class in the model, or for a lambda its interface.
    class: ClassId,
    pub lambda: Option<LambdaBody>,
    /// How many of the selectors already have an entry in its method table.
    linked_selectors: usize,
}

#[derive(Clone)]
pub struct LambdaBody {
    pub function: FunctionIndex,
    pub parameters: Vec<Type>,
}

impl Linker {
    pub fn instantiate(&mut self, class: ClassId) -> ClassIndex {
        let index = self.class(&Type::of(class));
        if !self.instances.iter().any(|instance| instance.index == index) {
            self.instances.push(Instance { index, class, lambda: None, linked_selectors: 0 });
        }
        index
    }

    /// Adds the class of a lambda that is written in the class `around`. It has a field for each captured value.
    pub fn add_lambda(
        &mut self,
        around: ClassId,
        interface: ClassId,
        body: LambdaBody,
        fields: Vec<Field>,
    ) -> ClassIndex {
        let supertypes = vec![self.class(&Type::of(interface))];
        let around = &self.model()[around];
        let name = format!("{}$$Lambda/0x{:016x}", around.binary_name, body.function);
        let index = self.add_class(RuntimeClass {
            simple_name: name.rsplit('.').next().unwrap_or_default().into(),
            name: name.into(),
            is_in_program: !around.is_in_library(),
            is_library_internal: around.is_in_library(),
            superclass: Some(OBJECT),
            supertypes: self.with_their_supertypes(supertypes),
            fields,
            ..RuntimeClass::default()
        });
        self.instances.push(Instance { index, class: interface, lambda: Some(body), linked_selectors: 0 });
        index
    }

    /// The index of `method` in every class's virtual method table.
    pub fn selector(&mut self, method: MethodId) -> u32 {
        let class = self.class(&Type::of(self.model()[method].class));
        *self.selector_indexes.entry(method).or_insert_with(|| {
            self.selectors.push((method, class));
            self.selectors.len() as u32 - 1
        })
    }

    /// Fills in the method tables for the instances and selectors that were added since the last call.
    pub(super) fn dispatch(&mut self) {
        let count = self.selectors.len();
        if self.instances.len() as u64 * count as u64 > MAX_TABLE {
            let message = "This program has too many classes, lambdas and methods to run here.";
            return self.refuse(Span { line: 1, ..Span::default() }, message);
        }
        for instance in 0..self.instances.len() {
            let Instance { index, linked_selectors, .. } = self.instances[instance];
            self.instances[instance].linked_selectors = count;
            for selector in linked_selectors..count {
                let (method, class) = self.selectors[selector];
                if self.image.is_subtype(index, class) {
                    let function = self.implementation(instance, method);
                    let methods = &mut self.image.classes[index as usize].methods;
                    methods.resize(selector, None);
                    methods.push(function);
                }
            }
        }
    }

    fn implementation(&mut self, instance: usize, selector: MethodId) -> Option<FunctionIndex> {
        let method = self.checker.implementation(self.instances[instance].class, selector);
        let (function, parameters) = if self.model()[method].is_abstract() {
            let lambda = self.instances[instance].lambda.clone()?;
            (lambda.function, lambda.parameters)
        } else {
            (self.function(method), self.model()[method].parameters.clone())
        };
        // Through a raw type, `compareTo(Object)` can pass anything to `compareTo(Dog)`, so a bridge casts it.
        let model = self.model();
        let casts: Vec<_> = (1..)
            .zip(parameters.into_iter().zip(&model[selector].parameters))
            .filter(|(_, (taken, given))| taken.is_reference() && model.erase(taken) != model.erase(given))
            .map(|(register, (taken, _))| (register, taken))
            .collect();
        let count = model[selector].parameters.len();
        Some(if casts.is_empty() { function } else { Emitter::bridge(self, function, count, &casts) })
    }
}

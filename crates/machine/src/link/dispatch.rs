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
#[derive(Clone)]
pub struct Instance {
    pub index: ClassIndex,
    /// The class in the model, or for a lambda its interface.
    class: ClassId,
    pub lambda: Option<LambdaBody>,
    /// Whether it is the class of the objects that stand for uses of the annotation `class`.
    is_annotation: bool,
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
            self.instances.push(Instance {
                index,
                class,
                lambda: None,
                is_annotation: false,
                linked_selectors: 0,
            });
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
        self.instances.push(Instance {
            index,
            class: interface,
            lambda: Some(body),
            is_annotation: false,
            linked_selectors: 0,
        });
        index
    }

    /// The class of an annotation's objects. Their first field is the annotation's class, and its elements follow.
    pub fn annotation_class(&mut self, class: ClassId) -> ClassIndex {
        if let Some(known) =
            self.instances.iter().find(|instance| instance.is_annotation && instance.class == class)
        {
            return known.index;
        }
        let supertypes = vec![self.class(&Type::of(class))];
        let model = self.model();
        let elements = model[class].methods.iter().map(|&method| Field {
            name: model[method].name.clone(),
            is_reference: model[method].result.is_reference(),
        });
        let index = self.add_class(RuntimeClass {
            name: model[class].binary_name.clone(),
            is_library_internal: true,
            superclass: Some(OBJECT),
            supertypes: self.with_their_supertypes(supertypes),
            fields: [Field { name: "annotationType".into(), is_reference: true }]
                .into_iter()
                .chain(elements)
                .collect(),
            ..RuntimeClass::default()
        });
        self.instances.push(Instance {
            index,
            class,
            lambda: None,
            is_annotation: true,
            linked_selectors: 0,
        });
        index
    }

    fn annotation_method(&mut self, class: ClassIndex, selector: MethodId) -> FunctionIndex {
        let method = &self.model()[selector];
        let is_array = method.result.element().is_some();
        if let Some(offset) =
            self.image.class(class).fields.iter().position(|field| field.name == method.name)
        {
            return Emitter::getter(self, offset as u32, is_array);
        }
        let others = self.checker.library_class("java.lang.annotation.AnnotationObject");
        let method = self.checker.implementation(others, selector);
        self.function(method)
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
        if self.instances[instance].is_annotation {
            return Some(self.annotation_method(self.instances[instance].index, selector));
        }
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

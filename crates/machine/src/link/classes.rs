//! Classes as the machine sees them: their names, fields, supertypes and initializers.

use sameseed_compiler::{
    model::{ClassId, FieldId, Primitive, Type},
    syntax::tree::Modifiers,
};

use super::{Job, Linker, reflection};
use crate::{
    image::{Field, OBJECT, RuntimeClass, Shape},
    op::ClassIndex,
};

impl Linker {
    /// The class of a type's erasure.
    pub fn class(&mut self, ty: &Type) -> ClassIndex {
        let ty = self.model().erase(ty);
        if let Some(&index) = self.classes.get(&ty) {
            return index;
        }
        let class = match &ty {
            Type::Class(class, _) => self.lay_out(*class),
            Type::Array(element) => self.array_of(element),
            Type::Primitive(primitive) => keyword_class(primitive.name(), Shape::Primitive(*primitive)),
            Type::Void => keyword_class("void", Shape::Class),
            _ => return OBJECT,
        };
        let index = self.add_class(class);
        self.classes.insert(ty, index);
        index
    }

    pub(super) fn add_class(&mut self, class: RuntimeClass) -> ClassIndex {
        self.image.classes.push(class);
        self.image.classes.len() as ClassIndex - 1
    }

    fn lay_out(&mut self, class: ClassId) -> RuntimeClass {
        self.checker.load(class);
        let superclass = self.model()[class].superclass.clone().map(|superclass| self.class(&superclass));
        let interfaces = self.model()[class].interfaces.clone();
        let mut supertypes = Vec::from_iter(superclass);
        supertypes.extend(interfaces.iter().map(|interface| self.class(interface)));
        let supertypes = self.with_their_supertypes(supertypes);

        let (constants, is_annotation) = (self.enum_constants(class), self.checker.is_annotation(class));
        let model = &self.checker.model;
        let mut fields =
            superclass.map_or(Vec::new(), |superclass| self.image.class(superclass).fields.clone());
        for &field in model[class].fields.iter().filter(|&&field| !model[field].is_static()) {
            self.fields.insert(field, fields.len() as u32);
            fields.push(Field {
                name: model[field].name.clone(),
                is_reference: model[field].ty.is_reference(),
            });
        }
        // Exceptions are never internal, because a JDK has the same few non-public exceptions.
        let is_exception = model.inherits(class, ClassId::THROWABLE);
        let modifiers = reflection::class_modifiers(model, class, is_annotation);
        let class = &model[class];
        RuntimeClass {
            name: class.binary_name.clone(),
            simple_name: class.name.clone(),
            shape: if class.is_interface() { Shape::Interface } else { Shape::Class },
            is_in_program: !class.is_in_library(),
            is_library_internal: class.is_in_library()
                && !class.modifiers.contains(Modifiers::PUBLIC)
                && !is_exception,
            superclass: superclass.filter(|_| !class.is_interface()),
            supertypes,
            fields,
            modifiers,
            constants,
            ..RuntimeClass::default()
        }
    }

    fn enum_constants(&mut self, class: ClassId) -> Vec<u32> {
        let count = self.checker.constant_count(class);
        let fields = self.checker.model[class].fields[..count].to_vec();
        fields.into_iter().map(|field| self.field(field)).collect()
    }

    pub(super) fn with_their_supertypes(&self, mut classes: Vec<ClassIndex>) -> Vec<ClassIndex> {
        for class in classes.clone() {
            classes.extend(&self.image.class(class).supertypes);
        }
        classes.sort_unstable_by(|first, second| second.cmp(first));
        classes.dedup();
        classes
    }

    fn array_of(&mut self, element: &Type) -> RuntimeClass {
        let mut supertypes = vec![OBJECT];
        for interface in ["java.lang.Cloneable", "java.io.Serializable"] {
            let interface = self.checker.library_class(interface);
            supertypes.push(self.class(&Type::of(interface)));
        }
        let index = self.class(element);
        let element = self.image.class(index);
        let name = match element.shape {
            Shape::Primitive(primitive) => format!("[{}", descriptor(primitive)),
            Shape::Array(_) => format!("[{}", element.name),
            Shape::Class | Shape::Interface => format!("[L{};", element.name),
        };
        RuntimeClass {
            name: name.into(),
            simple_name: format!("{}[]", element.simple_name).into(),
            shape: Shape::Array(index),
            is_in_program: element.is_in_program,
            superclass: Some(OBJECT),
            supertypes,
            ..RuntimeClass::default()
        }
    }

    /// Makes `Dog[]` a subtype of `Animal[]`. One pass is enough, because an array's class comes after its element's.
    pub(super) fn relate_arrays(&mut self) {
        let arrays: Vec<_> = (0..)
            .zip(&self.image.classes)
            .filter_map(|(array, class)| match class.shape {
                Shape::Array(element) => Some((array, element)),
                _ => None,
            })
            .collect();
        for &(array, element) in &arrays {
            for &(other, other_element) in &arrays {
                if array != other && self.image.is_subtype(element, other_element) {
                    self.image.classes[array as usize].supertypes.push(other);
                }
            }
        }
        let methods = self.image.class(OBJECT).methods.clone();
        for (array, _) in arrays {
            self.image.classes[array as usize].methods = methods.clone();
        }
    }

    /// An instance field's offset, or a static one's index.
    pub fn field(&mut self, field: FieldId) -> u32 {
        if !self.model()[field].is_static() {
            self.class(&Type::of(self.model()[field].class));
            return self.fields[&field];
        }
        if !self.fields.contains_key(&field) {
            let index = self.add_static(self.model()[field].ty.is_reference());
            self.fields.insert(field, index);
        }
        self.fields[&field]
    }

    pub fn add_static(&mut self, is_reference: bool) -> u32 {
        self.image.statics.push(is_reference);
        self.image.statics.len() as u32 - 1
    }

    /// The class's index, or `None` if initializing it would run no code.
    pub fn initialized_class(&mut self, class: ClassId) -> Option<ClassIndex> {
        let index = self.class(&Type::of(class));
        if self.image.class(index).initializer.is_none() {
            let earlier = self.initialized_before(class);
            if self.model()[class].static_initializer.is_none()
                && earlier.into_iter().all(|class| self.initialized_class(class).is_none())
            {
                return None;
            }
            self.image.classes[index as usize].initializer = Some(self.schedule(Job::Initializer(class)));
        }
        Some(index)
    }

    /// What is initialized before `class`: its superclass, and then its interfaces that have default methods.
    pub fn initialized_before(&self, class: ClassId) -> Vec<ClassId> {
        let model = self.model();
        if model[class].is_interface() {
            return Vec::new();
        }
        let mut interfaces = Vec::new();
        self.add_interfaces(class, &mut interfaces);
        interfaces.retain(|&interface| {
            model[interface]
                .methods
                .iter()
                .any(|&method| !model[method].is_static() && !model[method].is_abstract())
        });
        model[class].superclass.iter().filter_map(Type::class).chain(interfaces).collect()
    }

    /// Adds the interfaces of `class`, each after those that it extends.
    fn add_interfaces(&self, class: ClassId, found: &mut Vec<ClassId>) {
        for interface in self.model()[class].interfaces.iter().filter_map(Type::class) {
            if !found.contains(&interface) {
                self.add_interfaces(interface, found);
                found.push(interface);
            }
        }
    }
}

fn keyword_class(name: &str, shape: Shape) -> RuntimeClass {
    RuntimeClass { name: name.into(), simple_name: name.into(), shape, ..RuntimeClass::default() }
}

fn descriptor(primitive: Primitive) -> char {
    ['Z', 'B', 'S', 'C', 'I', 'J', 'F', 'D'][primitive as usize]
}

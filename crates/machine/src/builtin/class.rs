//! The native methods of `java.lang.Class`.

use crate::{
    image::{RuntimeClass, Shape},
    native::{Interrupt, IntoJava, Machine, Natives, Ref, Result, Text},
    op::ClassIndex,
};

pub fn bind(natives: &mut Natives) {
    natives.bind("getName()", |machine: &mut Machine, this: Ref| name(machine, this, |class| &class.name));
    natives.bind("getSimpleName()", |machine: &mut Machine, this: Ref| {
        name(machine, this, |class| &class.simple_name)
    });
    natives.bind("isInterface()", about(|class| class.shape == Shape::Interface));
    natives.bind(
        "isPrimitive()",
        about(|class| matches!(class.shape, Shape::Primitive(_)) || &*class.name == "void"),
    );
    natives.bind("modifiers()", about(|class| i32::from(class.modifiers)));
    natives.bind("isInProgram()", about(|class| class.is_in_program));
    natives.bind("constants()", |machine: &mut Machine, this: Ref| -> Result<Vec<Ref>> {
        let class = machine.image.class(machine.represented_class(this)?);
        Ok(class.constants.iter().map(|&index| machine.static_field(index)).collect())
    });
    natives.bind("getSuperclass()", related(|class| class.superclass));
    natives.bind(
        "getComponentType()",
        related(|class| if let Shape::Array(element) = class.shape { Some(element) } else { None }),
    );
    natives.bind("isInstance(Object)", |machine: &mut Machine, this: Ref, object: Ref| -> Result<bool> {
        Ok(machine.image.is_subtype(machine.heap.class(object), machine.represented_class(this)?))
    });
    natives.bind("isAssignableFrom(Class)", |machine: &mut Machine, this: Ref, other: Ref| -> Result<bool> {
        Ok(machine.image.is_subtype(machine.represented_class(other)?, machine.represented_class(this)?))
    });
}

fn about<T: IntoJava>(fact: fn(&RuntimeClass) -> T) -> impl Fn(&mut Machine, Ref) -> Result<T> {
    move |machine, this| Ok(fact(machine.image.class(machine.represented_class(this)?)))
}

fn related(
    relative: fn(&RuntimeClass) -> Option<ClassIndex>,
) -> impl Fn(&mut Machine, Ref) -> Result<Option<Ref>> {
    move |machine, this| {
        let class = relative(machine.image.class(machine.represented_class(this)?));
        class.map(|class| machine.class_object(class)).transpose()
    }
}

/// The name is interned, so that `==` holds between the results of two calls, as it does in a JDK.
fn name(machine: &mut Machine, this: Ref, which: fn(&RuntimeClass) -> &str) -> Result<Ref> {
    let class = machine.image.class(machine.represented_class(this)?);
    if class.is_library_internal {
        return Err(Interrupt::Unsupported(
            "The name of an internal class of Java's library is not supported here.".into(),
        ));
    }
    let string = machine.new_string(Text::from(which(class)))?;
    machine.intern(string)
}

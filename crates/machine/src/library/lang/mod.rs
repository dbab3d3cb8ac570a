//! The natives of `java.lang`.

pub(super) mod bounds;
mod builder;
pub(super) mod character;
mod decimal;
pub(super) mod integer;
mod math;
pub(super) mod search;
mod string;

use crate::native::{Interrupt, Machine, Natives, Ref, Result, Text};

pub(super) fn bind(class: &str, natives: &mut Natives) {
    match class {
        "AbstractStringBuilder" | "StringBuffer" | "StringBuilder" => builder::bind(natives),
        "Byte" | "Short" | "Integer" | "Long" => integer::bind(natives),
        "Character" => character::bind(natives),
        "Float" | "Double" => decimal::bind(natives),
        "Math" => math::bind(natives),
        "StrictMath" => math::bind_strict(natives),
        "String" => string::bind(natives),
        "System" => {
            natives.bind("unsupported(String)", |message: Text| -> Result<Ref> {
                Err(Interrupt::Unsupported(message.to_string()))
            });
            natives.bind("refuseSubclass(Object)", refuse_subclass);
        }
        _ => {}
    }
}

fn refuse_subclass(machine: &mut Machine, object: Ref) -> Result<()> {
    match machine.class_name(object)? {
        _ if !machine.class_of(object)?.is_in_program => Ok(()),
        name => Err(Interrupt::Unsupported(format!(
            "Extending the class that `{name}` extends is not supported here."
        ))),
    }
}

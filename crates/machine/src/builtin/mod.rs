//! The native methods that need the machine's internals. The others are in `library`.

mod chains;
mod class;
mod mirror;
mod tests;
mod throwable;

use crate::native::{Exception, Interrupt, Machine, Natives, Ref, Result, Text};

pub fn bind(class: &str, natives: &mut Natives) {
    match class {
        "java.lang.Class" => class::bind(natives),
        "java.lang.reflect.Mirror" => mirror::bind(natives),
        "org.junit.platform.Guard" | "org.junit.platform.Report" => tests::bind(natives),
        "java.lang.Throwable" => throwable::bind(natives),
        "java.lang.Object" => {
            natives.bind("getClass()", |machine: &mut Machine, this: Ref| {
                machine.class_object(machine.heap.class(this))
            });
            natives.bind("hashCode()", Machine::identity_hash);
            natives.bind("copy()", Machine::duplicate);
            natives.bind("label(int)", |machine: &mut Machine, this: Ref, hash: i32| {
                machine.class_name(this).map(|class| format!("{class}@{hash:x}"))
            });
        }
        "java.lang.String" => natives.bind("intern()", Machine::intern),
        "java.lang.System" => {
            natives.bind("arraycopy(Object,int,Object,int,int)", Machine::copy_array);
            natives.bind("identityHashCode(Object)", Machine::identity_hash);
            natives.bind("exit(int)", |status: i32| -> Result<()> { Err(Interrupt::Exit(status)) });
            natives.bind("currentTimeMillis()", |machine: &mut Machine| {
                machine.fresh_time().map(|nanos| nanos.div_euclid(1_000_000))
            });
            natives.bind("arguments()", |machine: &mut Machine| {
                machine
                    .program_arguments
                    .iter()
                    .map(|argument| Text::from(argument.as_str()))
                    .collect::<Vec<_>>()
            });
            natives.bind("nanoTime()", Machine::fresh_time);
        }
        "java.lang.Runtime" => {
            natives.bind("maxMemory()", |machine: &mut Machine| i64::from(machine.settings.limits.memory));
            natives.bind("freeMemory()", |machine: &mut Machine| machine.heap.free_bytes() as i64);
        }
        "java.lang.Thread" => natives.bind("sleep(long)", sleep),
        "java.lang.reflect.Array" => natives.bind("newArray(Class,int)", new_array),
        "java.util.HashMap" => chains::bind(natives),
        "java.util.Arrays" => {
            natives.bind("newArray(Object[],int)", |machine: &mut Machine, like: Ref, length: i32| {
                machine.class_of(like)?;
                machine.new_array(machine.heap.class(like), &[length])
            })
        }
        _ => {}
    }
}

fn sleep(millis: i64) -> Result<()> {
    Err(u64::try_from(millis)
        .map_or_else(|_| Exception::IllegalArgument.with("timeout value is negative"), Interrupt::Sleep))
}

/// Returns `null` if the program has no class for arrays of this type, since classes are made when it is linked.
fn new_array(machine: &mut Machine, element: Ref, length: i32) -> Result<Option<Ref>> {
    let shape = crate::image::Shape::Array(machine.represented_class(element)?);
    let class = machine.image.classes.iter().position(|class| class.shape == shape);
    class.map(|class| machine.new_array(class as u32, &[length])).transpose()
}

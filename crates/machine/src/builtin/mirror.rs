//! The native methods of `java.lang.reflect.Mirror`, which read the image's entries.

use crate::{
    Place,
    heap::Data,
    image::{Entry, Role},
    native::{IntoJava, Machine, Natives, Ref, Result, Text},
    op::ClassIndex,
};

pub fn bind(natives: &mut Natives) {
    natives.bind("name(int)", |machine: &mut Machine, entry: i32| {
        let name = machine.new_string(Text::from(&*machine.image.entries[entry as usize].name))?;
        machine.intern(name)
    });
    natives.bind("modifiers(int)", about(|entry| i32::from(entry.modifiers)));
    natives.bind("type(int)", |machine: &mut Machine, entry: i32| {
        machine.class_object(machine.image.entries[entry as usize].class)
    });
    natives.bind("parts(int,int)", |machine: &mut Machine, entry: i32, role: i32| {
        let image = machine.image.clone();
        let parts = &image.entries[entry as usize].parts;
        machine.burn(parts.len());
        parts
            .iter()
            .filter(|&&part| image.entries[part as usize].role as i32 == role)
            .map(|&part| part as i32)
            .collect::<Vec<_>>()
    });
    natives.bind("entryOf(Class)", |machine: &mut Machine, class: Ref| -> Result<i32> {
        Ok(machine.image.class(machine.represented_class(class)?).entry.map_or(-1, |entry| entry as i32))
    });
    natives.bind("testedClasses()", |machine: &mut Machine| {
        let entries = (0..).zip(&machine.image.entries);
        let is_tested =
            |place: Place| machine.image.tested_file.is_none_or(|file| file == usize::from(place.file.0));
        entries
            .filter(|(_, entry)| entry.role == Role::Class && entry.place.is_some_and(is_tested))
            .map(|(index, _)| index)
            .collect::<Vec<i32>>()
    });
    natives.bind("allocate(Class)", |machine: &mut Machine, class: Ref| {
        machine.allocate(machine.represented_class(class)?, Data::None)
    });
    natives.bind("find(String)", find);
    natives.bind("caller()", |machine: &mut Machine| machine.calling_class().map(Text::from));
}

fn about<T: IntoJava>(fact: fn(&Entry) -> T) -> impl Fn(&mut Machine, i32) -> T {
    move |machine, entry| fact(&machine.image.entries[entry as usize])
}

/// The linked class with this name, if a JDK has it too.
fn find(machine: &mut Machine, name: Text) -> Result<Option<Ref>> {
    let name = name.to_string();
    machine.burn(machine.image.classes.len());
    let mut classes = machine.image.classes.iter();
    let found = classes.position(|class| {
        *class.name == name
            && !class.is_library_internal
            && (class.is_in_program || name.contains(['.', '[']))
    });
    found.map(|class| machine.class_object(class as ClassIndex)).transpose()
}

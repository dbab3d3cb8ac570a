//! Sorting arrays of primitives.

use std::cmp::Ordering;

use crate::native::{Element, Machine, Natives, Ref, Result};

pub fn bind(natives: &mut Natives) {
    natives.bind("sortPrimitives(Object,int,int)", sort_primitives);
}

/// The Java caller has already checked the range.
fn sort_primitives(machine: &mut Machine, array: Ref, from: i32, to: i32) -> Result<()> {
    let range = (array, from as usize, to as usize);
    match machine.class_name(array)? {
        "[B" => sort(machine, range, i8::cmp),
        "[S" => sort(machine, range, i16::cmp),
        "[C" => sort(machine, range, u16::cmp),
        "[I" => sort(machine, range, i32::cmp),
        "[J" => sort(machine, range, i64::cmp),
        "[F" => sort(machine, range, |a: &f32, b| compare_floats((*a).into(), (*b).into())),
        _ => sort(machine, range, |a: &f64, b| compare_floats(*a, *b)),
    }
}

fn sort<T: Element>(
    machine: &mut Machine,
    (array, from, to): (Ref, usize, usize),
    order: impl Fn(&T, &T) -> Ordering,
) -> Result<()> {
    machine.burn((to - from).saturating_mul((to - from + 1).ilog2() as usize));
    machine.array_mut(array)?[from..to].sort_unstable_by(order);
    Ok(())
}

/// Negative zero comes before zero, and NaN of either sign comes last.
fn compare_floats(a: f64, b: f64) -> Ordering {
    a.is_nan().cmp(&b.is_nan()).then(a.total_cmp(&b))
}

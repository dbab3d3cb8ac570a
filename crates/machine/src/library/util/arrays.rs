//! Sorting and searching arrays whose items need no Java code to compare them.

use std::cmp::Ordering;

use crate::native::{Element, Machine, Natives, Ref, Result};

/// A native cannot be interrupted, so strings with more characters than this are sorted in Java.
const MAX_SORTED_TEXT: usize = 20_000_000;

pub fn bind(natives: &mut Natives) {
    natives.bind("sortPrimitives(Object,int,int)", sort_primitives);
    natives.bind("sortPlain(Object[],int,int)", sort_plain);
    natives.bind("searchInts(int[],int,int,int)", search::<i32>);
    natives.bind("searchLongs(long[],int,int,long)", search::<i64>);
    natives.bind("searchChars(char[],int,int,char)", search::<u16>);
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

/// Sorts items that are all strings, or all boxes of one kind, and returns false for any others. Their `compareTo`
/// has no effect that a program could see, so any stable sort gives a JDK's result.
fn sort_plain(machine: &mut Machine, array: Ref, from: i32, to: i32) -> Result<bool> {
    let range = from as usize..to as usize;
    let (heap, image) = (&machine.heap, &machine.image);
    let items = &machine.array::<Ref>(array)?[range.clone()];
    let class = heap.class(items[0]);
    if items[0].is_null() || items.iter().any(|&item| heap.class(item) != class) {
        return Ok(false);
    }
    let value = |item| heap.field(item, 0).unwrap_or_default();
    let (sorted, cost) = match &*image.class(class).name {
        "java.lang.String" => {
            let length: usize = items.iter().filter_map(|&item| heap.text(item)).map(|text| text.len()).sum();
            if length > MAX_SORTED_TEXT {
                return Ok(false);
            }
            (sorted_by(items, |item| heap.text(item).map(|text| &text[..]), Ord::cmp), length / 8)
        }
        "java.lang.Integer" | "java.lang.Long" | "java.lang.Character" => {
            (sorted_by(items, |item| value(item) as i64, Ord::cmp), 0)
        }
        "java.lang.Double" => {
            (sorted_by(items, |item| f64::from_bits(value(item)), |a, b| compare_floats(*a, *b)), 0)
        }
        _ => return Ok(false),
    };
    machine.burn((8 * sorted.len() + cost).saturating_mul(sorted.len().ilog2() as usize));
    machine.array_mut(array)?[range].copy_from_slice(&sorted);
    Ok(true)
}

fn sorted_by<K>(items: &[Ref], key: impl Fn(Ref) -> K, order: impl Fn(&K, &K) -> Ordering) -> Vec<Ref> {
    let mut keyed: Vec<_> = items.iter().map(|&item| (key(item), item)).collect();
    keyed.sort_by(|a, b| order(&a.0, &b.0));
    keyed.into_iter().map(|(_, item)| item).collect()
}

/// Probes the same places as a JDK, which decides the result for duplicates and for an array that is not sorted.
fn search<T: Element + Ord>(machine: &mut Machine, array: Ref, mut low: i32, to: i32, key: T) -> Result<i32> {
    let (items, mut high) = (machine.array::<T>(array)?, to - 1);
    while low <= high {
        let middle = low + (high - low) / 2;
        match items[middle as usize].cmp(&key) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle - 1,
            Ordering::Equal => return Ok(middle),
        }
    }
    Ok(-low - 1)
}

//! Moves the nodes of a hash table to a longer table. Large tables are mostly out of the processor's cache, and a
//! loop in Rust waits for many nodes at once, where the interpreter would wait for each in turn.

use crate::{
    heap::Slot,
    machine::internal_error,
    native::{Machine, Natives, Ref, Result},
};

pub fn bind(natives: &mut Natives) {
    natives.bind(
        "spread(Node[],Node[],int,boolean)",
        |machine: &mut Machine, old, new, size: i32, is_odd| -> Result<()> {
            machine.burn(8 * size as usize);
            spread(machine, old, new, size as usize, is_odd).ok_or_else(internal_error)
        },
    );
}

/// A `HashMap`'s chains keep their order. With `is_odd`, the table is a `Hashtable`'s, which takes its chains from
/// the last and reverses each.
fn spread(machine: &mut Machine, old: Ref, new: Ref, size: usize, is_odd: bool) -> Option<()> {
    let heap = &mut machine.heap;
    let chains = heap.array::<Ref>(old)?;
    let Some(&any) = chains.iter().find(|node| !node.is_null()) else { return Some(()) };
    let fields = &machine.image.class(heap.class(any)).fields;
    let offset = |name| fields.iter().position(|field| &*field.name == name).map(|offset| offset as u32);
    let (hash, next) = (offset("hash")?, offset("next")?);

    let mut nodes = Vec::with_capacity(size);
    for &first in chains.iter().rev() {
        let start = nodes.len();
        let chain = std::iter::successors(first.non_null(), |&node| {
            Ref::from_slot(heap.field(node, next)?).non_null()
        });
        nodes.extend(chain.take(size - start));
        if !is_odd {
            nodes[start..].reverse();
        }
    }
    let length = heap.array::<Ref>(new)?.len();
    for node in nodes {
        let hash = (heap.field(node, hash)? as i32 & i32::MAX) as usize;
        let first = std::mem::replace(heap.array_mut::<Ref>(new)?.get_mut(hash.checked_rem(length)?)?, node);
        heap.set_field(node, next, first.to_slot())?;
    }
    Some(())
}

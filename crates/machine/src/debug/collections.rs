//! Reads the contents of arrays and of the library's collections, from their fields. No Java code is run for it, so
//! this follows the classes in `library/util`.

use super::Cell;
use crate::{
    heap::{Data, Slot, each_array},
    image::{RuntimeClass, Shape},
    machine::Machine,
    native::Ref,
};

/// The first items of a collection.
pub struct Collection {
    /// The items, or a map's keys.
    pub items: Vec<Cell>,
    /// A map's values.
    pub values: Option<Vec<Cell>>,
    pub length: usize,
    /// False for a set.
    pub is_ordered: bool,
}

/// A class, and then its superclasses.
pub fn lineage(machine: &Machine, object: Ref) -> impl Iterator<Item = &RuntimeClass> {
    let own = machine.image.class(machine.heap.class(object));
    std::iter::successors(Some(own), |class| class.superclass.map(|class| machine.image.class(class)))
}

/// The names of an object's classes in `java.util`, without the package.
fn library_classes(machine: &Machine, object: Ref) -> impl Iterator<Item = &str> {
    lineage(machine, object).filter_map(|class| class.name.strip_prefix("java.util."))
}

pub fn field_cell(machine: &Machine, object: Ref, name: &str) -> Option<Cell> {
    let offset = machine.class_of(object).ok()?.fields.iter().position(|field| &*field.name == name)?;
    Some(Cell::Field { object: object.0, offset: offset as u32 })
}

fn link(machine: &Machine, object: Ref, name: &str) -> Option<Ref> {
    machine.field::<Ref>(object, name).ok()?.non_null()
}

fn count(machine: &Machine, object: Ref, name: &str) -> Option<usize> {
    machine.field::<i32>(object, name).ok()?.try_into().ok()
}

/// For an array or a collection that keeps its items in one: the array, the index of the first item, and the count.
fn backing_array(machine: &Machine, holder: Ref) -> Option<(Ref, usize, usize)> {
    if let Shape::Array(_) = machine.class_of(holder).ok()?.shape {
        return Some((holder, 0, machine.heap.data(holder)?.length()?));
    }
    let counted = |array, size| Some((link(machine, holder, array)?, 0, count(machine, holder, size)?));
    library_classes(machine, holder).find_map(|class| match class {
        "ArrayList" => counted("items", "size"),
        "Vector" => counted("elementData", "elementCount"),
        "PriorityQueue" => counted("heap", "size"),
        "ArrayDeque" => counted("ring", "size")
            .zip(count(machine, holder, "head"))
            .map(|((ring, _, size), head)| (ring, head, size)),
        "ArrayView" => backing_array(machine, link(machine, holder, "items")?),
        _ => None,
    })
}

/// The value of a [`Cell::Item`], as a register holds it.
pub fn item(machine: &Machine, holder: Ref, index: usize) -> Option<u64> {
    let (array, first, _) = backing_array(machine, holder).filter(|&(.., length)| index < length)?;
    each_array!(machine.heap.data(array)?, items => items.get((first + index).checked_rem(items.len())?)?.to_slot())
}

/// Returns `None` if the object is not a collection that we can read.
pub fn collection(machine: &Machine, object: Ref, limit: usize) -> Option<Collection> {
    let list = |items, length| Some(Collection { items, values: None, length, is_ordered: true });
    if let Some((.., length)) = backing_array(machine, object) {
        return list(
            (0..length.min(limit) as u32).map(|index| Cell::Item { holder: object.0, index }).collect(),
            length,
        );
    }
    let inner = |name| collection(machine, link(machine, object, name)?, limit);
    let keys = |name| Some(Collection { values: None, is_ordered: false, ..inner(name)? });
    let map = |holder, nodes: &mut dyn Iterator<Item = Ref>| {
        let entry = |node| field_cell(machine, node, "key").zip(field_cell(machine, node, "value"));
        let (items, values) = nodes.take(limit).filter_map(entry).unzip();
        Some(Collection {
            items,
            values: Some(values),
            length: count(machine, holder, "size")?,
            is_ordered: false,
        })
    };
    let chain = |first, name| std::iter::successors(first, move |&node| link(machine, node, name));
    // A circular list starts and ends at a node that holds nothing.
    let ring = |end: Ref, name| chain(link(machine, end, name), name).take_while(move |&node| node != end);
    let table = |name| {
        link(machine, object, name).and_then(|table| machine.heap.array::<Ref>(table)).unwrap_or_default()
    };
    let bucket = |first: &Ref| chain(first.non_null(), "next");
    library_classes(machine, object).find_map(|class| match class {
        "LinkedList" => {
            let links = ring(link(machine, object, "end")?, "next").take(limit);
            list(
                links.filter_map(|node| field_cell(machine, node, "item")).collect(),
                count(machine, object, "size")?,
            )
        }
        "LinkedHashMap" => map(object, &mut ring(link(machine, object, "ring")?, "after")),
        "HashMap" => map(object, &mut table("table").iter().flat_map(bucket)),
        "Hashtable" => map(object, &mut table("table").iter().rev().flat_map(bucket)),
        "EnumMap" => map(object, &mut table("entries").iter().filter_map(|entry| entry.non_null())),
        "TreeMap" => link(machine, object, "tree").and_then(|tree| map(tree, &mut in_order(machine, tree))),
        "HashSet" | "AbstractMap$Keys" => keys("map"),
        "EnumSet" => keys("members"),
        "ReadOnly" => inner("items"),
        "ReadOnly$OfMap" => inner("map"),
        _ => None,
    })
}

fn in_order(machine: &Machine, tree: Ref) -> impl Iterator<Item = Ref> {
    let (mut above, mut next) = (Vec::new(), link(machine, tree, "root"));
    std::iter::from_fn(move || {
        above.extend(std::iter::successors(next, |&node| link(machine, node, "left")));
        above.pop().inspect(|&node| next = link(machine, node, "right"))
    })
}

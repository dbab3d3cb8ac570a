//! A mark-and-sweep collector. References stay the same, and the fields of live objects are packed together.

use super::{Data, FIRST_THRESHOLD, Heap, Object, bytes_of};
use crate::{
    image::{NO_CLASS, RuntimeClass},
    native::Ref,
};

impl Heap {
    /// Frees the unreachable objects. Registers have no type, so any root that equals an object's index keeps
    /// it alive. Returns the amount of work done, in 8-byte words.
    pub fn collect(&mut self, classes: &[RuntimeClass], roots: impl Iterator<Item = u64>) -> usize {
        let work = (self.used / 8) as usize;
        let is_live = self.mark(classes, roots);
        self.sweep(classes, &is_live);
        // A full heap may grow a little past its limit, so that the program can catch the error and print a message.
        let ceiling = if self.has_room(0) { self.limit } else { self.limit + FIRST_THRESHOLD };
        self.threshold = if self.is_stressed { 0 } else { (2 * self.used + FIRST_THRESHOLD).min(ceiling) };
        work
    }

    fn mark(&self, classes: &[RuntimeClass], roots: impl Iterator<Item = u64>) -> Vec<bool> {
        let mut is_live = vec![false; self.objects.len()];
        let mut reach = |slot: u64, pending: &mut Vec<u32>| {
            if let Some(is_live @ false) = usize::try_from(slot).ok().and_then(|index| is_live.get_mut(index))
            {
                *is_live = true;
                pending.push(slot as u32);
            }
        };
        let mut pending = Vec::new();
        roots.for_each(|root| reach(root, &mut pending));
        while let Some(index) = pending.pop() {
            let object = &self.objects[index as usize];
            for (offset, field) in classes[object.class as usize].fields.iter().enumerate() {
                if field.is_reference {
                    reach(self.fields[object.first_field as usize + offset], &mut pending);
                }
            }
            if let Data::References(items) = &object.data {
                items.iter().for_each(|item| reach(item.0.into(), &mut pending));
            }
        }
        is_live
    }

    fn sweep(&mut self, classes: &[RuntimeClass], is_live: &[bool]) {
        let mut fields = Vec::with_capacity(self.fields.len());
        self.vacant.clear();
        self.used = 0;
        self.objects.truncate(is_live.iter().rposition(|&is_live| is_live).unwrap_or(0) + 1);
        for (index, object) in self.objects.iter_mut().enumerate().skip(1) {
            if is_live[index] && object.class != NO_CLASS {
                let own = &self.fields[object.first_field as usize..]
                    [..classes[object.class as usize].fields.len()];
                object.first_field = fields.len() as u32;
                fields.extend_from_slice(own);
                self.used += bytes_of(own.len(), &object.data);
            } else {
                *object = Object::VACANT;
                self.vacant.push(Ref(index as u32));
            }
        }
        self.vacant.reverse();
        self.fields = fields;
    }
}

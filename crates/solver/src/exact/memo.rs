//! What is already known about sets of secrets.

use super::table::Secret;

/// A set's total if `exact` is true, and otherwise a lower bound on it.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub(super) total: u32,
    pub(super) exact: bool,
}

impl Bound {
    pub(super) fn exactly(total: u32) -> Self {
        Self { total, exact: true }
    }

    pub(super) fn at_least(total: u32) -> Self {
        Self { total, exact: false }
    }
}

/// A key's low 16 bits choose its slot. The slot stores the key's high 48 bits, and the bound in its low 16.
const SLOTS: usize = 1 << 16;
const LOW_BITS: u64 = SLOTS as u64 - 1;

/// A direct-mapped cache: a new entry replaces whatever was in its slot.
pub(super) struct Memo {
    slots: Vec<u64>,
}

impl Memo {
    pub(super) fn new() -> Self {
        Self { slots: vec![0; SLOTS] }
    }

    pub(super) fn key(set: &[&Secret]) -> u64 {
        let mut key = 0u64;
        for secret in set {
            key = key.wrapping_add(secret.key);
        }
        key
    }

    pub(super) fn get(&self, key: u64) -> Option<Bound> {
        let slot = self.slots[(key & LOW_BITS) as usize];
        (slot & !LOW_BITS == key & !LOW_BITS)
            .then_some(Bound { total: (slot & LOW_BITS) as u32 >> 1, exact: slot & 1 == 1 })
    }

    pub(super) fn insert(&mut self, key: u64, bound: Bound) {
        self.slots[(key & LOW_BITS) as usize] =
            key & !LOW_BITS | u64::from(bound.total) << 1 | u64::from(bound.exact);
    }
}

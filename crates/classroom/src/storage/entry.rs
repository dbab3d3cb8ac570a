//! A stored text, with a record of who has changed it.

use std::{collections::BTreeMap, fmt};

/// A random number that stands for one browser profile.
pub type Device = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub value: String,
    /// For each device that has changed this entry, when it last did, in milliseconds since 1970. This is a version
    /// vector: it shows whether one version came from another, or both were changed apart.
    pub(super) stamps: BTreeMap<Device, u64>,
}

impl Entry {
    /// Reads what [`Display`](fmt::Display) wrote. A text with no stamps is all value.
    pub fn read(text: &str) -> Self {
        let stamp = |stamp: &str| {
            let (device, time) = stamp.split_once(':')?;
            device.parse().ok().zip(time.parse().ok())
        };
        let read = text.split_once('\n').and_then(|(stamps, value)| {
            Some((stamps.split_whitespace().map(stamp).collect::<Option<_>>()?, value))
        });
        let (stamps, value) = read.unwrap_or((BTreeMap::new(), text));
        Self { value: value.into(), stamps }
    }

    /// When it was last changed.
    pub fn time(&self) -> u64 {
        self.stamps.values().copied().max().unwrap_or(0)
    }

    /// Whether every change that made `other` also went into this version.
    pub(super) fn follows(&self, other: &Self) -> bool {
        other.stamps.iter().all(|(device, time)| self.stamps.get(device) >= Some(time))
    }

    /// This value, as a version that follows `other` too.
    pub(super) fn following(mut self, other: &Self) -> Self {
        for (&device, &time) in &other.stamps {
            self.stamps.entry(device).and_modify(|own| *own = time.max(*own)).or_insert(time);
        }
        self
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stamps.iter().try_for_each(|(device, time)| write!(f, "{device}:{time} "))?;
        write!(f, "\n{}", self.value)
    }
}

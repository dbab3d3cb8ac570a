//! The last class that was read, kept in storage so that a reload brings it back.

use sameseed_base::job::{Job, Progress};
use serde::{Deserialize, Serialize};

use crate::{intake::Upload, submissions::SchoolClass, versioned};

/// The storage key. Its value is the assignment's key, a newline, and the result of [`PackClass`].
pub const KEPT_CLASS: &str = "sameseed-class/last";

/// The limit in bytes. A browser gives a site about 5 MB of storage, which games and programs need too.
const MAX_PACKED: usize = 1 << 20;
const MAX_UNPACKED: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptClass {
    pub class: SchoolClass,
    /// The roster's file, if it is a gradebook that can be filled in.
    pub gradebook: Option<Upload>,
}

#[derive(Serialize, Deserialize)]
pub struct PackClass(pub KeptClass);

impl Job for PackClass {
    const NAME: &'static str = "pack-class";
    /// `None` if it is too large to keep.
    type Output = Option<String>;

    fn run(self, _: Progress) -> Option<String> {
        versioned::pack(1, &self.0, MAX_UNPACKED).filter(|packed| packed.len() <= MAX_PACKED)
    }
}

#[derive(Serialize, Deserialize)]
pub struct UnpackClass(pub String);

impl Job for UnpackClass {
    const NAME: &'static str = "unpack-class";
    type Output = Option<KeptClass>;

    fn run(self, _: Progress) -> Option<KeptClass> {
        let json = versioned::unpack(&self.0, MAX_UNPACKED).ok()?;
        versioned::read(&json).ok().filter(|_| versioned::version(&json) == Ok(1))
    }
}

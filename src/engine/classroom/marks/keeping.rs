//! The last class that was read, kept in storage so that a reload brings it back.

use serde::{Deserialize, Serialize};

use crate::engine::{
    classroom::{assignment::format, submissions::Class},
    job::{Job, Progress},
};

/// Holds the assignment's key, a newline, and what [`PackClass`] gives.
pub const KEPT_CLASS: &str = "sameseed-class/last";

/// A browser gives a site about 5 MB, and games and programs need their share.
const MAX_PACKED: usize = 1 << 20;
const MAX_UNPACKED: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
pub struct PackClass(pub Class);

impl Job for PackClass {
    const NAME: &'static str = "pack-class";
    /// `None` if it is too large to keep.
    type Output = Option<String>;

    fn run(self, _: Progress) -> Option<String> {
        // The roster's own file is not kept, so there is no gradebook to fill.
        let class = Class { gradebook: None, ..self.0 };
        format::pack_within(&class, MAX_UNPACKED).filter(|packed| packed.len() <= MAX_PACKED)
    }
}

#[derive(Serialize, Deserialize)]
pub struct UnpackClass(pub String);

impl Job for UnpackClass {
    const NAME: &'static str = "unpack-class";
    type Output = Option<Class>;

    fn run(self, _: Progress) -> Option<Class> {
        format::unpack_within(&self.0, MAX_UNPACKED).ok()
    }
}

//! One component for each screen. The games' pages and the classroom's are built into separate modules.

mod broken_link;
pub mod catalog;
#[cfg(feature = "classroom")]
pub mod classroom;
#[cfg(feature = "games")]
pub mod games;

pub use broken_link::BrokenLinkPage;

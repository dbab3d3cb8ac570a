//! Small pieces that several of Sameseed's crates need: text for messages, seeds, links, dates, drawings, the
//! traits for storage and worker jobs, and Java's `Scanner` and `printf`.
//!
//! Invariants:
//!
//! - Nothing here touches a browser, a clock or a source of entropy. Callers pass those values in.
//! - [`scanner`], [`printf`] and [`hash`] give Java's results, and tests compare them with a real JDK.
//!   [`scanner`] also refuses a few tokens that Java accepts, and marks those errors as its own.
//! - Invalid text in a seed, link, date or number gives an error that says what is wrong, never a panic.

pub mod date;
pub mod drawing;
pub mod encoding;
pub mod guess;
pub mod hash;
pub mod icon;
pub mod job;
pub mod printf;
pub mod query;
pub mod route;
pub mod scanner;
pub mod seed;
pub mod store;
pub mod text;

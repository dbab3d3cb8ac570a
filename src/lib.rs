//! Same seed, same game: `java.util.Random` in Rust, number for number.
//!
//! ```
//! use sameseed::Random;
//!
//! // Java: new Random(0).nextInt(100) + 1
//! assert_eq!(Random::new(0).next_int_below(100) + 1, 61);
//! ```
//!
//! [`Random`] is the whole promised API. Turn default features off to leave out the `sameseed` command.

#![warn(missing_docs)]

// These two are public only for the binaries and the examples.
#[cfg(all(feature = "command", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod command;
#[cfg(all(any(feature = "games", feature = "classroom"), target_arch = "wasm32"))]
#[doc(hidden)]
pub mod ui;

pub use sameseed_random::Random;

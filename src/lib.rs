//! Same seed, same game: `java.util.Random` in Rust, number for number.
//!
//! ```
//! use sameseed::Random;
//!
//! // Java: new Random(0).nextInt(100) + 1
//! assert_eq!(Random::new(0).next_int_below(100) + 1, 61);
//! ```
//!
//! [`Random`] is the whole promised API. Turn default features off to leave out the web app.

#![warn(missing_docs)]

// Public only for the app.
#[cfg(all(feature = "ui", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod ui;

pub use sameseed_random::Random;

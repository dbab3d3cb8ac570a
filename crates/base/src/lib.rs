//! What the other crates share.

pub mod date;
pub mod drawing;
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

//! Whose each file is.

mod download;
mod gradebooks;
mod limits;
mod properties;
mod table;

//! Whose each file is.

mod download;
mod limits;
mod properties;
mod table;

//! Whose each file is, in the page and in the pack's grader.

mod download;
mod gradebooks;
mod limits;
mod properties;
mod table;

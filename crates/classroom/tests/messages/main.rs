//! The classroom's messages, as their readers see them. Each module provokes one reader's messages, and compares them
//! with its file in `snapshots/`.
//!
//! After changing a message, run these tests with `UPDATE_EXPECT=1` to rewrite the files, and read the difference.

mod class;
mod diagnosis;
mod files;
mod form;
mod java_page;
mod output_checker;
mod pack;
mod snapshot;
mod student;
mod support;

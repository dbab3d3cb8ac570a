//! The Java page's rules: editing, keeping, sharing and running a program.

mod assist;
mod data_files;
mod debugging;
mod editing;
mod keeping;
mod running;
mod sharing;
mod terminal;

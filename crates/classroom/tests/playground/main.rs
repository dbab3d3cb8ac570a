//! The Java page's rules: editing, keeping, sharing and running a program.

mod editing;
mod keeping;
mod running;
mod sharing;

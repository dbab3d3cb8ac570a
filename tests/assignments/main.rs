//! Checking and diagnosing programs, a teacher's own assignments, and marking a class.

mod accuracy;
mod programs;

//! Checking and diagnosing programs, a teacher's own assignments, and marking a class.

mod accuracy;
mod checking;
mod grader;
mod marks;
mod own;
mod packs;
mod programs;

//! Checking and diagnosing programs, a teacher's own assignments, and marking a class.

mod accuracy;
mod candidates;
mod checking;
mod hidden;
mod marks;
mod moodle;
mod outputs;
mod own;
mod programs;
mod projects;
mod rules;

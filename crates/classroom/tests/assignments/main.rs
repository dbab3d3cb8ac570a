//! Checking and diagnosing programs, a teacher's own assignments, and marking a class.

mod accuracy;
mod calls;
mod candidates;
mod checking;
mod debugging;
mod diagnosis;
mod exercises;
mod hidden;
mod importing;
mod junit;
mod marks;
mod moodle;
mod outputs;
mod own;
mod programs;
mod projects;
mod rules;
mod runs;

//! Mastermind's codes, their scoring, and the search for the best guess.

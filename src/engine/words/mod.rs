//! The word lists.

//! Checks of indexes and ranges, with a JDK's messages.

use std::ops::Range;

use crate::native::{Exception, Result};

/// Checks an index into a string.
pub fn index(index: i32, length: usize) -> Result<usize> {
    usize::try_from(index).ok().filter(|index| *index < length).ok_or_else(|| {
        Exception::StringIndexOutOfBounds.with(format!("Index {index} out of bounds for length {length}"))
    })
}

/// Checks a range of a string.
pub fn range(start: i32, end: i32, length: usize) -> Result<Range<usize>> {
    between(start, end, length, Exception::StringIndexOutOfBounds)
}

pub fn between(start: i32, end: i32, length: usize, thrown: Exception) -> Result<Range<usize>> {
    within(start, end, length)
        .ok_or_else(|| thrown.with(format!("Range [{start}, {end}) out of bounds for length {length}")))
}

pub fn counted(start: i32, count: i32, length: usize, thrown: Exception) -> Result<Range<usize>> {
    start.checked_add(count).and_then(|end| within(start, end, length)).ok_or_else(|| {
        thrown.with(format!("Range [{start}, {start} + {count}) out of bounds for length {length}"))
    })
}

pub fn within(start: i32, end: i32, length: usize) -> Option<Range<usize>> {
    (0 <= start && start <= end && end as usize <= length).then_some(start as usize..end as usize)
}

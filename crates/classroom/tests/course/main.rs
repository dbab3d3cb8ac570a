//! A teacher's course over a term: what is kept, and where marks go.

mod classes;
mod formats;
mod gradebooks;
mod nothing_lost;
mod page;

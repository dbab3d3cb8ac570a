//! The parts that pages are made of.

mod action;
mod alert;
mod button;
mod card;
mod choice;
mod drawing;
mod field;
mod page;
mod seed_field;

pub use action::Action;
pub use alert::Alert;
pub use button::{Button, CopyButton};
pub use card::{Card, Icon};
pub use choice::Choice;
pub use drawing::{Drawing, Picture};
pub use field::{Field, Keyboard};
pub use page::Page;
pub use seed_field::SeedField;

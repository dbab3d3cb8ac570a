//! The parts that pages are made of.

mod action;
mod alert;
mod button;
mod card;
mod choice;
mod drawing;
mod field;
mod keypad;
mod page;
mod seed_field;
mod table;
mod tiles;

pub use action::Action;
pub use alert::Alert;
pub use button::{Button, CopyButton};
pub use card::{Card, Icon};
pub use choice::Choice;
pub use drawing::{Drawing, Picture};
pub use field::{Field, Keyboard};
pub use keypad::{Key, keypad};
pub use page::Page;
pub use seed_field::SeedField;
pub use table::table;
pub use tiles::{Tile, tiles};

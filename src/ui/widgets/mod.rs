//! The parts that pages are made of.

mod action;
mod alert;
mod announcer;
mod button;
mod card;
mod choice;
mod drawing;
mod field;
mod keypad;
mod later;
mod markup;
mod page;
mod reactive;
mod seed_field;
mod table;
mod text_area;
mod tiles;

pub use action::Action;
pub use alert::Alert;
pub use announcer::{announce, announcer};
pub use button::{Button, CopyButton};
pub use card::{Card, Icon};
pub use choice::Choice;
pub use drawing::Drawing;
pub use field::{Field, Keyboard};
pub use keypad::{Key, keypad};
pub use later::{gradually, later};
pub use markup::{disclosure, group, heading, link, listing, paragraph, prose, span};
pub use page::Page;
pub use reactive::{effect, live, on_change};
pub use seed_field::SeedField;
pub use table::{table, text_cells};
pub use text_area::text_area;
pub use tiles::{Tile, spelt, tiles};

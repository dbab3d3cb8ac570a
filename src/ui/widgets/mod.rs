//! Components that know no page.

mod alert;
mod announcer;
mod button;
mod card;
mod field;
mod keypad;
mod live_fields;
mod page;
mod picture;
mod prose;
mod radio_group;
mod seed_field;
mod text_area;
mod tiles;

pub use alert::{Alert, AlertBox, provide_alerts};
pub use announcer::{Announcer, announce};
pub use button::{Button, CopyButton};
pub use card::Card;
pub use field::{Field, InputMode, TextInput};
pub use keypad::{Key, Keypad};
pub use live_fields::LiveFields;
pub use page::Page;
pub use picture::Picture;
pub use prose::{Listing, Prose};
pub use radio_group::RadioGroup;
pub use seed_field::{SeedField, TypedSeed};
pub use text_area::TextArea;
pub use tiles::{Tile, Tiles, spelt};

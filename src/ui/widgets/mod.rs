//! Components that several pages share.

mod alert;
mod announcer;
mod button;
mod card;
mod field;
#[cfg(feature = "classroom")]
mod form_choice;
#[cfg(feature = "classroom")]
mod input_line;
mod later;
mod live_fields;
mod not_loaded;
mod page;
mod paged_table;
mod picture;
mod prose;
mod radio_group;
mod seed_field;
mod text_area;

pub use alert::{Alert, AlertBox, provide_alerts};
pub use announcer::{Announcer, announce};
pub use button::{Button, CopyButton};
pub use card::Card;
pub use field::{Field, InputMode, TextInput};
#[cfg(feature = "classroom")]
pub use form_choice::FormChoice;
#[cfg(feature = "classroom")]
pub use input_line::InputLine;
pub use later::{AfterPaint, LongList};
pub use live_fields::LiveFields;
pub use not_loaded::NotLoaded;
pub use page::{Page, PageTitle};
pub use paged_table::PagedTable;
pub use picture::Picture;
pub use prose::{Listing, Prose};
pub use radio_group::RadioGroup;
pub use seed_field::{SeedField, TypedSeed};
pub use text_area::TextArea;

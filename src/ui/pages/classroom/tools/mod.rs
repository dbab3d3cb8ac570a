//! The output checker, the test pack and the Random explorer.

mod check_page;
mod checker_input;
mod class_table;
mod pack;
mod pack_offers;
mod random;
mod report;

pub use self::{check_page::CheckPage, pack::PackPage, pack_offers::PackOffers, random::RandomPage};

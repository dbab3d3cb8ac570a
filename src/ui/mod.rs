//! The interface of both page modules. Imports point one way: pages → widgets → browser.

mod app;
// Each module uses only a part of `browser` and `widgets`. Linting both together finds what neither uses.
#[cfg_attr(not(all(feature = "games", feature = "classroom")), allow(dead_code, unused_imports))]
mod browser;
mod masthead;
pub mod pages;
#[cfg_attr(not(all(feature = "games", feature = "classroom")), allow(dead_code, unused_imports))]
mod widgets;

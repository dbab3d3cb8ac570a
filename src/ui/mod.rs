//! The interface. Imports point one way: pages → widgets → browser → engine.

mod app;
pub mod browser;
mod pages;
mod route;
mod widgets;

pub use app::App;

//! The interface. Imports point one way: pages → widgets → browser → engine.

mod app;
pub mod browser;
mod pages;
pub mod widgets;

pub use app::App;

/// The module's entry point, in the page and in the worker, which has no window and waits for jobs.
pub fn start() {
    std::panic::set_hook(Box::new(browser::log_panic));
    if web_sys::window().is_some() {
        leptos::mount::mount_to_body(App);
    }
}

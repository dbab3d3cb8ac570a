//! Sharing the page's thread with drawing and input.

use std::time::Duration;

use js_sys::Promise;
use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen_futures::JsFuture;

use super::clock;

/// How long a loop may keep the thread, in milliseconds.
const TURN: u64 = 15;

/// Runs `task` once the next frame has been painted.
pub fn after_paint(task: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(task, Duration::ZERO));
}

pub async fn wait(milliseconds: u32) {
    let timer = Promise::new(&mut |resolve, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds as i32);
    });
    _ = JsFuture::from(timer).await;
}

/// Returns a function for a long loop to await at each step. It lets the browser draw every [`TURN`] milliseconds.
/// Loops over storage need this, because a worker cannot reach storage.
pub fn pauses() -> impl AsyncFnMut() {
    let mut turn_began = clock::now();
    async move || {
        // A hidden tab has nothing to draw, and its timers run once a second at best.
        if clock::now().abs_diff(turn_began) >= TURN && !document().hidden() {
            wait(0).await;
            turn_began = clock::now();
        }
    }
}

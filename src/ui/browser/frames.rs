//! Sharing the page's thread with drawing and input.

use std::time::Duration;

use js_sys::Promise;
use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen_futures::JsFuture;

use super::clock;

/// How long a loop may keep the thread, in milliseconds.
const TURN: u64 = 15;

/// For work that the user is not waiting for.
pub fn after_paint(task: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(task, Duration::ZERO));
}

pub async fn wait(milliseconds: u32) {
    let timer = Promise::new(&mut |resolve, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds as i32);
    });
    _ = JsFuture::from(timer).await;
}

/// What a loop over storage awaits at each step, since a worker cannot reach that. It waits only once a turn.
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

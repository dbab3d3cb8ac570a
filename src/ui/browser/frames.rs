//! Sharing the page's thread with drawing and input.

use std::time::Duration;

use js_sys::Promise;
use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::clock;

/// How long a job may keep the thread, in milliseconds.
const TURN: u64 = 15;

/// For work that needs the page's layout, which would otherwise be computed in the middle of a script.
pub fn before_paint(task: Box<dyn FnOnce()>) {
    request_animation_frame(task);
}

/// For work that the user is not waiting for.
pub fn after_paint(task: Box<dyn FnOnce()>) {
    before_paint(Box::new(|| set_timeout(task, Duration::ZERO)));
}

pub async fn painted() {
    let paint =
        Promise::new(&mut |resolve, _| after_paint(Box::new(move || _ = resolve.call0(&JsValue::NULL))));
    _ = JsFuture::from(paint).await;
}

/// What a long job awaits at each step. It waits only once the job has had its turn.
pub fn pauses() -> impl AsyncFnMut() {
    let mut turn_began = clock::now();
    async move || {
        // A hidden tab has nothing to draw, and its timers run once a second at best.
        if clock::now().abs_diff(turn_began) >= TURN && !document().hidden() {
            let timer = Promise::new(&mut |resolve, _| _ = window().set_timeout_with_callback(&resolve));
            _ = JsFuture::from(timer).await;
            turn_began = clock::now();
        }
    }
}

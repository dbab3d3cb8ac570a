//! Keeps the second half of a double tap from landing on whatever has just appeared under the thumb.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MouseEvent};

/// How close a second tap must come, in milliseconds and in pixels.
const DOUBLE_TAP_TIME: f64 = 500.0;
const DOUBLE_TAP_REACH: i32 = 24;

#[derive(Clone, Copy)]
struct Tap {
    at: f64,
    place: (i32, i32),
    ignores_repeat: bool,
}

thread_local! {
    /// The latest tap, unless something has been typed since.
    static LAST: Cell<Option<Tap>> = const { Cell::new(None) };
}

/// Starts listening, for the life of the page. It sees each event before any control does.
pub fn watch() {
    let listener = Closure::<dyn Fn(Event)>::new(hear).into_js_value();
    for name in ["click", "keydown", "input"] {
        _ = window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
    }
}

/// Ignores a second tap in the same place. Call it when a tap has changed what lies under it, or has cost something.
pub fn ignore_repeat() {
    LAST.set(LAST.get().map(|tap| Tap { ignores_repeat: true, ..tap }));
}

fn hear(event: Event) {
    // A click that was made with the keyboard has a `detail` of 0.
    let click = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0);
    let tap = click.map(|click| Tap {
        at: click.time_stamp(),
        place: (click.client_x(), click.client_y()),
        ignores_repeat: false,
    });
    if let Some((last, tap)) = LAST.replace(tap).zip(tap)
        && last.ignores_repeat
        && tap.at - last.at < DOUBLE_TAP_TIME
        && (tap.place.0 - last.place.0).abs().max((tap.place.1 - last.place.1).abs()) <= DOUBLE_TAP_REACH
    {
        event.prevent_default();
        event.stop_propagation();
    }
}

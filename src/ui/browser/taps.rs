//! Keeps the second half of a double tap from landing on whatever has just appeared under the thumb.
//!
//! No link or button has to ask for this. A second tap is ignored if the first one followed a link, or if its control
//! has left the page. [`ignore_repeat`] is for the changes that leave the control there, such as a scroll or a move.

use std::cell::RefCell;

use leptos::prelude::{event_target, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, MouseEvent};

/// How close a second tap must come, in milliseconds and in pixels.
const DOUBLE_TAP_TIME: f64 = 500.0;
const DOUBLE_TAP_REACH: i32 = 24;

struct Tap {
    at: f64,
    place: (i32, i32),
    control: Element,
    /// Whether it was on a link whose address has yet to open.
    awaits_page: bool,
    ignores_repeat: bool,
}

thread_local! {
    /// The latest tap on a control, unless the user has done something else since.
    static LAST: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

/// Starts listening, for the life of the document. It sees each event before any control does, and it goes on while
/// the other module's page is on screen, so it also guards a link from one module to the other.
pub fn watch() {
    let listener = Closure::<dyn Fn(Event)>::new(|event| LAST.set(hear(LAST.take(), &event))).into_js_value();
    for name in ["mousedown", "click", "keydown", "beforeinput", "hashchange"] {
        _ = window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
    }
}

/// Ignores a second tap in the same place. Call it when a tap has changed what its control does, or has cost something.
pub fn ignore_repeat() {
    LAST.set(LAST.take().map(|tap| Tap { ignores_repeat: true, ..tap }));
}

/// Cancels the event if it repeats the `last` tap. Returns the tap to remember.
fn hear(last: Option<Tap>, event: &Event) -> Option<Tap> {
    // A click that was made with the keyboard has a `detail` of 0.
    let press = event.dyn_ref::<MouseEvent>().filter(|press| press.detail() > 0);
    match (event.type_().as_str(), press) {
        // Cancelling `mousedown` too keeps a field from taking the focus, and text from being selected.
        (_, Some(press)) if last.as_ref().is_some_and(|last| last.ignores(press)) => {
            event.prevent_default();
            event.stop_propagation();
            last
        }
        ("mousedown", _) => last,
        (_, Some(click)) => Tap::of(click),
        // Any further change of address, such as Back, is the user's own doing.
        ("hashchange", _) => last.filter(|tap| tap.awaits_page).map(|tap| Tap {
            awaits_page: false,
            ignores_repeat: true,
            ..tap
        }),
        _ => None,
    }
}

impl Tap {
    fn of(click: &MouseEvent) -> Option<Self> {
        let control = event_target::<Element>(click).closest("a, button, label").ok()??;
        Some(Self {
            at: click.time_stamp(),
            place: (click.client_x(), click.client_y()),
            awaits_page: control.has_attribute("href"),
            control,
            ignores_repeat: false,
        })
    }

    fn ignores(&self, press: &MouseEvent) -> bool {
        let distance = (press.client_x() - self.place.0).abs().max((press.client_y() - self.place.1).abs());
        (self.ignores_repeat || !self.control.is_connected())
            && press.time_stamp() - self.at < DOUBLE_TAP_TIME
            && distance <= DOUBLE_TAP_REACH
    }
}

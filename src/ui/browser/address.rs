//! The address bar, which always names what is on screen.

use std::cell::RefCell;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use crate::engine::{query::LinkError, route::Route};

type Opened = Result<Route, LinkError>;

thread_local! {
    static OPENED: ArcRwSignal<Opened> = ArcRwSignal::new(Ok(Route::Menu));
    /// The address of the page on screen as it was opened, without its query.
    static PATH: RefCell<String> = RefCell::default();
    static RETURNED_FROM: RefCell<Option<String>> = RefCell::default();
}

/// The state of every step of history that the app has shown. A link makes a step without one.
const SHOWN: JsValue = JsValue::TRUE;

/// The route that was opened last. It follows [`go`], links, back and forward, but not [`replace`].
pub fn track() -> ReadSignal<Opened> {
    let listener = window_event_listener(ev::hashchange, |_| reopen());
    on_cleanup(move || listener.remove());
    reopen();
    OPENED.with(ArcRwSignal::read_only).into()
}

/// Opens a page at once, as a new step for back and forward.
pub fn go(route: &Route) {
    let address = route.to_string();
    if let (false, Ok(history)) = (address == hash(), window().history()) {
        // Browsers ration changes of history; the page opens regardless.
        _ = history.push_state_with_url(&SHOWN, "", Some(&address));
    }
    open(Ok(route.clone()), false);
}

/// Renames the page that is on screen, without opening it again or adding a step.
pub fn replace(route: &Route) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&SHOWN, "", Some(&route.to_string()));
    }
}

/// If back or forward opened this page, the address of the one that was left, without its query.
pub fn returned_from() -> Option<String> {
    RETURNED_FROM.with_borrow(Clone::clone)
}

/// The whole link to the page that is on screen.
pub fn current_link() -> String {
    window().location().href().unwrap_or_default()
}

/// The whole link to another page.
pub fn link_to(route: &Route) -> String {
    let link = current_link();
    format!("{}{route}", link.split('#').next().unwrap_or_default())
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn reopen() {
    let history = window().history();
    let is_return = history.as_ref().is_ok_and(|history| history.state() == Ok(SHOWN));
    _ = history.and_then(|history| history.replace_state(&SHOWN, ""));
    open(hash().parse(), is_return);
}

fn open(route: Opened, is_return: bool) {
    let left = PATH.replace(hash().split('?').next().unwrap_or_default().into());
    RETURNED_FROM.set(is_return.then_some(left));
    OPENED.with(|opened| opened.set(route));
}

//! The address bar, which always names what is on screen.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use crate::engine::{query::LinkError, route::Route};

type Opened = Result<Route, LinkError>;

thread_local! {
    static OPENED: ArcRwSignal<Opened> = ArcRwSignal::new(Ok(Route::Menu));
}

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
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(&address));
    }
    open(Ok(route.clone()));
}

/// Renames the page that is on screen, without opening it again or adding a step.
pub fn replace(route: &Route) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&route.to_string()));
    }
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
    open(hash().parse());
}

fn open(route: Opened) {
    OPENED.with(|opened| opened.set(route));
}

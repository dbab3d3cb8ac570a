//! The address bar, which always names what is on screen.

use leptos::{ev, prelude::*};
use sameseed_base::query::LinkError;
use wasm_bindgen::JsValue;

use crate::ui::route::Route;

/// One opening of a page.
#[derive(Clone)]
pub struct Visit {
    pub number: usize,
    pub route: Result<Route, LinkError>,
    /// Says which part of the link the page has no use for.
    pub unused_part: Option<String>,
    /// The address as it was opened, without its query.
    path: String,
    /// If back or forward opened it, the `path` of the page that was left.
    returned_from: Option<String>,
}

thread_local! {
    static VISIT: ArcRwSignal<Visit> = ArcRwSignal::new(Visit {
        number: 0,
        route: Ok(Route::Menu),
        unused_part: None,
        path: String::new(),
        returned_from: None,
    });
}

/// The state of every step of history that the app has shown. A link makes a step without one.
const SHOWN: JsValue = JsValue::TRUE;

/// The latest visit. It follows [`go`], links, back and forward.
pub fn track() -> ReadSignal<Visit> {
    let listener = window_event_listener(ev::hashchange, |_| open_address());
    on_cleanup(move || listener.remove());
    open_address();
    VISIT.with(ArcRwSignal::read_only).into()
}

/// Opens a page at once, as a new step for back and forward.
pub fn go(route: &Route) {
    if route.to_string() != hash() {
        add_step();
        replace(route);
    }
    begin_visit(Ok(route.clone()), None, false);
}

/// Keeps the address as it is now for Back. The page then changes its state, and the new step follows that.
pub fn add_step() {
    // Browsers ration changes of history; the page goes on regardless.
    _ = window().history().and_then(|history| history.push_state(&SHOWN, ""));
}

/// Renames the page that is on screen, without opening it again or adding a step.
pub fn replace(route: &Route) {
    let address = route.to_string();
    _ = window().history().and_then(|history| history.replace_state_with_url(&SHOWN, "", Some(&address)));
}

/// If back or forward opened this page, the address of the one that was left, without its query.
pub fn returned_from() -> Option<String> {
    VISIT.with(|visit| visit.read_untracked().returned_from.clone())
}

pub fn link_to(route: &Route) -> String {
    let link = window().location().href().unwrap_or_default();
    format!("{}{route}", link.split('#').next().unwrap_or_default())
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn open_address() {
    let history = window().history();
    let is_return = history.as_ref().is_ok_and(|history| history.state() == Ok(SHOWN));
    _ = history.and_then(|history| history.replace_state(&SHOWN, ""));
    let route = hash().parse::<Route>();
    let unused_part = route.as_ref().ok().and_then(|route| route.unused_part(&hash()));
    begin_visit(route, unused_part, is_return);
}

fn begin_visit(route: Result<Route, LinkError>, unused_part: Option<String>, is_return: bool) {
    let path = hash().split('?').next().unwrap_or_default().into();
    VISIT.with(|visit| {
        visit.update(|last| {
            let returned_from = is_return.then(|| last.path.clone());
            *last = Visit { number: last.number + 1, route, unused_part, path, returned_from };
        });
    });
}

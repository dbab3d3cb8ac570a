//! The address bar, which always names what is on screen.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;
use sameseed_base::route::Route;
use wasm_bindgen::prelude::*;

/// One opening of a page.
#[derive(Clone)]
pub struct Visit {
    pub number: usize,
    /// As it was opened, from the `#` on.
    pub address: String,
    /// If back or forward opened it, the address of the page that was left, as it was opened.
    returned_from: Option<String>,
}

thread_local! {
    /// `None` while the other module's page is on screen.
    static VISIT: ArcRwSignal<Option<Visit>> = ArcRwSignal::new(None);
}

/// Marks a history entry that the app has shown. A followed link has no mark, which tells it from back and forward.
const SHOWN: JsValue = JsValue::TRUE;

/// The latest visit. It follows [`go`], links, back and forward.
pub fn track() -> ReadSignal<Option<Visit>> {
    VISIT.with(ArcRwSignal::read_only).into()
}

/// `src/start.js` calls this whenever the address changes to one of this module's.
#[wasm_bindgen]
pub fn open_address(previous: &str) {
    let history = window().history();
    let is_return = history.as_ref().is_ok_and(|history| history.state() == Ok(SHOWN));
    _ = history.and_then(|history| history.replace_state(&SHOWN, ""));
    begin_visit(hash(), is_return.then(|| previous.into()));
}

/// `src/start.js` calls this when the address changes to one of the other module's.
#[wasm_bindgen]
pub fn close_page() {
    VISIT.with(|visit| visit.set(None));
}

/// Opens a page of this module at once, as a new step for back and forward.
pub fn go(route: &impl Route) {
    let address = route.to_string();
    if address != hash() {
        add_step();
        replace(route);
    }
    begin_visit(address, None);
}

/// Opens a page of this module in place of the present one, without adding a step.
pub fn reopen(route: &impl Route) {
    replace(route);
    begin_visit(route.to_string(), None);
}

/// Adds a history entry, so that Back returns to the present address after the page has changed it.
pub fn add_step() {
    // Browsers refuse very frequent changes of history. The page still works without this one.
    _ = window().history().and_then(|history| history.push_state(&SHOWN, ""));
}

/// Changes the address of the page that is on screen, without opening it again or adding a step.
pub fn replace(route: &impl Route) {
    let address = route.to_string();
    _ = window().history().and_then(|history| history.replace_state_with_url(&SHOWN, "", Some(&address)));
}

/// If back or forward opened this page, the address of the one that was left, as it was opened.
pub fn returned_from() -> Option<String> {
    VISIT.with(|visit| visit.read_untracked().as_ref()?.returned_from.clone())
}

pub fn link_to(route: &impl Route) -> String {
    let link = window().location().href().unwrap_or_default();
    format!("{}{route}", link.split('#').next().unwrap_or_default())
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn begin_visit(address: String, returned_from: Option<String>) {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let number = COUNT.fetch_add(1, Ordering::Relaxed);
    VISIT.with(|visit| visit.set(Some(Visit { number, address, returned_from })));
}

//! The keyboard's focus, and scrolling.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::taps;

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// The element `step` places after `current`, among those that match `among`. If nothing matches `current`, this is
/// the first of them for a step forwards and the last for a step back.
pub fn neighbour(among: &str, current: &str, step: i32) -> Option<Element> {
    let all = js_sys::Array::from(&document().query_selector_all(among).ok()?.into());
    let index = find(current).map_or(step.min(0), |current| (all.index_of(&current, 0) + step).max(0));
    all.at(index).dyn_into().ok()
}

/// Focuses the element. Returns false if there is none.
pub fn move_to(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// Focuses the element and scrolls it to the top, even if it is in view already.
pub fn move_to_top_of(selector: &str) {
    taps::ignore_repeat();
    move_to(selector);
    find(selector).inspect(|element| element.scroll_into_view());
}

pub fn move_to_top() {
    taps::ignore_repeat();
    move_to(".page h1");
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether something in the page has the focus. The focus is lost when its element is removed.
pub fn is_in_page() -> bool {
    find(".page :focus").is_some()
}

/// Scrolls just far enough to show the element. It waits a frame, so that pending changes are laid out first.
pub fn keep_in_view(element: Element) {
    request_animation_frame(move || scroll_to_nearest(&element));
}

/// Like [`keep_in_view`], for an element that is about to appear.
pub fn reveal(selector: &'static str) {
    request_animation_frame(move || _ = find(selector).inspect(|element| scroll_to_nearest(element)));
}

fn scroll_to_nearest(element: &Element) {
    let (options, before) = (ScrollIntoViewOptions::new(), window().scroll_y());
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
    if window().scroll_y() != before {
        taps::ignore_repeat();
    }
}

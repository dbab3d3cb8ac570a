//! Where the keyboard is, and what is on screen.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Of the elements that match `among`, the one `step` places after `current`. Without a current one, the last or first.
pub fn neighbour(among: &str, current: &str, step: i32) -> Option<Element> {
    let all = js_sys::Array::from(&document().query_selector_all(among).ok()?.into());
    let index = find(current).map_or(step.min(0), |current| (all.index_of(&current, 0) + step).max(0));
    all.at(index).dyn_into().ok()
}

/// False if there is no such element.
pub fn move_to(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

/// Scrolls to the element even if it is in view already.
pub fn move_to_top_of(selector: &str) {
    move_to(selector);
    find(selector).inspect(|element| element.scroll_into_view());
}

pub fn move_to_top() {
    move_to(".page h1");
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether the user has a place in the page. It is lost when the element that had the focus goes.
pub fn is_in_page() -> bool {
    find(".page :focus").is_some()
}

/// Scrolls no further than it must, once the page has caught up.
pub fn keep_in_view(element: Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    request_animation_frame(move || element.scroll_into_view_with_scroll_into_view_options(&options));
}

//! Changing a text area as typing does, so that the browser can undo it. Only `execCommand` does that.

use std::ops::Range;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDocument, HtmlElement, HtmlTextAreaElement};

/// The selected range, in UTF-16 units.
pub fn selection(field: &HtmlTextAreaElement) -> Range<u32> {
    let [start, end] =
        [field.selection_start(), field.selection_end()].map(|place| place.ok().flatten().unwrap_or(0));
    start..end
}

/// Replaces the selection in the field that has the focus. Returns false if the browser refused.
pub fn insert(text: &str) -> bool {
    command(if text.is_empty() { "delete" } else { "insertText" }, text)
}

pub fn undo() {
    command("undo", "");
}

/// Gives a field another text. Setting its value alone would let Undo put pieces of the old text into the new one, but
/// a browser forgets the history of a field that leaves the document.
pub fn load(field: &HtmlTextAreaElement, text: &str) {
    let had_focus = document().active_element().as_ref() == Some(field.as_ref());
    if let Some(parent) = field.parent_node() {
        let next = field.next_sibling();
        field.remove();
        _ = parent.insert_before(field, next.as_ref());
    }
    field.set_value(text);
    if had_focus {
        _ = field.focus();
    }
}

/// Moves the caret. It also focuses the field, because a browser scrolls to the caret only then.
pub fn place_caret(field: &HtmlElement, unit: u32) {
    _ = field.unchecked_ref::<HtmlTextAreaElement>().set_selection_range(unit, unit);
    _ = field.focus();
}

/// Scrolls the box alone, and not the page.
pub fn centre_if_hidden(line: &Element, scroller: &HtmlElement) {
    let line: &HtmlElement = line.unchecked_ref();
    let room = scroller.client_height() - line.offset_height();
    if !(0..=room).contains(&(line.offset_top() - scroller.scroll_top())) {
        scroller.set_scroll_top(line.offset_top() - room.max(0) / 2);
    }
}

fn command(name: &str, value: &str) -> bool {
    document().unchecked_into::<HtmlDocument>().exec_command_with_show_ui_and_value(name, false, value)
        == Ok(true)
}

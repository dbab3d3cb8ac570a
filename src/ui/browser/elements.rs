//! Direct changes to the document, for the few lists that are too long for Leptos to update quickly.

use leptos::prelude::document;
use web_sys::Element;

pub fn new(tag: &str, class: &str, text: &str) -> Element {
    let element = document().create_element(tag).expect("it is a tag");
    if !class.is_empty() {
        element.set_class_name(class);
    }
    element.set_text_content(Some(text));
    element
}

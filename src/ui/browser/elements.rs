//! For the few lists that are too long to be kept by a view.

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

/// Gives the element that came after it.
pub fn remove(element: Element) -> Option<Element> {
    let next = element.next_element_sibling();
    element.remove();
    next
}

//! The coloured copy that shows through the editor's text area, with an element for each line.
//!
//! We update the elements directly, and not through a view, so that a keystroke touches only one line's elements
//! however long the file is.

use sameseed_classroom::playground::highlight::{Highlighter, LineChange};
use web_sys::Element;

use crate::ui::browser::elements;

#[derive(Default)]
pub struct HighlightLayer {
    highlighter: Highlighter,
    marked: Vec<Element>,
}

impl HighlightLayer {
    /// Shows the text, and clears every line's mark.
    pub fn show(&mut self, lines: &Element, text: &str) {
        while let Some(line) = self.marked.pop() {
            line.set_class_name("");
        }
        let LineChange { at, removed, added } = self.highlighter.update(text);
        let mut next = lines.children().item(at as u32);
        for _ in 0..removed {
            next = next.and_then(elements::remove);
        }
        for stretches in added {
            let line = elements::new("div", "", "");
            for (class, text) in stretches {
                _ = match class {
                    "" => line.append_with_str_1(text),
                    _ => line.append_with_node_1(&elements::new("span", class, text)),
                };
            }
            _ = lines.insert_before(&line, next.as_deref());
        }
    }

    /// Adds a CSS class to a line, counted from 1.
    pub fn mark(&mut self, lines: &Element, line: u32, class: &str) -> Option<Element> {
        let line = lines.children().item(line.checked_sub(1)?)?;
        _ = line.class_list().add_1(class);
        self.marked.push(line.clone());
        Some(line)
    }
}

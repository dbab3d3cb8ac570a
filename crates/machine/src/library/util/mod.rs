//! The natives of `java.util`.

mod arrays;
mod format;
mod random;
mod regex;
mod scanner;

use crate::native::{Machine, Natives};

pub fn bind(class: &str, natives: &mut Natives) {
    match class {
        "Arrays" => arrays::bind(natives),
        "FormatPiece" => format::bind(natives),
        "Frozen" => natives.bind("reversesOrder()", Machine::reverses_order),
        "Random" => random::bind(natives),
        "Scanner" | "Scanner$Delimiter" => scanner::bind(natives),
        "regex.Matcher" => regex::matcher::bind(natives),
        "regex.Pattern" => regex::pattern::bind(natives),
        _ => {}
    }
}

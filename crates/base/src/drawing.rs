//! SVG pictures as plain data. Each path and label is styled by CSS classes from `style/widgets.css`.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    /// The picture's text alternative, for screen readers.
    pub description: String,
    /// Each path's CSS classes and its SVG path data, from back to front.
    pub paths: Vec<(String, String)>,
    pub labels: Vec<Label>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub class: String,
    pub x: f64,
    pub y: f64,
    pub text: String,
}

impl Label {
    /// The width that this label must be squeezed to in a drawing `width` units wide, or `None` if it fits.
    pub fn squeezed_width(&self, width: f64) -> Option<f64> {
        let has = |class| self.class.split(' ').any(|own| own == class);
        let room = match (has("start"), has("end")) {
            (true, _) => width - self.x,
            (_, true) => self.x,
            _ => 2.0 * self.x.min(width - self.x),
        };
        // The width of a digit for each class, in the widest of the system fonts.
        let character = [("headline", 23.7), ("strong", 9.8), ("letter", 9.1), ("small", 7.0)]
            .into_iter()
            .find_map(|(class, width)| has(class).then_some(width))
            .unwrap_or(7.7);
        let narrow = self.text.matches([' ', ',', '.', ':', ';', '(', ')', 'i', 'l', 't', 'r', 'f']).count();
        let estimate = character * (self.text.chars().count() as f64 - 0.45 * narrow as f64);
        (estimate > room).then_some(room)
    }
}

impl Drawing {
    /// Starts an empty drawing. A width of about 320 units keeps labels readable on a phone.
    pub fn new(width: f64, height: f64, description: String) -> Self {
        Self { width, height, description, paths: Vec::new(), labels: Vec::new() }
    }

    pub fn path(&mut self, class: &str, data: String) {
        self.paths.push((class.into(), data));
    }

    pub fn line(&mut self, class: &str, (x1, y1): (f64, f64), (x2, y2): (f64, f64)) {
        let [x1, y1, x2, y2] = [x1, y1, x2, y2].map(Length);
        self.path(class, format!("M{x1} {y1}L{x2} {y2}"));
    }

    pub fn rectangle(&mut self, class: &str, corner: (f64, f64), size: (f64, f64)) {
        self.path(class, Self::outline(corner, size));
    }

    /// A rectangle's path data. Joining many bars into one path renders far faster than a path for each.
    pub fn outline((x, y): (f64, f64), (width, height): (f64, f64)) -> String {
        let [x, y, width, height] = [x, y, width, height].map(Length);
        format!("M{x} {y}h{width}v{height}H{x}Z")
    }

    pub fn circle(&mut self, class: &str, (x, y): (f64, f64), radius: f64) {
        let [left, right, y, radius] = [x - radius, x + radius, y, radius].map(Length);
        let half = format!("A{radius} {radius} 0 0 0");
        self.path(class, format!("M{left} {y}{half} {right} {y}{half} {left} {y}Z"));
    }

    /// Adds a label with its baseline at `y`. It is centred on `x` unless its class has `start` or `end`.
    /// Labels are drawn on top of all paths.
    pub fn label(&mut self, class: &str, (x, y): (f64, f64), text: String) {
        self.labels.push(Label { class: class.into(), x, y, text });
    }
}

/// A coordinate that displays with one decimal. It is formatted as an integer, because formatting floats
/// would take most of the time spent drawing a picture.
pub struct Length(pub f64);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0.0 { "-" } else { "" };
        let tenths = (self.0.abs() * 10.0).round() as u32;
        write!(f, "{sign}{}.{}", tenths / 10, tenths % 10)
    }
}

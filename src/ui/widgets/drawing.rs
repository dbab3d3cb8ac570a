//! SVG pictures as plain data. Classes, in `style/widgets.css`, give each mark its look.

use std::fmt;

use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Drawing {
    width: f64,
    height: f64,
    /// The same facts in words, for those who cannot see it.
    description: String,
    paths: Vec<(&'static str, String)>,
    labels: Vec<Label>,
}

#[derive(Clone, PartialEq)]
struct Label {
    class: &'static str,
    x: f64,
    y: f64,
    text: String,
}

impl Drawing {
    /// About 320 units of width keep labels readable on a phone.
    pub fn new(width: f64, height: f64, description: String) -> Self {
        Self { width, height, description, paths: Vec::new(), labels: Vec::new() }
    }

    pub fn path(&mut self, class: &'static str, data: String) {
        self.paths.push((class, data));
    }

    pub fn line(&mut self, class: &'static str, (x1, y1): (f64, f64), (x2, y2): (f64, f64)) {
        let [x1, y1, x2, y2] = [x1, y1, x2, y2].map(Length);
        self.path(class, format!("M{x1} {y1}L{x2} {y2}"));
    }

    pub fn rectangle(&mut self, class: &'static str, corner: (f64, f64), size: (f64, f64)) {
        self.path(class, Self::outline(corner, size));
    }

    /// A rectangle's path data. Many bars are far quicker to show as one path than as one each.
    pub fn outline((x, y): (f64, f64), (width, height): (f64, f64)) -> String {
        let [x, y, width, height] = [x, y, width, height].map(Length);
        format!("M{x} {y}h{width}v{height}H{x}Z")
    }

    pub fn circle(&mut self, class: &'static str, (x, y): (f64, f64), radius: f64) {
        let [left, right, y, radius] = [x - radius, x + radius, y, radius].map(Length);
        let half = format!("A{radius} {radius} 0 0 0");
        self.path(class, format!("M{left} {y}{half} {right} {y}{half} {left} {y}Z"));
    }

    /// Centred on `x` unless its class has `start` or `end`, with its baseline at `y`. Labels lie over paths.
    pub fn label(&mut self, class: &'static str, (x, y): (f64, f64), text: String) {
        self.labels.push(Label { class, x, y, text });
    }

    pub fn view(self) -> AnyView {
        let path = |(class, data)| view! { <path class=class d=data /> }.into_any();
        let label = |Label { class, x, y, text }| {
            view! { <text class=class x=Length(x).to_string() y=Length(y).to_string()>{text}</text> }
                .into_any()
        };
        view! {
            <svg
                class="picture"
                role="img"
                aria-label=self.description
                viewBox=format!("0 0 {} {}", Length(self.width), Length(self.height))
            >
                {self.paths.into_iter().map(path).collect::<Vec<_>>()}
                {self.labels.into_iter().map(label).collect::<Vec<_>>()}
            </svg>
        }
        .into_any()
    }
}

/// Written to a tenth, by way of an integer: formatting floats would take most of a picture's time.
struct Length(f64);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0.0 { "-" } else { "" };
        let tenths = (self.0.abs() * 10.0).round() as u32;
        write!(f, "{sign}{}.{}", tenths / 10, tenths % 10)
    }
}

//! SVG pictures as plain data. Classes, in `style/widgets.css`, give each mark its look.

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
        self.path(class, format!("M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}"));
    }

    pub fn rectangle(&mut self, class: &'static str, (x, y): (f64, f64), (width, height): (f64, f64)) {
        self.path(class, format!("M{x:.1} {y:.1}h{width:.1}v{height:.1}H{x:.1}Z"));
    }

    pub fn circle(&mut self, class: &'static str, (x, y): (f64, f64), radius: f64) {
        let (left, right) = (x - radius, x + radius);
        let half = format!("A{radius:.1} {radius:.1} 0 0 0");
        self.path(class, format!("M{left:.1} {y:.1}{half} {right:.1} {y:.1}{half} {left:.1} {y:.1}Z"));
    }

    /// Centred on `x` unless its class has `start` or `end`, with its baseline at `y`. Labels lie over paths.
    pub fn label(&mut self, class: &'static str, (x, y): (f64, f64), text: String) {
        self.labels.push(Label { class, x, y, text });
    }
}

#[component]
pub fn Picture(drawing: Drawing) -> impl IntoView {
    let path = |(class, data)| view! { <path class=class d=data /> };
    let label = |Label { class, x, y, text }| {
        view! { <text class=class x=format!("{x:.1}") y=format!("{y:.1}")>{text}</text> }
    };
    view! {
        <svg
            class="picture"
            role="img"
            aria-label=drawing.description
            viewBox=format!("0 0 {:.1} {:.1}", drawing.width, drawing.height)
        >
            {drawing.paths.into_iter().map(path).collect_view()}
            {drawing.labels.into_iter().map(label).collect_view()}
        </svg>
    }
}

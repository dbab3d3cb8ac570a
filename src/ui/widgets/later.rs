//! Content that is built after a paint, so that the page answers first.

use std::ops::Range;

use leptos::prelude::*;

use crate::ui::browser::frames;

#[component]
pub fn AfterPaint(children: ChildrenFn) -> impl IntoView {
    let is_painted = RwSignal::new(false);
    frames::after_paint(move || _ = is_painted.try_set(true));
    move || is_painted.get().then(|| children())
}

/// A row for each index: the first ones at once, and more with each frame.
#[component]
pub fn LongList<V: IntoView + 'static>(
    indices: Range<usize>,
    row: impl Fn(usize) -> V + Clone + Send + 'static,
    #[prop(default = 25)] rows_a_frame: usize,
) -> impl IntoView {
    let (shown, count) = (RwSignal::new(rows_a_frame), indices.len());
    Effect::new(move || {
        if shown.get() < count {
            frames::after_paint(move || _ = shown.try_update(|shown| *shown += rows_a_frame));
        }
    });
    view! { <For each=move || indices.clone().take(shown.get()) key=|&index| index children=row /> }
}

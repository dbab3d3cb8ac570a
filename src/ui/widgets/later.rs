//! Views that wait for a later frame, so that no one frame holds up a slow device.

use leptos::prelude::*;

use super::live;
use crate::ui::browser::frames;

const ITEMS_A_FRAME: usize = 16;

/// Builds `view` once the frame under way is on screen.
pub fn later(view: Box<dyn FnOnce() -> AnyView + Send>) -> AnyView {
    let is_due = RwSignal::new(false);
    frames::after_paint(Box::new(move || _ = is_due.try_set(true)));
    let mut view = Some(view);
    live(move || view.take_if(|_| is_due.get()).map_or_else(|| ().into_any(), untrack))
}

/// The first items at once, and the others over the next frames.
pub fn gradually(mut items: Box<dyn ExactSizeIterator<Item = AnyView> + Send>) -> AnyView {
    let mut views: Vec<_> = items.by_ref().take(ITEMS_A_FRAME).collect();
    if items.len() > 0 {
        views.push(later(Box::new(|| gradually(items))));
    }
    views.into_any()
}

//! Leptos's reactive closures, boxed. Its machinery is then compiled once, rather than once for each closure.

use leptos::prelude::*;

/// A view that follows the signals that `view` reads.
pub fn live(view: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    let view: Box<dyn FnMut() -> AnyView + Send> = Box::new(view);
    view.into_any()
}

/// Runs `action` now, and whenever a signal that it reads has changed.
pub fn effect(action: impl FnMut() + 'static) {
    let action: Box<dyn FnMut()> = Box::new(action);
    Effect::new(action);
}

/// Runs `action` whenever `source` has changed, but not now.
pub fn on_change(source: impl Read + 'static, mut action: impl FnMut() + 'static) {
    let mut is_first = true;
    effect(move || {
        // Tracking alone would never start a memo that nothing else reads.
        _ = source.read();
        if !std::mem::take(&mut is_first) {
            untrack(&mut action);
        }
    });
}

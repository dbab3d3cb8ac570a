//! Words for screen readers, about changes that are otherwise only seen.

use leptos::prelude::*;

use crate::ui::browser::focus;

/// The live region that [`announce`] writes to. There is one for the whole page.
#[component]
pub fn Announcer() -> impl IntoView {
    view! { <p id="announcer" class="unseen" aria-live="polite"></p> }
}

pub fn announce(text: &str) {
    if let Some(announcer) = focus::find("#announcer") {
        announcer.set_text_content(Some(text));
    }
}

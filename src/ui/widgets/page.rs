use leptos::prelude::*;

use super::announce;
use crate::ui::browser::{address, focus};

/// A page's heading and its few words of rules. It names the tab and takes the focus, so that
/// a screen reader announces the new page and the keyboard starts from its top.
#[component]
pub fn Page(
    #[prop(into)] title: Signal<&'static str>,
    #[prop(into)] lead: Signal<String>,
    /// `narrow` for one column.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    Effect::new(move || document().set_title(&format!("{} · Sameseed", title.get())));
    announce("");
    // Back leads to the link that was followed.
    let followed = address::returned_from().map(|left| format!(".page a[href=\"{left}\"]"));
    request_animation_frame(move || {
        if !focus::is_in_page() && !followed.is_some_and(|link| focus::move_to(&link)) {
            focus::move_to_top();
        }
    });

    view! {
        <div class=format!("page {class}")>
            <h1 tabindex="-1">{move || title.get()}</h1>
            <p class="lead">{move || lead.get()}</p>
            {children()}
        </div>
    }
}

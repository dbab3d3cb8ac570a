use leptos::prelude::*;

use super::announce;
use crate::ui::browser::{address, focus};

/// A page with a heading and a short introduction.
#[component]
pub fn Page(
    title: &'static str,
    lead: &'static str,
    /// `narrow` for one column.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("page {class}")>
            <PageTitle title />
            <p class="lead">{lead}</p>
            {children()}
        </div>
    }
}

/// The page's heading. It names the tab and takes the focus, so that a screen reader announces the new page and the keyboard starts from its top.
#[component]
pub fn PageTitle(#[prop(into)] title: Signal<String>) -> impl IntoView {
    Effect::new(move || document().set_title(&format!("{} · Sameseed", title.get())));
    announce("");
    // After Back, the focus returns to the link that was followed.
    let left = address::returned_from();
    let focus_card = |address: &str| focus::move_to(&format!(".card a[href=\"{address}\"]"));
    request_animation_frame(move || {
        // The page that was left may have added a query, such as its seed, to the link's address.
        let focus_link = |left: String| focus_card(&left) || left.split('?').next().is_some_and(focus_card);
        if !focus::is_in_page() && !left.is_some_and(focus_link) {
            focus::move_to_top();
        }
    });

    view! { <h1 tabindex="-1">{move || title.get()}</h1> }
}

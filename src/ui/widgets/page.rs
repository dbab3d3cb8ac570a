use leptos::prelude::*;

use super::{announce, paragraph};
use crate::ui::browser::{address, focus, frames};

/// A page's heading and its few words of rules. It names the tab and takes the focus, so that
/// a screen reader announces the new page and the keyboard starts from its top.
#[component]
pub fn Page(
    title: &'static str,
    #[prop(into)] lead: String,
    /// `narrow` for one column.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    document().set_title(&format!("{title} · Sameseed"));
    announce("");
    // A setting opens a new page, on which the player stays at that setting. Back leads to the link that was followed.
    let setting = focus::find("input[type=radio]:focus").and_then(|radio| radio.get_attribute("name"));
    let place = (setting.map(|name| format!("[name='{name}']:checked")))
        .or_else(|| address::returned_from().map(|left| format!(".page a[href=\"{left}\"]")));
    frames::before_paint(Box::new(move || {
        if !focus::is_in_page() && !place.is_some_and(|place| focus::move_to(&place)) {
            focus::move_to(".page h1");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }));

    view! {
        <div class=format!("page {class}")>
            <h1 tabindex="-1">{title}</h1>
            {paragraph("lead", &lead)}
            {children()}
        </div>
    }
}

use leptos::{html::H1, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::paragraph;
use crate::ui::browser::frames;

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
    let heading = NodeRef::<H1>::new();
    // A setting opens a new page, on which the player stays at that setting.
    let setting = find("input[type=radio]:focus").and_then(|radio| radio.get_attribute("name"));
    frames::before_paint(Box::new(move || {
        let Some(heading) = heading.try_get_untracked().flatten() else { return };
        if let Some(radio) = setting.and_then(|name| find(&format!("[name='{name}']:checked"))) {
            _ = radio.focus();
        } else if find(".page :focus").is_none() {
            _ = heading.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }));

    view! {
        <div class=format!("page {class}")>
            <h1 tabindex="-1" node_ref=heading>{title}</h1>
            {paragraph("lead", &lead)}
            {children()}
        </div>
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

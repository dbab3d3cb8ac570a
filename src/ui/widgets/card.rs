use leptos::prelude::*;
use sameseed_base::icon::Icon;

/// An entry of the main menu.
#[component]
pub fn Card(
    #[prop(into)] title: String,
    summary: &'static str,
    #[prop(into)] href: String,
    icon: Icon,
) -> impl IntoView {
    view! {
        <li class="card">
            <svg viewBox="0 0 48 48" aria-hidden="true">
                <path class="tint" d=icon.tint />
                <path class="ink" d=icon.ink />
            </svg>
            <a href=href>{title}</a>
            <p>{summary}</p>
        </li>
    }
}

use leptos::prelude::*;
use sameseed_base::icon::Icon;

use crate::ui::route::Route;

/// An entry of the main menu.
#[component]
pub fn Card(#[prop(into)] title: String, summary: &'static str, route: Route, icon: Icon) -> impl IntoView {
    view! {
        <li class="card">
            <svg viewBox="0 0 48 48" aria-hidden="true">
                <path class="tint" d=icon.tint />
                <path class="ink" d=icon.ink />
            </svg>
            <a href=route.to_string()>{title}</a>
            <p>{summary}</p>
        </li>
    }
}

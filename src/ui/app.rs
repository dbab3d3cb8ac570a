use leptos::prelude::*;

use super::{
    browser::address,
    pages,
    widgets::{Alert, announcer, live},
};
use crate::engine::route::Route;

#[component]
pub fn App() -> impl IntoView {
    let route = address::track();
    Alert::provide();

    // The inner `live` makes Leptos build each page afresh. Patching the last one would keep its fields' text.
    let page = live(move || {
        let route = route.get();
        live(move || untrack(|| pages::show(route.clone())))
    });

    view! {
        <header class="masthead">
            <span class="brand">
                <svg viewBox="0 0 48 48" aria-hidden="true">
                    <path d="M23 29C13 29 9 23 9 14c9 0 14 5 14 15Zm2 0c10 0 14-6 14-15-9 0-14 5-14 15Zm-2.5-2h3v12h-3Z" />
                </svg>
                "Sameseed"
            </span>
            <a href="#/" hidden=move || matches!(*route.read(), Ok(Route::Menu))>"Main menu"</a>
        </header>
        <main>{page} {announcer()}</main>
    }
}

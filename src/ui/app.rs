use leptos::prelude::*;
use sameseed_games::record;

use super::{
    browser::{address, storage::BrowserStore, taps, worker},
    pages::RoutedPage,
    widgets::{Announcer, provide_alerts},
};
use crate::ui::route::Route;

#[component]
pub fn App() -> impl IntoView {
    let visit = address::track();
    provide_alerts();
    taps::watch();
    // If it fails, the record is read as it is.
    _ = record::migrate(&BrowserStore);
    worker::start_after_paint();

    view! {
        <header class="masthead">
            <a class="brand" href="#/">
                <svg viewBox="0 0 48 48" aria-hidden="true">
                    <path d="M23 29C13 29 9 23 9 14c9 0 14 5 14 15Zm2 0c10 0 14-6 14-15-9 0-14 5-14 15Zm-2.5-2h3v12h-3Z" />
                </svg>
                "Sameseed"
            </a>
            <a href="#/" hidden=move || visit.read().route == Ok(Route::Menu)>"Main menu"</a>
        </header>
        <main>
            // Keyed, so that each visit builds its page afresh.
            <For each=move || [visit.get()] key=|visit| visit.number let:visit>
                {visit.unused_part.map(|notice| view! { <p class="notice unused-part" role="alert">{notice}</p> })}
                <RoutedPage route=visit.route />
            </For>
            <Announcer />
        </main>
    }
}

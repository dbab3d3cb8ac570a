//! The frame around every page, in either module.

use leptos::{either::Either, mount::mount_to, prelude::*};
use sameseed_base::route::{self, Route};

use super::{
    browser::{self, address, focus, taps},
    masthead::Masthead,
    pages::BrokenLinkPage,
    widgets::{Announcer, provide_alerts},
};

/// Starts a module. It shows `page` for each address that `src/start.js` hands it, and nothing in between.
pub fn mount<R: Route + 'static, V: IntoView + 'static>(page: fn(R) -> V) {
    std::panic::set_hook(Box::new(browser::report_panic));
    taps::watch();
    let container = focus::find("#app").expect("index.html has it");
    mount_to(container, move || view! { <App page /> }).forget();
}

#[component]
fn App<R: Route + 'static, V: IntoView + 'static>(page: fn(R) -> V) -> impl IntoView {
    let visit = address::track();
    provide_alerts();
    let path = Memo::new(move |_| {
        let address = visit.read().as_ref()?.address.clone();
        address.parse::<R>().and(route::split(&address)).ok().map(|(path, _)| path)
    });
    let open = move |address: &str| match address.parse::<R>() {
        Ok(route) => Either::Left(view! {
            {route.unused_part(address).map(|notice| view! { <p class="notice unused-part" role="alert">{notice}</p> })}
            {page(route)}
        }),
        Err(error) => Either::Right(view! { <BrokenLinkPage error /> }),
    };

    view! {
        <Show when=move || visit.read().is_some()>
            <Masthead path />
            <main>
                // Keyed, so that each visit builds a new page.
                <For each=move || visit.get() key=|visit| visit.number children=move |visit| open(&visit.address) />
                <Announcer />
            </main>
        </Show>
    }
}

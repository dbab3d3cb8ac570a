//! The size of code on screen, which this browser remembers. `editor.css` says how large each size is.

use leptos::prelude::*;
use sameseed_base::store::Store;

use crate::ui::{
    browser::storage::BrowserStore,
    widgets::{Button, announce},
};

const KEY: &str = "sameseed-editor/text-size";
const USUAL: u8 = 2;
const LARGEST: u8 = 5;

fn stored() -> u8 {
    let size = BrowserStore.get(KEY).ok().flatten().and_then(|size| size.parse().ok());
    size.filter(|size| (1..=LARGEST).contains(size)).unwrap_or(USUAL)
}

fn show(size: u8) {
    document().document_element().map(|root| root.set_attribute("data-text-size", &size.to_string()));
}

/// Gives the page the size that was last chosen.
pub fn apply() {
    show(stored());
}

#[component]
pub fn TextSizeButtons() -> impl IntoView {
    let size = RwSignal::new(stored());
    let choose = move |chosen: u8| {
        size.set(chosen);
        show(chosen);
        // If it cannot be saved, it still lasts until the page is left.
        _ = BrowserStore.set(KEY, &chosen.to_string());
        announce(&format!("Text size {chosen} of {LARGEST}."));
    };
    let is = move |limit| Signal::derive(move || size.get() == limit);
    view! {
        <Button label="Smaller text" disabled=is(1) on_click=move || choose(size.get() - 1) />
        <Button label="Larger text" disabled=is(LARGEST) on_click=move || choose(size.get() + 1) />
    }
}

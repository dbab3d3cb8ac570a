//! The player's record.

mod deletion;
mod summary;
mod transfer;

use std::sync::Arc;

use leptos::{either::EitherOf3, prelude::*};
use sameseed_games::record::Record;

use self::{deletion::DeletionPanel, summary::Summary, transfer::Transfer};
use super::record_reader::use_record;
use crate::ui::{
    browser::{frames, storage::BrowserStore},
    widgets::Page,
};

const LEAD: &str = "A puzzle counts once, the first time that you finish it. Giving up is a loss, and a restart before the end counts as a hint.";

#[component]
pub fn StatsPage() -> impl IntoView {
    let (record, changed) =
        use_record(|| async { Record::load(&BrowserStore, frames::pauses()).await.map(Arc::new) });

    view! {
        <Page title="Your record" lead=LEAD>
            {move || match record.get() {
                None => EitherOf3::A(view! { <p class="note">"Reading your record…"</p> }),
                Some(Ok(record)) => EitherOf3::B(view! { <Summary record /> }),
                Some(Err(error)) => EitherOf3::C(view! { <p class="notice">{format!("Games are not being saved: {error}.")}</p> }),
            }}
            <Transfer on_import=move || changed.notify() />
            <DeletionPanel on_delete=move || changed.notify() />
        </Page>
    }
}

//! The player's record.

mod summary;
mod transfer;

use leptos::{prelude::*, task::spawn_local};

use crate::{
    engine::{record::Record, route::Route},
    ui::{
        browser::{
            frames,
            storage::{self, BrowserStore},
        },
        widgets::{Card, Icon, Page, live, paragraph},
    },
};

const LEAD: &str = "A puzzle counts once, the first time that you finish it. Giving up is a loss, and a restart before the end counts as a hint.";

pub(super) fn card() -> Card {
    Card {
        title: "Your record",
        summary: "Wins, streaks, and a file to take them with you.",
        address: Route::Stats.to_string(),
        icon: Icon { tint: "M19 9h10v32H19Z", ink: "M4 41h40M9 41V26h10m0 15V9h10v32m0-22h10v22" },
    }
}

pub(super) fn page() -> AnyView {
    let record = RwSignal::new(None);
    // An import in another tab is thousands of changes, so those during a reading share one more.
    let unread_changes = StoredValue::new(0_usize);
    let read = move || {
        if unread_changes.try_update_value(|count| std::mem::replace(count, *count + 1)) != Some(0) {
            return;
        }
        spawn_local(async move {
            while let Some(count @ 1..) = unread_changes.try_get_value() {
                record.try_set(Some(Record::load(&BrowserStore, frames::pauses()).await));
                unread_changes.try_update_value(|unread| *unread -= count);
            }
        });
    };
    read();
    storage::on_change_elsewhere(Box::new(read));

    let summary = live(move || match &*record.read() {
        None => paragraph("note", "Reading your record…"),
        Some(Ok(record)) => summary::view(record),
        Some(Err(error)) => paragraph("notice", &format!("Games are not being saved: {error}.")),
    });
    view! { <Page title="Your record" lead=LEAD>{summary} {transfer::view(read)}</Page> }.into_any()
}

//! The record's export and import.

use leptos::{prelude::*, task::spawn_local};
use sameseed_base::text::counted;
use sameseed_games::record::{self, ImportError, MAX_FILE_BYTES};
use web_sys::File;

use crate::ui::{
    browser::{files, frames, storage::BrowserStore},
    widgets::{Alert, AlertBox, Button},
};

const ADVICE: &str = "Your record lives only in this browser, which may clear it. An import adds to it, and counts nothing twice.";

#[component]
pub fn Transfer(#[prop(into)] on_import: Callback<()>) -> impl IntoView {
    let alert = Alert::new();
    let status = RwSignal::new(String::new());
    if record::is_import_unfinished(&BrowserStore) {
        alert.show(
            "An import was cut short, so only a part of it is here. Import the same file again to finish it.",
        );
    }
    let export = move || {
        spawn_local(async move {
            let text = record::export(&BrowserStore, frames::pauses()).await;
            let text = text.map_err(|error| format!("There is nothing to export: {error}."));
            alert.report(text.map(|text| files::download_text("sameseed-record.txt", &text)));
        });
    };
    let choose = move |event| {
        let Some(file) = files::take_chosen(&event_target(&event)).pop() else { return };
        status.set("Importing…".into());
        spawn_local(async move {
            let added = import(file).await;
            let done = |&added| format!("Imported {}.", counted(added, "new result", "new results"));
            status.try_set(added.as_ref().map(done).unwrap_or_default());
            if alert.report(added).is_some() {
                on_import.try_run(());
            }
        });
    };
    view! {
        <section class="panel">
            <h2>"Keep a copy"</h2>
            <p class="note">{ADVICE}</p>
            <div class="row">
                <Button label="Export" on_click=export />
                <label class="button">"Import" <input type="file" class="unseen" on:change=choose /></label>
            </div>
            <AlertBox alert />
            <p role="status">{status}</p>
        </section>
    }
}

async fn import(file: File) -> Result<usize, ImportError> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let text = files::read_text(&file).await.ok_or(ImportError::NotARecord)?;
    record::import(&BrowserStore, &text, frames::pauses()).await
}

//! The record's export and import.

use leptos::{prelude::*, task::spawn_local};
use web_sys::{File, HtmlInputElement};

use crate::{
    engine::{
        record::{self, ImportError, MAX_FILE_BYTES},
        text::counted,
    },
    ui::{
        browser::{files, frames, storage::BrowserStore},
        widgets::{Alert, Button, heading, paragraph},
    },
};

const ADVICE: &str = "Your record lives only in this browser, which may clear it. An import adds to it, and counts nothing twice.";

pub(super) fn view(on_import: impl Fn() + Copy + 'static) -> AnyView {
    let alert = Alert::new();
    let status = RwSignal::new(String::new());
    let export = move |()| {
        spawn_local(async move {
            let text = record::export(&BrowserStore, frames::pauses()).await;
            let text = text.map_err(|error| format!("There is nothing to export: {error}."));
            alert.report(text.map(|text| files::download("sameseed-record.txt", text.as_bytes())));
        });
    };
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is noticed.
        input.set_value("");
        status.set("Importing…".into());
        spawn_local(async move {
            let added = import(file).await;
            let done = |&added| format!("Imported {}.", counted(added, "new result", "new results"));
            status.try_set(added.as_ref().map(done).unwrap_or_default());
            if alert.report(added) {
                on_import();
            }
        });
    };
    view! {
        <section class="panel">
            {heading("Keep a copy")}
            {paragraph("note", ADVICE)}
            <div class="row">
                <Button label="Export" on_click=export />
                <label class="button">"Import" <input type="file" class="unseen" on:change=choose /></label>
            </div>
            {alert.view()}
            <p role="status">{move || status.get()}</p>
        </section>
    }
    .into_any()
}

async fn import(file: File) -> Result<usize, ImportError> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let text = files::read_text(&file).await.ok_or(ImportError::NotARecord)?;
    record::import(&BrowserStore, &text, frames::pauses()).await
}

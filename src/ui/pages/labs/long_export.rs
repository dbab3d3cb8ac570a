//! Copy and Download for a text so long that the worker must write it.

use std::time::Duration;

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;

use crate::{
    engine::labs::WholeText,
    ui::{
        browser::{clipboard, files, worker::Worker},
        widgets::{Action, Alert, Button},
    },
};

pub(super) fn buttons(text: Action<(), WholeText>, name: Action<(), String>) -> AnyView {
    let (worker, alert) = (Worker::on_demand(), Alert::new());
    let outcome = RwSignal::new("");
    let is_busy = Signal::derive(move || worker.progress().is_some());

    let to_copy = text.clone();
    let copy = move |()| {
        let blob = Promise::new(&mut |resolve, reject| {
            worker.write(&to_copy.run(()), move |blob| {
                let (settle, value) = blob.map_or((reject, JsValue::NULL), |blob| (resolve, blob.into()));
                _ = settle.call1(&JsValue::NULL, &value);
            });
        });
        spawn_local(async move {
            let copied = clipboard::copy_promised(&blob).await;
            outcome.try_set(if copied { "Copied" } else { "This could not be copied. Download it instead." });
            set_timeout(move || _ = outcome.try_set(""), Duration::from_millis(2500));
        });
    };
    let download = move |()| {
        let name = name.run(());
        worker.write(&text.run(()), move |blob| {
            alert.report(blob.map(|blob| files::download_blob(&name, &blob)));
        });
    };
    view! {
        <Button label="Copy" disabled=is_busy on_click=copy />
        <Button label="Download" disabled=is_busy on_click=download />
        <span class="toast" aria-live="polite">{move || if is_busy.get() { "Writing every number…" } else { outcome.get() }}</span>
        {alert.view()}
    }
    .into_any()
}

//! The files that a run wrote, to read and to download.

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::playground::preview;
use sameseed_machine::DataFile;

use super::work::Workbench;
use crate::ui::{browser::files, widgets::Button};

#[component]
pub fn WrittenFiles() -> impl IntoView {
    let Workbench { runner, .. } = expect_context();
    let row = move |(index, file): (usize, &DataFile)| {
        let heading = format!("{} ({})", file.name, counted(file.bytes.len(), "byte", "bytes"));
        // A run can write a thousand files, so a file's text is drawn only while it is open.
        let is_open = RwSignal::new(false);
        let text =
            move || is_open.get().then(|| runner.written.read().get(index).map(|file| preview(&file.bytes)));
        let download = move || {
            if let Some(DataFile { name, bytes }) = runner.written.read().get(index) {
                files::download(name.rsplit('/').next().unwrap_or(name), &bytes[..].into());
            }
        };
        view! {
            <details on:toggle:target=move |event| is_open.set(event.target().has_attribute("open"))>
                <summary>"Wrote " <code>{heading}</code></summary>
                <div class="row compact"><Button label="Download this file" on_click=download /></div>
                <pre>{text}</pre>
            </details>
        }
    };

    view! {
        <section class="written" aria-label="Written files" hidden=move || runner.written.read().is_empty()>
            {move || runner.written.read().iter().enumerate().map(row).collect_view()}
        </section>
    }
}

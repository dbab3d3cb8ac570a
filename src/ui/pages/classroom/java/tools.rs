//! The buttons that open, download and share a program.

use leptos::{prelude::*, task::spawn_local};
use sameseed_base::query::MAX_SHARED_LINK;
use sameseed_classroom::{
    ClassroomRoute,
    playground::{EarlierProgram, JavaLink, PackProgram, Workspace, ZipProgram},
};

use super::{text_size::TextSizeButtons, work::Workbench};
use crate::ui::{
    browser::{address, clipboard, clock, confirm, database::storage, files, focus, worker},
    pages::classroom::keeping::RiskNote,
    widgets::{Alert, AlertBox, Button, announce},
};

const TOO_LONG: &str =
    "This program is too long for a link, which can have at most 8,000 characters. Download it instead.";

#[component]
pub fn Tools() -> impl IntoView {
    let work @ Workbench { space, link, debugger, .. } = expect_context();
    let (shared, alert) = (RwSignal::new(String::new()), Alert::new());
    let download = move || {
        let (sources, data) = (space.read().sources(), space.read().program().data());
        match &sources[..] {
            [file] if data.is_empty() => files::download_text(&file.name, &file.text),
            _ => spawn_local(async move {
                _ = alert.report(worker::download("program.zip", ZipProgram(sources, data)).await)
            }),
        }
    };

    // Clear the link when the program or the seed changes, so that a stale one is never shown.
    let is_copied = RwSignal::new(false);
    Effect::new(move || {
        space.track();
        link.track();
        debugger.step.track();
        debugger.is_open.track();
        shared.set(String::new());
    });
    let share = move || {
        let step = debugger.is_open.get().then(|| debugger.step.get() as u32 + 1);
        let input = step.map(|_| debugger.input.get_value()).unwrap_or_default();
        let (job, link) =
            (PackProgram(space.read().program().clone()), JavaLink { step, input, ..link.get() });
        spawn_local(async move {
            let Some(packed) = alert.report(worker::run(job, |_| ()).await) else { return };
            let address = address::link_to(&ClassroomRoute::Java(JavaLink { program: Some(packed), ..link }));
            if address.len() > MAX_SHARED_LINK {
                return alert.show(TOO_LONG);
            }
            is_copied.try_set(clipboard::copy(&address).await);
            shared.try_set(address);
        });
    };
    let copied = move || match (is_copied.get(), debugger.is_open.get()) {
        (true, true) => "The link is copied. It opens at this step.",
        (true, false) => "The link is copied.",
        (false, _) => "Copy the link from here.",
    };

    let is_own = space.read_untracked().is_own();
    let start_again =
        move || work.rearrange("Your last program is kept under Earlier programs.", &Workspace::start_again);

    view! {
        <div class="stack">
            <div class="row compact">
                <label class="button">
                    "Open files"
                    <input
                        type="file"
                        class="unseen"
                        aria-label="Program files"
                        multiple
                        on:change=move |event| work.open_files(files::take_chosen(&event_target(&event)).into_iter().map(|file| (file.name(), file)).collect())
                    />
                </label>
                <Button label="Download source" on_click=download />
                <Button label="Copy link" on_click=share />
                <Button label=if is_own { "New program" } else { "Start again" } on_click=start_again />
                <Button label="Re-indent" on_click=move || _ = work.editor.get().map(|view| view.press("Reindent")) />
                <TextSizeButtons />
            </div>
            <AlertBox alert />
            <div class="shared" aria-live="polite">
                <label hidden=move || shared.read().is_empty()>
                    <span>{copied}</span>
                    <input type="text" readonly prop:value=move || shared.get() />
                </label>
            </div>
            <EarlierPrograms />
            <p class="note" id="editor-keys">"Tab indents. To leave the editor, press Escape and then Tab. F8 goes to the next problem. F9, or a click on a line's number, sets a breakpoint. Your program is saved in this browser as you type."</p>
            <RiskNote />
            <p class="note" id="console-keys">"Click some output, or choose it with the arrow keys, to see the line that printed it. The same seed gives the same random numbers."</p>
        </div>
    }
}

/// The list of earlier programs. It is read only while it is open, because that reads every program in storage.
#[component]
fn EarlierPrograms() -> impl IntoView {
    let work @ Workbench { space, runner, .. } = expect_context();
    let is_unfolded = RwSignal::new(false);
    let row = move |earlier: EarlierProgram| {
        let (title, summary, key) = (earlier.title.clone(), earlier.program.summary(), earlier.key.clone());
        let time = earlier.time.map(|time| format!(" {}", clock::moment(time)));
        let open = move || {
            work.rearrange("", &|space, storage| space.bring_back(storage, &earlier));
            focus::move_to("#program");
        };
        let delete = move || {
            if confirm("Delete this program? It cannot be undone.") {
                storage().remove(&key);
                is_unfolded.set(true);
                announce("Deleted.");
                focus::move_to(".earlier summary");
            }
        };
        view! {
            <li class="row level compact">
                <p><strong>{title}</strong> <small>{time}</small> <br /> {summary}</p>
                <Button label="Open" on_click=open />
                <Button label="Delete" on_click=delete />
            </li>
        }
    };
    let rows = move || {
        runner.number.track();
        space.track();
        let earlier = if is_unfolded.get() { space.read_untracked().earlier(storage()) } else { Vec::new() };
        earlier.into_iter().map(row).collect_view()
    };
    view! {
        <details class="earlier" on:toggle:target=move |event| is_unfolded.set(event.target().has_attribute("open"))>
            <summary>"Earlier programs"</summary>
            <p class="note">"When you start a new program or open another one, the old one is kept here."</p>
            <ul>{rows}</ul>
        </details>
    }
}

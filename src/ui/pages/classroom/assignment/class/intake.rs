use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::marking::ClassMarking;
use crate::ui::{
    browser::files,
    widgets::{AlertBox, Button},
};

const SUBMISSIONS: &str =
    "Drop the course site’s zip, a folder or files anywhere here. Nothing leaves this browser.";
const ROSTER: &str = "Optional: usernames, or a gradebook’s CSV. It shows who is missing, and a Canvas or Moodle one is filled in.";

#[component]
pub fn Intake() -> impl IntoView {
    let ClassMarking { dropped, roster_file, alert, .. } = expect_context();
    let take = move |files: Vec<(String, File)>| match &files[..] {
        [] => {}
        // A single CSV file is a roster, and not a submission.
        [(name, file)] if name.to_ascii_lowercase().ends_with(".csv") => roster_file.set(Some(file.clone())),
        _ => dropped.set(files),
    };
    files::on_drop(take);
    let choose = move |field: HtmlInputElement| {
        take(files::take_chosen(&field).into_iter().map(|file| (files::path_of(&file), file)).collect());
    };
    let roster_note = move || match (&*roster_file.read(), dropped.read().is_empty()) {
        (None, _) => ROSTER.into(),
        (Some(file), true) => format!("{} will be read with the next submissions.", file.name()),
        (Some(file), false) => file.name(),
    };

    view! {
        <div class="columns">
            <div class="drop">
                <div class="row">
                    <label>
                        <span>"Submissions"</span>
                        <input type="file" multiple on:change:target=move |event| choose(event.target()) />
                    </label>
                    <label class="button">
                        "Choose a folder"
                        <input type="file" class="unseen" prop:webkitdirectory=true on:change:target=move |event| choose(event.target()) />
                    </label>
                </div>
                <p class="note">{SUBMISSIONS}</p>
            </div>
            <div class="drop">
                <div class="row">
                    <label>
                        <span>"Roster"</span>
                        <input type="file" on:change:target=move |event| roster_file.set(files::take_chosen(&event.target()).pop()) />
                    </label>
                    <Show when=move || roster_file.read().is_some()>
                        <Button label="Do without it" on_click=move || roster_file.set(None) />
                    </Show>
                </div>
                <p class="note">{roster_note}</p>
            </div>
        </div>
        <AlertBox alert />
        <Progress />
    }
}

#[component]
fn Progress() -> impl IntoView {
    let ClassMarking { totals, is_reading, is_running, dropped, .. } = expect_context();
    let is_unfinished =
        move || totals.with(|totals| totals.checked < totals.students || totals.awaiting_diagnosis > 0);
    let share = move || (!is_reading.get()).then(|| totals.read().share_done());
    let stop = move || {
        is_running.set(false);
        if is_reading.get() {
            dropped.set(Vec::new());
        }
    };
    let standing = move || {
        if is_reading.get() {
            "Reading the files…".into()
        } else {
            totals.read().standing(is_running.get())
        }
    };
    view! {
        <p role="status" aria-label="Progress" aria-busy=move || is_running.get().then_some("true") class="standing-line">{standing}</p>
        <div class="row level" hidden=move || !is_reading.get() && !is_unfinished()>
            <progress aria-label="Class marked" value=share></progress>
            <Show when=move || is_reading.get() || is_running.get() fallback=move || view! { <Button label="Carry on" on_click=move || is_running.set(true) /> }>
                <Button label="Stop" on_click=stop />
            </Show>
        </div>
    }
}

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::marking::ClassMarking;
use crate::ui::{
    browser::{database::storage, files},
    widgets::{AlertBox, Button},
};

const SUBMISSIONS: &str = "Drop the course site’s zip, a folder or files anywhere here. You can add late \
    work later. Nothing leaves this browser.";
const ROSTER: &str = "Optional: add usernames or a gradebook’s CSV to see who sent nothing. We can fill in a \
    Canvas or Moodle gradebook.";

#[component]
pub fn Intake() -> impl IntoView {
    let marking @ ClassMarking { given, read, alert, .. } = expect_context();
    let add =
        move |dropped, roster| marking.receive(dropped, roster, |class, taken| class.add(storage(), taken));
    let take = move |files: Vec<(String, File)>| _ = (!files.is_empty()).then(|| add(files, None));
    files::on_drop(take);
    let choose = move |field: HtmlInputElement| {
        take(files::take_chosen(&field).into_iter().map(|file| (files::path_of(&file), file)).collect());
    };
    let roster_note = move || match &given.read()[..] {
        [first, ..] if first.is_roster => "The roster is kept. Now drop the students’ work.".into(),
        [.., last] if last.is_roster => {
            format!("{} is in use. You can choose a newer one at any time.", last.label)
        }
        _ => ROSTER.to_owned(),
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
                        <input type="file" on:change:target=move |event| _ = files::take_chosen(&event.target()).pop().map(|file| add(Vec::new(), Some(file))) />
                    </label>
                </div>
                <p class="note">{roster_note}</p>
            </div>
        </div>
        <AlertBox alert />
        <ShowLet some=move || read.read().roster_refusal.clone() let:cause><p class="alert" role="alert">{cause}</p></ShowLet>
        <Progress />
    }
}

#[component]
fn Progress() -> impl IntoView {
    let marking @ ClassMarking { totals, is_running, .. } = expect_context();
    let is_unfinished =
        move || totals.with(|totals| totals.checked < totals.students || totals.awaiting_diagnosis > 0);
    let share = move || (!marking.is_reading()).then(|| totals.read().share_done());
    let standing = move || {
        if marking.is_reading() {
            "Reading the files…".into()
        } else {
            totals.read().standing(is_running.get())
        }
    };
    view! {
        <p role="status" aria-label="Progress" aria-busy=move || (is_running.get() || marking.is_reading()).then_some("true") class="standing-line">{standing}</p>
        <div class="row level" hidden=move || !marking.is_reading() && !is_unfinished()>
            <progress aria-label="Class marked" value=share></progress>
            <Show when=move || marking.is_reading() || is_running.get() fallback=move || view! { <Button label="Carry on" on_click=move || is_running.set(true) /> }>
                <Button label="Stop" on_click=move || marking.stop() />
            </Show>
        </div>
    }
}

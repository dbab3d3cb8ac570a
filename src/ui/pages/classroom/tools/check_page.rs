//! `#/check`: the verdict follows whatever was pasted, dropped or chosen last.

use std::time::Duration;

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use sameseed_classroom::{
    batch::CheckClass,
    output_check::{EXAMPLE, OutputReport, OutputVerdict},
    output_files::OutputFile,
};
use web_sys::File;

use super::{
    checker_input::{CheckerInput, Subject},
    class_table::{ClassTable, row_id},
    report::{Comparison, Findings, VerdictBox},
};
use crate::ui::{
    browser::{files, focus, worker::use_job},
    widgets::{Alert, AlertBox, Button, Page, Prose, TextArea},
};

const LEAD: &str = "Paste a run of your Guess program to see whether it is right, and if not, what to change. \
                    Nothing leaves this browser.";
const FILES: &str = "Drop a file, a class’s files, a folder or a zip anywhere on this page. `NAME.in` is the \
    input of `NAME.out`. The limits are 1 MB for each file, 5,000 files, and 50 MB unpacked.";
const EMPTY: &str = "The output is empty so far. Paste a run of your program, or drop its file.";
const REFUSED: &str = "Those files were not checked.";

/// How long typing must pause before a class is checked with the new input.
const TYPING_PAUSE: Duration = Duration::from_millis(600);

#[component]
pub fn CheckPage() -> impl IntoView {
    let input @ CheckerInput { pasted, program_input, files, subject } = CheckerInput::open();
    let alert = Alert::new();
    Effect::watch(move || pasted.track(), move |_, _, _| subject.set(Subject::Paste), false);

    // Files that are being read. A later drop cancels the reading.
    let dropped = RwSignal::new_local(None::<Vec<(String, File)>>);
    Effect::new(move || {
        let Some(files) = dropped.get() else { return };
        spawn_local_scoped_with_cancellation(async move {
            if alert.report(input.take_files(files).await).is_none() {
                subject.set(Subject::Refused);
            }
            dropped.set(None);
        });
    });
    files::on_drop(move |files| dropped.set(Some(files)));
    let choose = move |chosen: Vec<File>| {
        if !chosen.is_empty() {
            dropped.set(Some(chosen.into_iter().map(|file| (files::path_of(&file), file)).collect()));
        }
    };

    let one = use_job(move || input.output());
    let settled_input = RwSignal::new(program_input.get_untracked());
    let mut settle = debounce(TYPING_PAUSE, move |text| _ = settled_input.try_set(text));
    Effect::new(move || settle(program_input.get()));
    // A class whose files all have their own input takes no notice of the field.
    let needs_input = Memo::new(move |_| files.read().iter().any(OutputFile::may_need_input));
    let class_input = Memo::new(move |_| if needs_input.get() { settled_input.get() } else { String::new() });
    let class = use_job(move || {
        (files.read().len() > 1).then(|| CheckClass { outputs: files.get(), input: class_input.get() })
    });
    let report = Memo::new(move |_| {
        let report = match subject.get() {
            Subject::Paste if pasted.read().is_empty() => Ok(OutputReport::cant_tell(EMPTY)),
            Subject::Refused => Ok(OutputReport::cant_tell(REFUSED)),
            Subject::Class => class.latest.get()?.map(|class| class.overall),
            Subject::Paste | Subject::File(_) => one.latest.get()?,
        };
        Some(report.unwrap_or_else(|failure| OutputReport::cant_tell(&failure.to_string())))
    });
    let has_files_pending = move || dropped.read().is_some() || class.progress.get().is_some();
    let is_pending = Signal::derive(move || has_files_pending() || one.progress.get().is_some());
    let offers_source = move || {
        let is_about_one = matches!(subject.get(), Subject::File(_) | Subject::Paste);
        is_about_one && report.read().as_ref().is_some_and(|report| report.verdict != OutputVerdict::Matches)
    };
    let show_file = move |index| {
        subject.set(Subject::File(index));
        focus::move_to(".verdict");
    };

    view! {
        <Page title="Check output" lead=LEAD>
            <div class="stack">
                <div class="flanked">
                    <div class="stack">
                        <TextArea label="Program output" rows=9 placeholder="Copy everything from your terminal or IDE" text=pasted />
                        <div class="row">
                            <Button label="Try a faulty example" on_click=move || pasted.set(EXAMPLE.into()) />
                        </div>
                    </div>
                    <div class="stack">
                        <FileHeading input />
                        <VerdictBox report is_pending />
                        <progress aria-label="Files checked" hidden=move || !has_files_pending() value=class.progress></progress>
                        <ShowLet some=report let:report><Findings report /></ShowLet>
                        <Show when=offers_source>
                            <p class="note">
                                "The output cannot show every mistake. "
                                <a href="#/assignment/guess">"Check the source"</a>
                                " to find the line."
                            </p>
                        </Show>
                    </div>
                    <div class="stack">
                        <TextArea label="Program input" rows=2 placeholder="Only for a piped run: the seed, then the guesses" text=program_input />
                        <div class="drop">
                            <label>
                                <span>"Output files"</span>
                                <input type="file" multiple on:change:target=move |event| choose(files::take_chosen(&event.target())) />
                            </label>
                            <Prose class="note" text=FILES />
                        </div>
                        <AlertBox alert />
                    </div>
                </div>
                <ShowLet some=move || report.get().filter(|report| !report.rows.is_empty()) let:report>
                    <Comparison report />
                </ShowLet>
                <ShowLet some=move || class.latest.get()?.ok() let:class>
                    <ClassTable class on_choose=show_file />
                </ShowLet>
            </div>
        </Page>
    }
}

/// Names the file that the verdict is about, with a button that goes back to its row.
#[component]
fn FileHeading(input: CheckerInput) -> impl IntoView {
    let CheckerInput { files, subject, .. } = input;
    let file = move || match subject.get() {
        Subject::File(index) => Some((index, files.read().get(index)?.name.clone())),
        Subject::Paste | Subject::Class | Subject::Refused => None,
    };
    let back = move |index| {
        subject.set(Subject::Class);
        // The table may have been turned to another page since.
        request_animation_frame(move || {
            _ = focus::move_to(&format!("#{}", row_id(index))) || focus::move_to(".verdict")
        });
    };
    view! {
        <ShowLet some=file let((index, name))>
            <div class="row level">
                <Show when=move || { files.read().len() > 1 }>
                    <Button label="Back to the class" on_click=move || back(index) />
                </Show>
                <Prose class="note" text=format!("The file `{name}`:") />
            </div>
        </ShowLet>
    }
}

//! `#/check`: the verdict follows whatever was pasted, dropped or chosen last.

use leptos::{ev::DragEvent, html::P, prelude::*};
use web_sys::{FileList, HtmlInputElement};

use super::{
    class::Class,
    class_table,
    parts::{live, prose, text_area},
    report,
};
use crate::{
    engine::classroom::{
        batch::{self, Output},
        check::{EXAMPLE, Report},
    },
    ui::{
        browser::worker::Worker,
        widgets::{Alert, Button, Page},
    },
};

const LEAD: &str = "Paste a run of your Guess program to see whether it is right, and if not, what to change. \
                    Nothing leaves this browser.";
const FILES: &str = "Drop one file, a class’s files, or a zip. `NAME.in` is the input of `NAME.out`. \
                     Up to 1 MB a file, 5,000 files and 50 MB unpacked.";
const EMPTY: &str = "The output is empty so far. Paste a run of your program, or drop its file.";

/// Up to this many bytes, checking takes less time than asking the worker to.
const QUICK: usize = 8000;

/// What the verdict is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Paste,
    File(usize),
    Class,
}

pub(super) fn page() -> AnyView {
    let (text, input) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let alert = Alert::new();
    let class = Class::new(input, alert);
    let subject = RwSignal::new(Subject::Paste);
    Effect::new(move || {
        text.track();
        subject.set(Subject::Paste);
    });

    let output = move || match subject.get() {
        Subject::Paste => Some(Output { name: String::new(), text: Ok(text.get()), input: input.get() }),
        Subject::File(index) => class.outputs.with(|all| Some(all.get(index)?.or_input(&input.read()))),
        Subject::Class => None,
    };
    let report = RwSignal::new(None);
    let worker = Worker::spawn();
    Effect::new(move || {
        report.set(match output() {
            _ if class.progress.get().is_some() => None,
            None => Some(batch::overall(&class.summaries.read())),
            Some(now) if now.name.is_empty() && now.text.as_deref() == Ok("") => {
                Some(Report::cant_tell(EMPTY))
            }
            Some(now) if now.size() <= QUICK => Some(now.report()),
            // A check under way is left to finish: starting a new thread for each keystroke would be slower.
            Some(_) if untrack(|| worker.progress().is_some()) => None,
            Some(now) => {
                worker.run(&now.clone(), move |checked| {
                    if untrack(output) == Some(now) {
                        report.set(Some(
                            checked.unwrap_or_else(|failure| Report::cant_tell(&failure.to_string())),
                        ));
                    } else {
                        subject.notify();
                    }
                });
                None
            }
        });
    });

    let open = move |files: Option<FileList>| {
        let Some(files) = files.filter(|files| files.length() > 0) else { return false };
        let on_open = move |()| {
            subject.set(if class.outputs.with_untracked(Vec::len) > 1 {
                Subject::Class
            } else {
                Subject::File(0)
            });
        };
        class.open(&files, on_open.into());
        true
    };
    let on_choose = move |event| {
        let field: HtmlInputElement = event_target(&event);
        open(field.files());
        // So that the same file can be chosen again, once it has changed.
        field.set_value("");
    };
    let on_drop = move |event: DragEvent| {
        if open(event.data_transfer().and_then(|data| data.files())) {
            event.prevent_default();
        }
    };
    let verdict = NodeRef::<P>::new();
    let show_file = Callback::new(move |index| {
        subject.set(Subject::File(index));
        _ = verdict.get_untracked().map(|verdict| verdict.focus());
    });
    let file_name = move || match subject.get() {
        Subject::File(index) => class
            .outputs
            .with(|all| all.get(index).map(|file| prose("note", &format!("The file `{}`:", file.name)))),
        _ => None,
    };
    let part = move |view: fn(&Report) -> Vec<AnyView>| {
        live(Box::new(move || report.with(|report| report.as_ref().map(view).unwrap_or_default())))
    };
    let sentence = move || {
        report.with(|report| {
            report.as_ref().map_or("Checking…".into(), |report| {
                format!("{}. {}", report.verdict.text(), report.reason)
            })
        })
    };
    let look = move || {
        report.with(|report| {
            format!("verdict {}", report.as_ref().map_or("", |report| report::verdict_class(report.verdict)))
        })
    };

    view! {
        <Page title="Check output" lead=LEAD class="classroom">
            <div class="stack" on:dragover=|event: DragEvent| event.prevent_default() on:drop=on_drop>
                <div class="columns checker">
                    <div class="stack">
                        {text_area("Program output", "9", "Copy everything from your terminal or IDE", text)}
                        <div class="row">
                            <Button label="Try a faulty example" on_click=move |()| text.set(EXAMPLE.into()) />
                        </div>
                        {text_area("Program input", "2", "Only for a piped run: the seed, then the guesses", input)}
                        <div class="drop">
                            <label>
                                <span>"Output files"</span>
                                <input type="file" multiple on:change=on_choose />
                            </label>
                            {prose("note", FILES)}
                        </div>
                        {alert.view()}
                    </div>
                    <div class="stack">
                        {live(Box::new(move || file_name().into_iter().collect()))}
                        <p role="status" aria-label="Verdict" tabindex="-1" node_ref=verdict class=look>{sentence}</p>
                        <progress
                            aria-label="Files checked"
                            hidden=move || class.progress.get().is_none()
                            prop:value=move || class.progress.get().unwrap_or_default()
                        ></progress>
                        {part(report::findings)}
                    </div>
                </div>
                {part(report::comparison)}
                {class_table::view(class.summaries, show_file)}
            </div>
        </Page>
    }
    .into_any()
}

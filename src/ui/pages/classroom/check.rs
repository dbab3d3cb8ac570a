//! `#/check`: the verdict follows whatever was pasted, dropped or chosen last.

use leptos::{ev::DragEvent, prelude::*};
use web_sys::{FileList, HtmlInputElement};

use super::{
    checking,
    class::Class,
    class_table, report,
    work::{Subject, Work},
};
use crate::{
    engine::classroom::{
        Output, batch,
        check::{EXAMPLE, Report},
    },
    ui::{
        browser::{focus, frames},
        widgets::{Alert, Button, Page, group, live, on_change, prose, text_area},
    },
};

const LEAD: &str = "Paste a run of your Guess program to see whether it is right, and if not, what to change. \
                    Nothing leaves this browser.";
const FILES: &str = "Drop one file, a class’s files, or a zip. `NAME.in` is the input of `NAME.out`. \
                     Up to 1 MB a file, 5,000 files and 50 MB unpacked.";

pub(super) fn page() -> AnyView {
    let Work { text, input, outputs, subject } = Work::open();
    let alert = Alert::new();
    let class = Class::new(outputs, input, alert);
    on_change(text, move || subject.set(Subject::Paste));

    let checked = checking::follow(move || match subject.get() {
        Subject::Paste => Some(Output { name: String::new(), text: Ok(text.get()), input: input.get() }),
        Subject::File(index) => outputs.with(|all| Some(all.get(index)?.or_input(&input.read()))),
        Subject::Class => None,
    });
    let report = Memo::new(move |_| match subject.get() {
        _ if class.progress.get().is_some() => None,
        Subject::Class => Some(batch::overall(&class.summaries.read())),
        _ => checked.get(),
    });

    let open = move |files: Option<FileList>| {
        let Some(files) = files.filter(|files| files.length() > 0) else { return false };
        let on_open = move |()| {
            subject.set(if outputs.with_untracked(Vec::len) > 1 { Subject::Class } else { Subject::File(0) });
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
    let show_file = move |index| {
        subject.set(Subject::File(index));
        focus::move_to(".verdict");
    };
    let file = live(move || match subject.get() {
        Subject::File(index) => file_heading(&outputs.read(), index, subject),
        _ => ().into_any(),
    });
    let part = move |view: fn(&Report) -> AnyView| live(move || report.read().as_ref().map(view).into_any());

    view! {
        <Page title="Check output" lead=LEAD>
            <div class="stack" on:dragover=|event: DragEvent| event.prevent_default() on:drop=on_drop>
                <div class="flanked">
                    <div class="stack">
                        {text_area("Program output", "9", "Copy everything from your terminal or IDE", text)}
                        <div class="row">
                            <Button label="Try a faulty example" on_click=move |()| text.set(EXAMPLE.into()) />
                        </div>
                    </div>
                    <div class="stack">
                        {file}
                        <p
                            role="status"
                            aria-label="Verdict"
                            tabindex="-1"
                            class=move || report::look(report.read().as_ref())
                        >
                            {move || report::sentence(report.read().as_ref())}
                        </p>
                        <progress
                            aria-label="Files checked"
                            hidden=move || class.progress.get().is_none()
                            value=move || class.progress.get().map(|share| share.to_string())
                        ></progress>
                        {part(report::findings)}
                    </div>
                    <div class="stack">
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
                </div>
                {part(report::comparison)}
                {class_table::view(class.summaries, show_file)}
            </div>
        </Page>
    }
    .into_any()
}

fn file_heading(outputs: &[Output], index: usize, subject: RwSignal<Subject>) -> AnyView {
    let name = outputs.get(index).map(|file| prose("note", &format!("The file `{}`:", file.name)));
    let back = move |()| {
        subject.set(Subject::Class);
        frames::before_paint(Box::new(move || class_table::focus_file(index)));
    };
    let back =
        (outputs.len() > 1).then(|| view! { <Button label="Back to the class" on_click=back /> }.into_any());
    group("row level", back.into_iter().chain(name).collect())
}

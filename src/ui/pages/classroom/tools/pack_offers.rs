use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    assignment::Assignment,
    pack::{Checker, Format, WritePack},
};

use crate::ui::{
    browser::{loader, worker},
    widgets::{Alert, AlertBox, Button, Prose},
};

const PLAIN: &str = "Unzip it and run `node grade.mjs submissions/` to mark a class as this site does. It needs Node 18 \
                     or later, and no network. Students’ programs cannot touch your computer.";
const NOT_DOWNLOADED: &str =
    "The checker could not be downloaded for the pack. Check your connection, and try again.";

/// An assignment's tests, to download in each format.
#[component]
pub fn PackOffers(#[prop(into)] assignment: Signal<Assignment>) -> impl IntoView {
    let alert = Alert::new();
    let gradescope = move || {
        format!(
            "Upload the zip as the autograder of a programming assignment worth {} points, and keep the base \
             image Ubuntu 22.04. Students see the failing case and the line to look at. This has not been \
             tried on Gradescope itself yet.",
            assignment.read().total
        )
    };
    let moodle = move || {
        let seconds = 3 * assignment.read().cases.len();
        format!(
            "Paste `vpl_evaluate.cases` into the activity’s test cases, and set its maximum execution time \
             to at least {seconds} seconds: with less than two seconds for each case, a correct program \
             gets 0. VPL checks only the output, not the rules. It counts `System.err` and colour codes as \
             output, so tell students to print neither. This has not been tried on a real Moodle site yet."
        )
    };
    let offer = move |format: Format, title: &'static str, label, instructions: Signal<String>| {
        let obstacle = move || format.obstacle(&assignment.read());
        let on_click = move || {
            let assignment = assignment.get();
            spawn_local(async move { _ = alert.report(download(format, assignment).await) });
        };
        view! {
            <div class="panel">
                <h2>{title}</h2>
                {move || view! { <Prose class="note" text=obstacle().map_or_else(|| instructions.get(), String::from) /> }}
                <Button label class="primary" disabled=Signal::derive(move || obstacle().is_some()) on_click />
            </div>
        }
    };

    view! {
        <div class="formats">
            {offer(Format::Plain, "On your computer", "Download plain pack", PLAIN.into())}
            {offer(Format::Gradescope, "Gradescope", "Download Gradescope pack", Signal::derive(gradescope))}
            {offer(Format::Moodle, "Moodle VPL", "Download Moodle VPL cases", Signal::derive(moodle))}
        </div>
        <AlertBox alert />
    }
}

async fn download(format: Format, assignment: Assignment) -> Result<(), String> {
    let mut checker = Checker::default();
    if format.needs_checker() {
        checker.script = loader::module_file("classroom-worker.js").await.ok_or(NOT_DOWNLOADED)?;
        checker.wasm = loader::module_file("classroom-worker_bg.wasm").await.ok_or(NOT_DOWNLOADED)?;
    }
    let name = format.file_name(&assignment);
    worker::download(&name, WritePack { format, assignment, checker })
        .await
        .map_err(|failure| failure.to_string())
}

use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    assignment::Assignment,
    pack::{Format, WritePack},
};

use crate::ui::{
    browser::worker,
    widgets::{Alert, AlertBox, Button, Prose},
};

const PLAIN: &str = "Unzip it and run `java Grade.java submissions/` to mark a class as this site does. It needs only \
                     JDK 11 or later. It is not a sandbox: students’ programs run with your rights.";
const GRADESCOPE: &str = "Upload the zip as the autograder of a programming assignment worth 100 points. Students see \
                          the failing input and the first difference. Not yet tried on the live service.";

/// An assignment's tests, to download in each format.
#[component]
pub fn PackOffers(#[prop(into)] assignment: Signal<Assignment>) -> impl IntoView {
    let alert = Alert::new();
    let moodle = move || {
        let seconds = 3 * assignment.read().cases.len();
        format!(
            "Paste `vpl_evaluate.cases` into the activity’s test cases, and set its maximum execution time to at least \
             {seconds} seconds: with under two a case, a right program gets 0. It judges output only, not the rules. \
             Not yet tried on a live site."
        )
    };
    let offer = move |format: Format, title: &'static str, label, instructions: Signal<String>| {
        let obstacle = move || format.obstacle(&assignment.read());
        let download = move || {
            let job = WritePack { format, assignment: assignment.get() };
            let name = format.file_name(&job.assignment);
            spawn_local(async move {
                _ = worker::download(&name, job).await.map_err(|failure| alert.show(failure))
            });
        };
        view! {
            <div class="panel">
                <h2>{title}</h2>
                {move || view! { <Prose class="note" text=obstacle().map_or_else(|| instructions.get(), String::from) /> }}
                <Button label class="primary" disabled=Signal::derive(move || obstacle().is_some()) on_click=download />
            </div>
        }
    };

    view! {
        <div class="formats">
            {offer(Format::Plain, "On your computer", "Download plain pack", PLAIN.into())}
            {offer(Format::Gradescope, "Gradescope", "Download Gradescope pack", GRADESCOPE.into())}
            {offer(Format::Moodle, "Moodle VPL", "Download Moodle VPL cases", Signal::derive(moodle))}
        </div>
        <AlertBox alert />
    }
}

//! `#/java`: an editor beside a console.

mod code_field;
mod console;
mod debugger;
mod editor;
mod files;
mod result;
mod runner;
mod screen;
mod tests;
mod text_size;
mod tools;
mod work;
mod written;

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use sameseed_base::seed::Seed;
use sameseed_classroom::{
    ClassroomRoute,
    playground::{JavaLink, UnpackProgram, Workspace, WriteStarter},
};
use sameseed_labs::LabLink;

use self::tests::TestResults;
pub(super) use self::{
    code_field::{CodeField, ShownFile},
    console::ConsolePanel,
    debugger::{DebugPanel, StepThroughButton},
    editor::Editor,
    files::FileTabs,
    result::ReportBox,
    tools::Tools,
    work::Workbench,
    written::WrittenFiles,
};
use super::labs::title_of;
use crate::ui::{
    browser::{address, database::storage, random_seed, worker},
    widgets::{Alert, AlertBox, Button, PageTitle, SeedField, TextInput},
};

#[component]
pub fn JavaPage(link: JavaLink) -> impl IntoView {
    let (work, alert) = (Workbench::new(&link), Alert::new());
    provide_context(work);
    Effect::new(move || address::replace(&ClassroomRoute::Java(work.link.get())));
    let is_open = RwSignal::new(link.lab.is_none() && link.program.is_none());
    let (title, back, back_name) = match link.lab {
        Some(lab) => (
            format!("Run Java: {}", title_of(lab)),
            ClassroomRoute::Lab(LabLink::new(lab, Vec::new())),
            "Back to the lab",
        ),
        None => ("Run Java".into(), ClassroomRoute::Java(JavaLink::default()), "Back to your own program"),
    };
    let has_way_back = !is_open.get_untracked();

    spawn_local_scoped_with_cancellation(async move {
        let origin = match (&link.program, link.lab) {
            (Some(packed), _) => worker::run(UnpackProgram(packed.clone()), |_| ()).await,
            (None, Some(lab)) => worker::run(WriteStarter(lab.name().into()), |_| ()).await,
            (None, None) => return,
        };
        if let Some(origin) = alert.report(origin.unwrap_or_else(|failure| Err(failure.to_string()))) {
            work.space.set(Workspace::open(storage(), &link, origin));
            is_open.set(true);
        }
    });

    view! {
        <div class="page java">
            <div class="java-head">
                <PageTitle title />
                <p class="note" hidden=has_way_back>"Java runs in this browser, with nothing to install."</p>
                <a href=back.to_string() hidden=!has_way_back>{back_name}</a>
            </div>
            <AlertBox alert />
            <p class="note" hidden=move || is_open.get() || alert.message().is_some()>"Opening…"</p>
            <Show when=move || is_open.get()><Panes /></Show>
        </div>
    }
}

#[component]
fn Panes() -> impl IntoView {
    let work @ Workbench { link, alert, space, .. } = expect_context();
    let runner = work.runner;
    let seed = Signal::derive(move || link.read().seed.clone().unwrap_or(0.into()));
    let set_seed = move |seed: Seed| link.write().seed = Some(seed);
    let draw_seed = move || {
        address::add_step();
        set_seed(random_seed());
    };
    let run = move || work.run();
    work.listen();
    let has_tests = Memo::new(move |_| space.read().program().has_tests());
    let arguments = RwSignal::new(link.read_untracked().arguments.clone());
    Effect::watch(
        move || arguments.get(),
        move |typed, _, _| link.write().arguments.clone_from(typed),
        false,
    );
    let is_idle = Signal::derive(move || work.is_idle());
    let step_note =
        move || work.linked_step().map(|step| format!(" Press Step through to open it at step {step}."));

    view! {
        <div class="notice row level" hidden=move || link.read().program.is_none()>
            <p>"This program came from a link. It does not run until you start it. Your own program has not changed." {step_note}</p>
            <Button label="Keep it as my own" on_click=move || work.keep() />
        </div>
        <div class="desk">
            <div class="source">
                <FileTabs takes_data=true />
                <AlertBox alert />
                <Editor />
            </div>
            <DebugPanel />
            <div class="running">
                <div class="row">
                    <Button label="Run" class="primary" on_click=run />
                    <Show when=move || has_tests.get()>
                        <Button label="Run tests" class="primary" on_click=move || work.run_tests() />
                    </Show>
                    <StepThroughButton />
                    <Button label="Stop" disabled=is_idle on_click=move || work.stop() />
                    <SeedField seed on_change=set_seed>
                        <Button label="New seed" on_click=draw_seed />
                    </SeedField>
                    <form class="arguments" on:submit=move |event| { event.prevent_default(); run() }>
                        <TextInput label="Arguments" text=arguments />
                    </form>
                </div>
                <ReportBox name="Result" report=runner.report />
                <ReportBox name="Verdict" report=runner.verdict />
                <TestResults />
                <WrittenFiles />
                <ConsolePanel />
            </div>
            <Tools />
        </div>
    }
}

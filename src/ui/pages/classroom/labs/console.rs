//! A terminal for one run.

use leptos::{
    either::Either,
    html::{Div, Pre},
    prelude::*,
};
use sameseed_labs::{Run, Span};

use super::{LabState, input_line::LabInput};
use crate::ui::{
    browser::{address, focus},
    widgets::{AlertBox, Button, announce},
};

#[component]
pub fn ConsolePanel(
    /// The lines that Example types.
    example: &'static [&'static str],
) -> impl IntoView {
    let LabState { run, alert, .. } = expect_context();
    let takes_input = move || run.read().takes_input();
    let is_fresh = Signal::derive(move || run.read().transcript().typed_lines().next().is_none());
    let text = RwSignal::new(String::new());

    let edit = move |spoken: &str, change: &dyn Fn(&mut Run)| {
        text.set(String::new());
        alert.clear();
        announce(spoken);
        run.update(change);
    };
    let take_back = move || edit("The last line is taken back.", &|run| _ = run.take_back());
    let start_over = move || edit("The program starts over.", &Run::start_over);
    let show_example = move || {
        if !is_fresh.get() && run.read().lines() != example {
            address::add_step();
        }
        edit("", &|run| {
            run.start_over();
            run.enter(&example.join("\n")).expect("an example is good input");
        });
    };

    // The transcript grows, which would push the input line and its message off the screen.
    let terminal = NodeRef::<Div>::new();
    Effect::new(move |earlier: Option<()>| {
        run.track();
        let is_refused = alert.message().is_some();
        if let Some(terminal) = terminal.get_untracked()
            && (is_refused || earlier.is_some() && focus::find(".input-line :focus").is_some())
        {
            focus::keep_in_view(terminal.last_element_child().unwrap_or(terminal.into()));
        }
    });

    view! {
        <section class="console">
            <div class="terminal" node_ref=terminal>
                <Screen />
                <div class="console-foot">
                    <Show when=takes_input><LabInput text /></Show>
                    <AlertBox alert />
                </div>
            </div>
            <Show when=takes_input>
                <div class="row">
                    <Button label="Example" class="primary" on_click=show_example />
                    <Button label="Take back a line" disabled=is_fresh on_click=take_back />
                    <Button label="Start over" disabled=Signal::derive(move || is_fresh.get() && text.read().is_empty()) on_click=start_over />
                </div>
            </Show>
        </section>
    }
}

#[component]
fn Screen() -> impl IntoView {
    let LabState { transcript, form, is_working, .. } = expect_context();
    let spans = move || transcript.read().spans(form.get()).cloned().enumerate().collect::<Vec<_>>();
    let span = |(_, Span { text, is_typed })| {
        if is_typed { Either::Left(view! { <kbd>{text}</kbd> }) } else { Either::Right(text) }
    };

    let screen = NodeRef::<Pre>::new();
    Effect::new(move || {
        transcript.track();
        if let Some(screen) = screen.get() {
            request_animation_frame(move || screen.set_scroll_top(screen.scroll_height()));
        }
    });

    view! {
        <pre role="log" aria-label="Console" aria-busy=move || is_working.get().then_some("true") tabindex="0" node_ref=screen>
            <For each=spans key=Clone::clone children=span />
        </pre>
    }
}

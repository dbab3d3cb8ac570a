//! A terminal for one run.

use leptos::{
    ev::{ClipboardEvent, KeyboardEvent},
    html::{Pre, Textarea},
    prelude::*,
};

use super::FORMS;
use crate::{
    engine::labs::{InputError, MAX_LINE_LENGTH, Piece, Run},
    ui::{
        browser::frames,
        widgets::{Action, Alert, Button, Keyboard, announce, effect, live},
    },
};

/// Earlier pieces share one text node, as an element for each would hold up a slow device. They join it this many at
/// a time, since that rewrites the whole log.
const BLOCK: usize = 200;

#[component]
pub(super) fn ConsolePanel(
    run: RwSignal<Run>,
    form: RwSignal<usize>,
    alert: Alert,
    keyboard: Keyboard,
    #[prop(into)] on_example: Action,
) -> impl IntoView {
    let is_fresh = Signal::derive(move || run.read().transcript().typed_lines().next().is_none());
    let edit = move |done, change: fn(&mut Run)| {
        move |()| {
            alert.clear();
            announce(done);
            change(&mut run.write());
        }
    };
    let editing = run.read_untracked().takes_input().then(|| {
        view! {
            <Button label="Take back a line" disabled=is_fresh on_click=edit("The last line is taken back.", |run| _ = run.take_back()) />
            <Button label="Start over" disabled=is_fresh on_click=edit("The program starts over.", Run::start_over) />
        }
        .into_any()
    });

    view! {
        <section class="console">
            <div class="terminal">
                <Screen run form />
                <InputLine run alert keyboard />
            </div>
            {alert.view()}
            <div class="row">
                <Button label="Example" class="primary" on_click=on_example />
                {editing}
            </div>
        </section>
    }
}

#[component]
fn Screen(run: RwSignal<Run>, form: RwSignal<usize>) -> impl IntoView {
    let screen = NodeRef::<Pre>::new();
    effect(move || {
        run.track();
        frames::before_paint(Box::new(move || {
            if let Some(screen) = screen.try_get_untracked().flatten() {
                screen.set_scroll_top(screen.scroll_height());
            }
        }));
    });

    view! {
        <pre role="log" aria-label="Console" tabindex="0" node_ref=screen>
            {live(move || text(run.read().transcript().pieces(FORMS[form.get()]).collect()))}
        </pre>
    }
}

fn text(pieces: Vec<&Piece>) -> AnyView {
    let (plain, marked) = pieces.split_at((pieces.len() / BLOCK).saturating_sub(1) * BLOCK);
    // No attributes, which Leptos would set again on every line each time that one is added.
    let mark = |piece: &&Piece| match piece {
        Piece::Printed(_) => piece.shown().into_any(),
        Piece::Typed(_) => view! { <kbd>{piece.shown()}</kbd> }.into_any(),
        Piece::Listed(_) => view! { <samp>{piece.shown()}</samp> }.into_any(),
    };
    let plain: String = plain.iter().map(|piece| piece.shown()).collect();
    vec![plain.into_any(), marked.iter().map(mark).collect::<Vec<_>>().into_any()].into_any()
}

/// A text area rather than an input, which would lose the line breaks of dropped text.
#[component]
fn InputLine(run: RwSignal<Run>, alert: Alert, keyboard: Keyboard) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let is_finished = Signal::derive(move || run.read().is_finished());
    let was_pasted = StoredValue::new(false);
    let enter = move |field: &web_sys::HtmlTextAreaElement, text: &str, is_pasted| {
        let result = run.write().enter(text);
        // A stray Enter after a refused paste must not hide why it was refused.
        if result == Err(InputError::Blank) && was_pasted.get_value() && alert.is_showing() {
            return;
        }
        was_pasted.set_value(is_pasted);
        if matches!(result, Ok(()) | Err(InputError::AtLine { .. })) {
            field.set_value("");
        }
        field.select();
        alert.report(result);
    };
    let submit = move |()| {
        if let Some(field) = field.get_untracked() {
            enter(&field, &field.value(), false);
            _ = field.focus();
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            submit(());
        }
    };
    // Like a terminal, take pasted lines at once.
    let on_paste = move |event: ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if let Some(field) = field.get_untracked()
            && (pasted.contains(['\n', '\r']) || pasted.chars().nth(MAX_LINE_LENGTH).is_some())
        {
            event.prevent_default();
            let is_replaced = field.selection_start() != field.selection_end();
            let typed = if is_replaced { String::new() } else { field.value() };
            enter(&field, &(typed + &pasted), true);
        }
    };

    view! {
        <div class=move || if is_finished.get() { "input-line ended" } else { "input-line" }>
            <textarea
                aria-label="Console input"
                rows="1"
                node_ref=field
                placeholder=move || run.with(placeholder)
                inputmode=keyboard.input_mode()
                enterkeyhint="send"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {leptos::attr::custom::custom_attribute("autocorrect", "off")}
                on:keydown=on_key
                on:paste=on_paste
            ></textarea>
            <Button label="Enter" disabled=is_finished on_click=submit />
        </div>
    }
}

fn placeholder(run: &Run) -> &'static str {
    match run {
        _ if !run.takes_input() => "This one reads no input",
        _ if run.is_finished() => "The program has ended",
        _ => "Type or paste here",
    }
}

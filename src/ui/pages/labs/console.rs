//! A terminal for one run.

use leptos::{
    ev::{ClipboardEvent, KeyboardEvent},
    html::{Pre, Textarea},
    prelude::*,
};

use super::{FORMS, show};
use crate::{
    engine::labs::{InputError, MAX_LINE_LENGTH, Piece, Run},
    ui::widgets::{Action, Alert, Button, Keyboard},
};

#[component]
pub(super) fn ConsolePanel(
    run: RwSignal<Run>,
    form: RwSignal<usize>,
    alert: Alert,
    keyboard: Keyboard,
    #[prop(into)] on_example: Action,
) -> impl IntoView {
    let is_fresh = Signal::derive(move || run.read().transcript().typed_lines().next().is_none());
    let edit = move |change: fn(&mut Run)| {
        move |()| {
            alert.clear();
            change(&mut run.write());
        }
    };
    let editing = run.read_untracked().takes_input().then(|| {
        view! {
            <Button label="Take back a line" disabled=is_fresh on_click=edit(|run| _ = run.take_back()) />
            <Button label="Start over" disabled=is_fresh on_click=edit(Run::start_over) />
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
    Effect::new(move || {
        run.track();
        // The new text is laid out by the next frame.
        request_animation_frame(move || {
            if let Some(screen) = screen.try_get_untracked().flatten() {
                screen.set_scroll_top(screen.scroll_height());
            }
        });
    });
    let span = |piece: &Piece| {
        let class = match piece {
            Piece::Printed(_) => "",
            Piece::Typed(_) => "typed",
            Piece::Listed(_) => "listed",
        };
        view! { <span class=class>{piece.shown()}</span> }
    };

    view! {
        <pre role="log" aria-label="Console" tabindex="0" node_ref=screen>
            {move || run.read().transcript().pieces(FORMS[form.get()]).map(span).collect_view().into_any()}
        </pre>
    }
}

/// A text area rather than an input, which would lose the line breaks of dropped text.
#[component]
fn InputLine(run: RwSignal<Run>, alert: Alert, keyboard: Keyboard) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let was_pasted = StoredValue::new(false);
    let enter = move |field: &web_sys::HtmlTextAreaElement, text: &str, is_pasted| {
        let result = run.write_untracked().enter(text);
        show(run);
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
    let placeholder = move || match &*run.read() {
        run if !run.takes_input() => "This one reads no input",
        run if run.is_finished() => "The program has ended",
        _ => "Type or paste here",
    };

    view! {
        <div class="input-line">
            <textarea
                aria-label="Console input"
                rows="1"
                node_ref=field
                placeholder=placeholder
                inputmode=keyboard.input_mode()
                enterkeyhint="send"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {leptos::attr::custom::custom_attribute("autocorrect", "off")}
                on:keydown=on_key
                on:paste=on_paste
            ></textarea>
            <Button label="Enter" on_click=submit />
        </div>
    }
}

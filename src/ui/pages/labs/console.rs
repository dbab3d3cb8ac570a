//! A terminal for one run.

use leptos::{
    ev::{ClipboardEvent, KeyboardEvent},
    html::{Pre, Textarea},
    prelude::*,
};

use crate::{
    engine::labs::{Form, InputError, MAX_LINE_LENGTH, Piece, Run},
    ui::{
        browser::files,
        widgets::{Alert, Button, Choice, CopyButton, Keyboard},
    },
};

const FORMS: [Form; 2] = [Form::Terminal, Form::Piped];

#[component]
pub(super) fn ConsolePanel(run: RwSignal<Run>, alert: Alert, keyboard: Keyboard) -> impl IntoView {
    let chosen = RwSignal::new(0);
    let form = Signal::derive(move || FORMS[chosen.get()]);
    let text = move |()| run.with_untracked(|run| run.transcript().text(form.get_untracked()));
    let download = move |()| {
        let suffix = if form.get_untracked() == Form::Piped { ".piped" } else { "" };
        let name = run.with_untracked(|run| run.lab().name());
        files::download(&format!("{name}{suffix}.txt"), text(()).as_bytes());
    };
    let is_fresh = Signal::derive(move || run.with(|run| run.transcript().typed_lines().next().is_none()));
    let edit = move |change: fn(&mut Run)| {
        alert.clear();
        run.update(change);
    };

    view! {
        <section class="console">
            <div class="terminal">
                <Screen run form />
                <InputLine run alert keyboard />
            </div>
            {alert.view()}
            <div class="row">
                <Button label="Take back a line" disabled=is_fresh on_click=move |()| edit(|run| _ = run.take_back()) />
                <Button label="Start over" disabled=is_fresh on_click=move |()| edit(|run| *run = Run::start(run.lab())) />
            </div>
            <div class="row">
                <Choice legend="Show as" options=&["Terminal", "Piped"] chosen on_choose=move |index| chosen.set(index) />
                <CopyButton label="Copy" text />
                <Button label="Download" on_click=download />
            </div>
            <p class="note">"With piped input the typed lines do not show. That is the form an autograder sees."</p>
        </section>
    }
}

#[component]
fn Screen(run: RwSignal<Run>, form: Signal<Form>) -> impl IntoView {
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
        let class = if matches!(piece, Piece::Typed(_)) { "typed" } else { "" };
        view! { <span class=class>{piece.text().to_owned()}</span> }
    };

    view! {
        <pre role="log" aria-label="Console" tabindex="0" node_ref=screen>
            {move || run.with(|run| run.transcript().pieces(form.get()).map(span).collect_view())}
        </pre>
    }
}

/// A text area rather than an input, which would lose the line breaks of dropped text.
#[component]
fn InputLine(run: RwSignal<Run>, alert: Alert, keyboard: Keyboard) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let enter = move |field: &web_sys::HtmlTextAreaElement, text: &str| {
        let result = run.write().enter(text);
        // A stray Enter after a refused paste must not hide why it was refused.
        if result == Err(InputError::Blank) && alert.is_showing() {
            return;
        }
        if matches!(result, Ok(()) | Err(InputError::AtLine { .. })) {
            field.set_value("");
        }
        field.select();
        alert.report(result);
    };
    let submit = move |()| {
        if let Some(field) = field.get_untracked() {
            enter(&field, &field.value());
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
            enter(&field, &(typed + &pasted));
        }
    };
    let placeholder =
        move || if run.with(Run::is_finished) { "The program has ended" } else { "Type or paste here" };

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

use leptos::{
    attr::custom::custom_attribute,
    ev::{ClipboardEvent, KeyboardEvent},
    html::Textarea,
    prelude::*,
    task::{spawn_local, tick},
};
use web_sys::HtmlTextAreaElement;

use super::LabState;
use crate::{
    engine::labs::{InputError, Lab, MAX_LINE_LENGTH},
    ui::widgets::{Button, InputMode},
};

const MAX_ROWS: usize = 3;

/// A text area rather than an input, which would lose the line breaks of pasted text.
#[component]
pub fn InputLine(text: RwSignal<String>) -> impl IntoView {
    let LabState { run, alert, .. } = expect_context();
    let field = NodeRef::<Textarea>::new();
    let is_finished = Signal::derive(move || run.read().is_finished());
    let reads_digits = matches!(run.read_untracked().setup().lab(), Lab::Guess | Lab::Array);
    let input_mode = if reads_digits { InputMode::Digits } else { InputMode::Text };

    let was_over_limit = StoredValue::new(false);
    let enter = move |entered: String| {
        let result = run.write().enter(&entered);
        // A paste over the limit never reaches the field, and a stray Enter must not hide why.
        if result == Err(InputError::Blank) && was_over_limit.get_value() && alert.message().is_some() {
            return;
        }
        was_over_limit.set_value(matches!(result, Err(InputError::TooManyLines | InputError::LineTooLong)));
        if !was_over_limit.get_value() {
            let unread = result.as_ref().err().map(|error| error.unread_lines(&entered)).unwrap_or_default();
            text.set(unread.join("\n"));
        }
        if result.is_err() {
            // The field holds the new text only after a tick.
            spawn_local(async move {
                tick().await;
                field.try_get_untracked().flatten().inspect(select_first_line);
            });
        }
        alert.report(result);
    };
    let submit = move || {
        enter(text.get());
        field.get().map(|field| field.focus());
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            submit();
        }
    };
    // Like a terminal, take pasted lines at once.
    let on_paste = move |event: ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if pasted.contains(['\n', '\r']) || pasted.chars().nth(MAX_LINE_LENGTH).is_some() {
            event.prevent_default();
            enter(with_selection_replaced(&event_target(&event), &pasted));
        }
    };

    view! {
        <div class="input-line" class:ended=is_finished>
            <textarea
                aria-label="Console input"
                rows=move || text.read().lines().take(MAX_ROWS).count().max(1)
                node_ref=field
                placeholder=move || if is_finished.get() { "The program has ended" } else { "Type or paste here" }
                inputmode=input_mode.attribute()
                enterkeyhint="send"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {custom_attribute("autocorrect", "off")}
                bind:value=text
                on:keydown=on_key
                on:paste=on_paste
            ></textarea>
            <Button label="Enter" disabled=is_finished on_click=submit />
        </div>
    }
}

/// The field counts its places in UTF-16 units.
fn with_selection_replaced(field: &HtmlTextAreaElement, replacement: &str) -> String {
    let mut units: Vec<u16> = field.value().encode_utf16().collect();
    let [start, end] = [field.selection_start(), field.selection_end()]
        .map(|place| place.ok().flatten().map_or(units.len(), |place| place as usize));
    units.splice(start..end, replacement.encode_utf16());
    String::from_utf16_lossy(&units)
}

/// So that typing replaces the line that was refused.
fn select_first_line(field: &HtmlTextAreaElement) {
    let length = field.value().lines().next().map_or(0, |line| line.encode_utf16().count());
    _ = field.set_selection_range(0, length as u32);
    field.set_scroll_top(0);
}

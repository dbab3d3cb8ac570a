use leptos::{
    attr::custom::custom_attribute,
    ev::{ClipboardEvent, KeyboardEvent},
    html::Textarea,
    prelude::*,
};
use sameseed_labs::MAX_LINE_LENGTH;
use web_sys::HtmlTextAreaElement;

use super::{Button, InputMode};

const MAX_ROWS: usize = 3;

/// A console's input. A text area rather than an input, which would lose the line breaks of pasted text.
#[component]
pub fn InputLine(
    text: RwSignal<String>,
    /// Whether no program is waiting for input.
    is_idle: Signal<bool>,
    /// The placeholder while it is idle.
    idle_text: &'static str,
    /// Takes one line or several.
    #[prop(into)]
    on_enter: Callback<(String,)>,
    node_ref: NodeRef<Textarea>,
    #[prop(optional)] input_mode: InputMode,
) -> impl IntoView {
    let submit = move || {
        on_enter.run((text.get(),));
        node_ref.get().map(|field| field.focus());
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() && !event.ctrl_key() && !event.meta_key() {
            event.prevent_default();
            submit();
        }
    };
    // Like a terminal, take pasted lines at once.
    let on_paste = move |event: ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if pasted.contains(['\n', '\r']) || pasted.chars().nth(MAX_LINE_LENGTH).is_some() {
            event.prevent_default();
            on_enter.run((with_selection_replaced(&event_target(&event), &pasted),));
        }
    };

    view! {
        <div class="input-line" class:ended=is_idle>
            <textarea
                aria-label="Console input"
                rows=move || text.read().lines().take(MAX_ROWS).count().max(1)
                node_ref=node_ref
                placeholder=move || if is_idle.get() { idle_text } else { "Type or paste here" }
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
            <Button label="Enter" disabled=is_idle on_click=submit />
        </div>
    }
}

fn with_selection_replaced(field: &HtmlTextAreaElement, replacement: &str) -> String {
    let mut units: Vec<u16> = field.value().encode_utf16().collect();
    let [start, end] = [field.selection_start(), field.selection_end()]
        .map(|place| place.ok().flatten().unwrap_or(0) as usize);
    units.splice(start..end, replacement.encode_utf16());
    String::from_utf16_lossy(&units)
}

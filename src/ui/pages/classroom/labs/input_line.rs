use leptos::{
    html::Textarea,
    prelude::*,
    task::{spawn_local, tick},
};
use sameseed_labs::{InputError, Lab};
use web_sys::HtmlTextAreaElement;

use super::LabState;
use crate::ui::widgets::{InputLine, InputMode};

#[component]
pub fn LabInput(text: RwSignal<String>) -> impl IntoView {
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

    view! { <InputLine text is_idle=is_finished idle_text="The program has ended" node_ref=field input_mode on_enter=enter /> }
}

/// Selects the line that was refused, so that typing replaces it.
fn select_first_line(field: &HtmlTextAreaElement) {
    let length = field.value().lines().next().map_or(0, |line| line.encode_utf16().count());
    _ = field.set_selection_range(0, length as u32);
    field.set_scroll_top(0);
}

use leptos::{attr::custom::custom_attribute, prelude::*};

/// Several labelled lines of text, which a phone neither capitalises nor corrects.
pub fn text_area(
    label: &'static str,
    rows: &'static str,
    hint: &'static str,
    text: RwSignal<String>,
) -> AnyView {
    view! {
        <label class="lines">
            <span>{label}</span>
            <textarea
                rows=rows
                placeholder=hint
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {custom_attribute("autocorrect", "off")}
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
        </label>
    }
    .into_any()
}

use leptos::{attr::custom::custom_attribute, prelude::*};

/// Several labelled lines of text, which a phone neither capitalises nor corrects.
#[component]
pub fn TextArea(
    label: &'static str,
    rows: u8,
    #[prop(optional)] placeholder: &'static str,
    text: RwSignal<String>,
) -> impl IntoView {
    view! {
        <label class="lines">
            <span>{label}</span>
            <textarea
                rows=rows
                dir="auto"
                placeholder=placeholder
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {custom_attribute("autocorrect", "off")}
                bind:value=text
            ></textarea>
        </label>
    }
}

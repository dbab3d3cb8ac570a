use leptos::{html::Input, prelude::*};

use super::Action;

/// The on-screen keyboard that a field asks for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Keyboard {
    /// Also for numbers that may be negative: a phone's number pad can lack a minus sign.
    #[default]
    Text,
    Digits,
}

impl Keyboard {
    pub fn input_mode(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Digits => "numeric",
        }
    }
}

/// One labelled line of text, which a phone neither capitalises nor corrects.
#[component]
pub fn Field(
    label: &'static str,
    text: RwSignal<String>,
    /// Runs on Enter, and on the button.
    #[prop(into)]
    on_submit: Action,
    /// The label of a button beside the field, since a phone's number pad can lack an Enter key.
    #[prop(optional)]
    button: &'static str,
    #[prop(optional, into)] keyboard: Signal<Keyboard>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    view! {
        <form class=format!("field {class}") on:submit=move |event| {
            event.prevent_default();
            on_submit.run(());
        }>
            <label>
                <span>{label}</span>
                <input
                    type="text"
                    node_ref=node_ref
                    inputmode=move || keyboard.get().input_mode()
                    placeholder=placeholder
                    enterkeyhint="go"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    {leptos::attr::custom::custom_attribute("autocorrect", "off")}
                    prop:value=move || text.get()
                    on:input=move |event| text.set(event_target_value(&event))
                />
            </label>
            {(!button.is_empty()).then(|| view! { <button type="submit">{button}</button> })}
        </form>
    }
}

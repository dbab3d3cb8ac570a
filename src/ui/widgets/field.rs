use leptos::{attr::custom::custom_attribute, ev::SubmitEvent, html::Input, prelude::*};

/// The on-screen keyboard that a field asks for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum InputMode {
    /// Also for numbers that may be negative: a phone's number pad can lack a minus sign.
    #[default]
    Text,
    Digits,
    /// No keyboard, because the page has keys of its own.
    None,
}

impl InputMode {
    pub fn attribute(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Digits => "numeric",
            Self::None => "none",
        }
    }
}

/// One labelled line of text, which a phone neither capitalises nor corrects.
#[component]
pub fn TextInput(
    #[prop(into)] label: Signal<&'static str>,
    text: RwSignal<String>,
    #[prop(optional, into)] input_mode: Signal<InputMode>,
    #[prop(optional, into)] placeholder: Signal<String>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    view! {
        <label>
            <span>{move || label.get()}</span>
            <input
                type="text"
                node_ref=node_ref
                inputmode=move || input_mode.get().attribute()
                placeholder=move || placeholder.get()
                dir="auto"
                enterkeyhint="go"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {custom_attribute("autocorrect", "off")}
                bind:value=text
            />
        </label>
    }
}

/// A [`TextInput`] with a button beside it, since a phone's number pad can lack an Enter key.
#[component]
pub fn Field(
    label: &'static str,
    text: RwSignal<String>,
    button: &'static str,
    #[prop(into)] on_submit: Callback<()>,
    #[prop(optional, into)] input_mode: Signal<InputMode>,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! {
        <form class=format!("field {class}") on:submit=submit>
            <TextInput label text input_mode placeholder />
            <button type="submit">{button}</button>
        </form>
    }
}

use leptos::{
    ev::{FocusEvent, SubmitEvent},
    html::Form,
    prelude::*,
};
use wasm_bindgen::JsCast;

use super::{Alert, AlertBox, InputMode, TextInput};
use crate::ui::browser::address;

/// Fields that apply as they are typed, so that they always show what is in use.
///
/// While the text is invalid, the value from before the edit applies. Enter says what is wrong, and so does leaving the
/// fields, which also puts their text back.
#[component]
pub fn LiveFields(
    labels: Vec<&'static str>,
    /// The value that is in use, for each label.
    #[prop(into)]
    values: Signal<Vec<String>>,
    /// Applies the texts together, or gives the reason why not.
    #[prop(into)]
    on_change: Callback<Vec<String>, Result<(), String>>,
    /// Runs on Enter, if the texts are valid.
    #[prop(optional_no_strip)]
    on_submit: Option<Callback<()>>,
    /// Whether an edit is a step for back and forward.
    #[prop(optional)]
    is_step: bool,
    #[prop(optional)] button: Option<&'static str>,
    #[prop(optional)] input_mode: InputMode,
    #[prop(optional)] placeholder: &'static str,
    /// Further buttons for the same row.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let texts = StoredValue::new(values.get_untracked().into_iter().map(RwSignal::new).collect::<Vec<_>>());
    let edit = RwSignal::new(None::<Edit>);
    let refusal = move || edit.get().and_then(|edit| edit.refusal);
    let (form, alert) = (NodeRef::<Form>::new(), Alert::new());

    Effect::new(move || {
        if edit.read().is_none() {
            texts.get_value().iter().zip(values.get()).for_each(|(text, value)| text.set(value));
        }
    });
    let apply = move |_| {
        let mut now =
            edit.get().unwrap_or_else(|| Edit { before: values.get(), has_step: false, refusal: None });
        now.refusal = on_change.run(texts.get_value().iter().map(Get::get).collect()).err();
        if now.refusal.is_some() {
            _ = on_change.run(now.before.clone());
        } else if is_step && !now.has_step && values.get() != now.before {
            address::add_step();
            now.has_step = true;
        }
        alert.clear();
        edit.set(Some(now));
    };
    let explain = move |refusal| alert.show(format!("{refusal} Still in use: {}.", values.get().join(", ")));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(refusal) = refusal() {
            return explain(refusal);
        }
        edit.set(None);
        on_submit.inspect(|on_submit| on_submit.run(()));
    };
    let leave = move |event: FocusEvent| {
        // A page that is being removed loses the focus too.
        let Some(form) = form.try_get().flatten() else { return };
        if !form.contains(event.related_target().as_ref().and_then(JsCast::dyn_ref)) {
            refusal().map(explain);
            edit.set(None);
        }
    };

    let input = |(label, text): (&'static str, _)| view! { <TextInput label text input_mode placeholder /> };
    view! {
        <div class="live-fields">
            <div class="row">
                <form
                    class="field"
                    class:unusable=move || refusal().is_some()
                    node_ref=form
                    on:input=apply
                    on:submit=submit
                    on:focusout=leave
                >
                    {labels.into_iter().zip(texts.get_value()).map(input).collect_view()}
                    // Enter submits a form of several fields only if it has a button.
                    <button type="submit" hidden=button.is_none()>{button}</button>
                </form>
                {children.map(|children| children())}
            </div>
            <AlertBox alert />
        </div>
    }
}

/// An edit, which lasts from the first key until Enter is pressed or the fields lose the focus.
#[derive(Clone)]
struct Edit {
    before: Vec<String>,
    has_step: bool,
    /// What is wrong with the texts, if they are invalid.
    refusal: Option<String>,
}

use leptos::prelude::*;
use sameseed_labs::Form;

use super::RadioGroup;

const FORMS: [(Form, &str); 2] = [(Form::Terminal, "Terminal"), (Form::Piped, "Piped")];

/// Which form of its transcript a console shows.
#[component]
pub fn FormChoice(form: RwSignal<Form>) -> impl IntoView {
    view! {
        <RadioGroup
            legend="Show as"
            options=FORMS.map(|(_, label)| label.into()).into()
            chosen=Signal::derive(move || FORMS.iter().position(|option| option.0 == form.get()).unwrap_or(0))
            on_choose=move |index: usize| form.set(FORMS[index].0)
        />
    }
}

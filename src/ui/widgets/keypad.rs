use leptos::{ev::MouseEvent, prelude::*};
use web_sys::HtmlElement;

#[derive(Clone, Default, PartialEq)]
pub struct Key {
    pub face: String,
    pub class: &'static str,
    /// Its name for a screen reader, if the face and colour do not say it all.
    pub spoken: Option<String>,
}

#[component]
pub fn Keypad(
    name: &'static str,
    class: &'static str,
    keys: Memo<Vec<Key>>,
    /// Gets the key's index.
    #[prop(into)]
    on_press: Callback<usize>,
) -> impl IntoView {
    let button = move |index: usize| {
        let key = Memo::new(move |_| keys.read().get(index).cloned().unwrap_or_default());
        let press = move |event: MouseEvent| {
            // A key that kept the focus after a click would be pressed again by the Enter meant for the guess.
            if event.detail() > 0 {
                _ = event_target::<HtmlElement>(&event).blur();
            }
            on_press.run(index);
        };
        view! {
            <button type="button" class=move || key.get().class aria-label=move || key.get().spoken on:click=press>
                {move || key.get().face}
            </button>
        }
    };
    view! {
        <div class=format!("keys {class}") role="group" aria-label=name>
            <For each=move || 0..keys.read().len() key=|&index| index children=button />
        </div>
    }
}

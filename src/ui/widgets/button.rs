use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::Action;
use crate::ui::browser::clipboard;

#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_click: Action,
    /// Extra classes, such as `primary`.
    #[prop(optional)]
    class: &'static str,
    /// A disabled button keeps its focus, so that the keyboard does not lose its place.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
) -> impl IntoView {
    let is_disabled = move || disabled.is_some_and(|disabled| disabled.get());
    view! {
        <button
            type="button"
            class=class
            aria-disabled=move || is_disabled().then_some("true")
            on:click=move |_| if !untrack(is_disabled) { on_click.run(()) }
        >
            {label}
        </button>
    }
}

#[component]
pub fn CopyButton(
    label: &'static str,
    #[prop(into)] text: Action<(), String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let outcome = RwSignal::new("");
    let copy = move |()| {
        let text = text.run(());
        spawn_local(async move {
            let copied = clipboard::copy(&text).await;
            outcome.try_set(if copied { "Copied" } else { "This browser does not allow copying here" });
            set_timeout(move || _ = outcome.try_set(""), Duration::from_millis(2500));
        });
    };
    view! {
        <Button label class on_click=copy />
        <span class="toast" aria-live="polite">{move || outcome.get()}</span>
    }
}

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use crate::ui::browser::clipboard;

#[component]
pub fn Button(
    label: &'static str,
    #[prop(into)] on_click: Callback<()>,
    /// Extra classes, such as `primary`.
    #[prop(optional)]
    class: &'static str,
    /// A disabled button keeps its focus, so that the keyboard does not lose its place.
    #[prop(optional, into)]
    disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            aria-disabled=move || disabled.get().then_some("true")
            on:click=move |_| if !disabled.get() { on_click.run(()) }
        >
            {label}
        </button>
    }
}

#[component]
pub fn CopyButton(
    label: &'static str,
    #[prop(into)] text: Callback<(), String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let toast = RwSignal::new("");
    let copy = move || {
        let text = text.run(());
        spawn_local(async move {
            let copied = clipboard::copy(&text).await;
            toast.try_set(if copied { "Copied" } else { "This browser does not allow copying here" });
            set_timeout(move || _ = toast.try_set(""), Duration::from_millis(2500));
        });
    };
    view! {
        <Button label class on_click=copy />
        <span class="toast" aria-live="polite">{toast}</span>
    }
}

use leptos::{ev::MouseEvent, prelude::*};
use web_sys::HtmlElement;

use super::Action;

pub struct Key {
    pub face: char,
    pub class: &'static str,
    /// Its name for a screen reader, if the face and colour do not say it all.
    pub spoken: Option<String>,
}

/// On-screen keys. `on_press` gets the key's index.
pub fn keypad(name: &'static str, class: &'static str, keys: Vec<Key>, on_press: Action<usize>) -> AnyView {
    let key = |(index, key): (usize, Key)| {
        let on_press = on_press.clone();
        let press = move |event: MouseEvent| {
            // A key that kept the focus after a click would be pressed again by the Enter meant for the guess.
            if event.detail() > 0 {
                _ = event_target::<HtmlElement>(&event).blur();
            }
            on_press.run(index);
        };
        view! { <button type="button" class=key.class aria-label=key.spoken on:click=press>{String::from(key.face)}</button> }
    };
    view! {
        <div class=class role="group" aria-label=name>{keys.into_iter().enumerate().map(key).collect_view()}</div>
    }
    .into_any()
}

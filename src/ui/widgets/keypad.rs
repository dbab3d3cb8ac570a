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
        view! {
            <button type="button" class=key.class value=index.to_string() aria-label=key.spoken>
                {String::from(key.face)}
            </button>
        }
    };
    // One listener for all keys, since the pad is redrawn on every move.
    let press = move |event: MouseEvent| {
        let pressed = event_target::<HtmlElement>(&event);
        let Some(index) = pressed.get_attribute("value").and_then(|index| index.parse().ok()) else { return };
        // A key that kept the focus after a click would be pressed again by the Enter meant for the guess.
        if event.detail() > 0 {
            _ = pressed.blur();
        }
        on_press.run(index);
    };
    view! {
        <div class=class role="group" aria-label=name on:click=press>
            {keys.into_iter().enumerate().map(key).collect_view()}
        </div>
    }
    .into_any()
}

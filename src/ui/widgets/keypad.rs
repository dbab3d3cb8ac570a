use leptos::{ev::MouseEvent, prelude::*};
use web_sys::HtmlElement;

use super::{Action, live};

#[derive(Clone, PartialEq)]
pub struct Key {
    pub face: char,
    pub class: &'static str,
    /// Its name for a screen reader, if the face and colour do not say it all.
    pub spoken: Option<String>,
}

/// On-screen keys, always as many as at first. `on_press` gets the key's index.
pub fn keypad(
    name: &'static str,
    class: &'static str,
    keys: Box<dyn Fn() -> Vec<Key> + Send + Sync>,
    on_press: Action<usize>,
) -> AnyView {
    let keys = Memo::new(move |_| keys());
    // A key is redrawn only when it changes: redrawing all 26 letters would be most of a move's time.
    let key = |index: usize| {
        let key = Memo::new(move |_| keys.read().get(index).cloned());
        live(move || {
            key.get()
                .map(|Key { face, class, spoken }| {
                    view! {
                        <button type="button" class=class value=index.to_string() aria-label=spoken>
                            {String::from(face)}
                        </button>
                    }
                })
                .into_any()
        })
    };
    let buttons = (0..keys.read_untracked().len()).map(key).collect::<Vec<_>>();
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
            {buttons}
        </div>
    }
    .into_any()
}

//! The keys on screen.

use leptos::{ev::MouseEvent, prelude::*};
use sameseed_games::{
    Mark, Move,
    keyboard::{Key, KeyState, Keyboard, Press},
    spelling::graphemes,
};
use web_sys::HtmlElement;

use super::{
    GameState,
    tiles::{mark_class, peg_class, size_class, spelt},
};
use crate::ui::widgets::announce;

#[component]
pub fn Keys() -> impl IntoView {
    let GameState { keyboard, is_waiting, .. } = expect_context();
    view! {
        <div class="keys" role="group" aria-label="Keys" hidden=is_waiting>
            <For each=move || 0..keyboard.read().rows.len() key=|&row| row let:row>
                <KeyRow row=Some(row) />
            </For>
        </div>
    }
}

#[component]
fn KeyRow(
    /// The row's index, or `None` for the rack of tiles on the board.
    row: Option<usize>,
) -> impl IntoView {
    let GameState { keyboard, .. } = expect_context();
    view! {
        <div class="key-row" class:few=move || { keys_of(&keyboard.read(), row).len() < 4 }>
            <For each=move || 0..keys_of(&keyboard.read(), row).len() key=|&index| index let:index>
                <KeyButton row index />
            </For>
        </div>
    }
}

/// The keys that stand on the board as large tiles.
#[component]
pub fn Rack() -> impl IntoView {
    let GameState { keyboard, .. } = expect_context();
    let class = move || format!("rack {}", size_class(keyboard.read().rack.len()));
    view! { <div class=class role="group" aria-label="Tiles"><KeyRow row=None /></div> }
}

#[component]
fn KeyButton(row: Option<usize>, index: usize) -> impl IntoView {
    let state: GameState = expect_context();
    let key = move || keys_of(&state.keyboard.read(), row).get(index).cloned();
    // What a press does changes with every letter typed, and how the key looks seldom does.
    let appearance = Memo::new(move |_| key().map(|key| Appearance::of(&key)).unwrap_or_default());
    let press = move |event: MouseEvent| {
        // A key that kept the focus after a click would be pressed again by the Enter meant for the guess.
        if event.detail() > 0 {
            _ = event_target::<HtmlElement>(&event).blur();
        }
        match key().map(|key| key.press) {
            Some(Press::Write(draft)) => {
                announce(&if draft.text.is_empty() {
                    "Nothing is written.".into()
                } else {
                    spelt(graphemes(&draft.text))
                });
                state.alert.clear();
                state.write(draft);
            }
            Some(Press::Play(text)) => _ = state.make(Move::Guess(text)),
            Some(Press::Enter) => _ = state.submit(),
            Some(Press::CycleMark(letter)) => state.edit_notes(|notes| notes.cycle_mark(letter)),
            None => {}
        }
    };
    view! {
        <button
            type="button"
            class=move || appearance.get().class
            aria-label=move || appearance.get().spoken
            aria-pressed=move || appearance.get().is_on.map(|is_on| is_on.to_string())
            on:click=press
        >
            {move || appearance.get().face}
        </button>
    }
}

fn keys_of(keyboard: &Keyboard, row: Option<usize>) -> &[Key] {
    row.map_or(Some(&keyboard.rack), |row| keyboard.rows.get(row)).map_or(&[], Vec::as_slice)
}

#[derive(Clone, Default, PartialEq)]
struct Appearance {
    face: String,
    class: &'static str,
    /// Its name for a screen reader, if the face does not say it all.
    spoken: Option<String>,
    is_on: Option<bool>,
}

impl Appearance {
    fn of(Key { face, state, .. }: &Key) -> Self {
        let (class, spoken, is_on) = match *state {
            KeyState::Marked(Mark::Unknown) => ("", None, None),
            KeyState::Marked(mark) => (mark_class(mark), Some(format!("{face}, {}", mark_class(mark))), None),
            KeyState::Peg => (peg_class(face), None, None),
            KeyState::Used => ("used", Some(format!("{face}, used")), None),
            KeyState::Place { number, is_filled } => {
                let spoken = format!("Place {number}, {}", if face == "-" { "blank" } else { face });
                (if is_filled { "filled" } else { "" }, Some(spoken), None)
            }
            KeyState::Enter => ("wide enter", None, None),
            KeyState::Delete => ("wide delete", Some("Delete".into()), None),
            KeyState::Command(is_on) => ("wide", None, is_on),
        };
        Self { face: face.clone(), class, spoken, is_on }
    }
}

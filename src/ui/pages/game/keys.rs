//! The keys on screen.

use leptos::{either::EitherOf5, prelude::*};

use super::{
    GameState,
    boards::{mark_class, peg_class},
};
use crate::{
    engine::games::{Move, Word, board::KeyPurpose},
    ui::widgets::{Button, Key, Keypad, announce, spelt},
};

#[component]
pub fn GameKeys() -> impl IntoView {
    let state: GameState = expect_context();
    let purpose = Memo::new(move |_| state.keys.read().purpose);
    move || match purpose.get() {
        KeyPurpose::Number => EitherOf5::A(()),
        KeyPurpose::Letters => EitherOf5::B(view! {
            <Alphabet name="Letters" on_press=move |key: char| _ = state.make(Move::Guess(key.into())) />
        }),
        KeyPurpose::Notes => EitherOf5::C(view! {
            <Alphabet name="Your notes" on_press=move |key| state.edit_notes(|notes| notes.cycle_mark(key)) />
        }),
        KeyPurpose::Tiles => EitherOf5::D(view! { <Rack /> }),
        KeyPurpose::Pegs(length) => EitherOf5::E(view! { <Pegs length /> }),
    }
}

#[component]
fn Alphabet(name: &'static str, #[prop(into)] on_press: Callback<char>) -> impl IntoView {
    let GameState { keys: letters, .. } = expect_context();
    let key = |&(face, mark): &(char, _)| {
        let class = mark_class(mark);
        Key { face: face.into(), class, spoken: (!class.is_empty()).then(|| format!("{face}, {class}")) }
    };
    let keys = Memo::new(move |_| letters.read().faces.iter().map(key).collect());
    let on_press = move |index: usize| on_press.run(letters.get().faces[index].0.to_ascii_lowercase());
    view! { <Keypad name class="letters" keys on_press /> }
}

#[component]
fn Pegs(length: usize) -> impl IntoView {
    let state: GameState = expect_context();
    let keys = Memo::new(move |_| {
        let pegs = state.keys.get().faces.into_iter().map(|(face, _)| Key {
            face: face.into(),
            class: peg_class(face),
            spoken: None,
        });
        pegs.chain([Key { face: "⌫".into(), class: "", spoken: Some("Delete".into()) }]).collect()
    });
    let on_press = move |index: usize| {
        let mut draft = state.draft.get();
        match state.keys.get().faces.get(index) {
            None => _ = draft.pop(),
            Some(&(digit, _)) if draft.chars().filter(char::is_ascii_digit).count() < length => {
                draft.push(digit)
            }
            Some(_) => {}
        }
        state.tap_draft(draft);
    };
    view! { <Keypad name="Pegs" class="pegs" keys on_press /> }
}

#[component]
fn Rack() -> impl IntoView {
    let state: GameState = expect_context();
    // Tells equal tiles apart, so that the one that dims is the one that was tapped.
    let tapped = RwSignal::new(Vec::new());
    let faces = move || state.keys.read().faces.iter().map(|&(face, _)| face).collect::<Vec<_>>();
    let laid = move || laid_tiles(&faces(), &tapped.read(), &state.draft.read());
    let keys = Memo::new(move |_| {
        let laid = laid();
        let key = |(tile, face): (usize, char)| match laid.contains(&tile) {
            true => Key { face: face.into(), class: "laid", spoken: Some(format!("{face}, used")) },
            false => Key { face: face.into(), ..Key::default() },
        };
        faces().into_iter().enumerate().map(key).collect()
    });
    // A second tap takes a tile back.
    let on_press = move |tile: usize| {
        let (faces, mut laid) = (faces(), laid());
        match laid.iter().position(|&other| other == tile) {
            Some(place) => _ = laid.remove(place),
            None => laid.push(tile),
        }
        state.tap_draft(laid.iter().map(|&tile| faces[tile]).collect());
        tapped.set(laid);
    };
    let shuffle = move || {
        state.edit_notes(|notes| notes.shuffles = notes.shuffles.wrapping_add(1));
        announce(&spelt(faces().into_iter().map(Some)));
    };
    view! {
        <Keypad name="Tiles" class="rack" keys on_press />
        <div class="row centred">
            <Button label="Shuffle" on_click=shuffle />
            <Button label="Clear" on_click=move || state.tap_draft(String::new()) />
        </div>
    }
}

/// The tiles that spell the draft, as far as there are any.
fn laid_tiles(faces: &[char], tapped: &[usize], draft: &str) -> Vec<usize> {
    let mut laid = Vec::new();
    for key in draft.chars().take(2 * faces.len()).filter_map(Word::key) {
        let mut tiles = tapped.iter().copied().filter(|&tile| tile < faces.len()).chain(0..faces.len());
        laid.extend(tiles.find(|tile| !laid.contains(tile) && Word::key(faces[*tile]) == Some(key)));
    }
    laid
}

//! Letters as the word games show them.

use leptos::prelude::*;

use crate::{
    engine::games::{Mark, Play},
    ui::widgets::{Key, Tile, group, keypad, tiles},
};

/// The keys A to Z.
pub(super) fn keys(name: &'static str, play: RwSignal<Play>, on_press: impl Fn(char) + 'static) -> AnyView {
    let keys = move || {
        let play = play.read();
        let key = |letter: char| {
            let (face, class) = (letter.to_ascii_uppercase(), class_of(play.mark(letter)));
            Key { face, class, spoken: (!class.is_empty()).then(|| format!("{face}, {class}")) }
        };
        ('a'..='z').map(key).collect()
    };
    let on_press = move |index| on_press(char::from(b'a' + index as u8));
    keypad(name, "keys letters", Box::new(keys), on_press.into())
}

pub(super) fn class_of(mark: Mark) -> &'static str {
    match mark {
        Mark::Unknown => "",
        Mark::Out => "out",
        Mark::In => "in",
    }
}

/// A row of tiles for each word of a phrase.
pub(super) fn phrase(places: &[Tile]) -> AnyView {
    let words = places.split(|tile| tile.face == Some(' '));
    group("phrase", words.map(tiles).collect())
}

/// A place in the secret.
pub(super) fn place((character, is_seen): (char, bool)) -> Tile {
    Tile {
        face: is_seen.then_some(character),
        class: if character.is_alphabetic() { "in" } else { "punctuation" },
    }
}

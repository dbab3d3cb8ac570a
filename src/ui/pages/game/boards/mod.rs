//! What each game shows.

mod anagram;
mod gallows;
mod number_line;
mod rows;

use leptos::{either::EitherOf4, prelude::*};

pub use self::rows::peg_class;
use self::{anagram::Anagram, gallows::Gallows, number_line::NumberLine, rows::Rows};
use super::GameState;
use crate::{
    engine::games::{
        Mark,
        board::{BoardView, Place},
    },
    ui::widgets::{Tile, Tiles, announce, spelt},
};

#[component]
pub fn Board() -> impl IntoView {
    let GameState { play, is_over, .. } = expect_context();
    let board = Memo::new(move |_| play.read().stage().game.board());
    let speak = move |board: &BoardView| {
        if let (BoardView::Gallows { places, .. }, false) = (board, is_over.get_untracked()) {
            announce(&spelt(places.iter().map(|&place| place_tile(place).face)));
        }
    };
    Effect::watch(move || board.get(), move |board, _, _| speak(board), false);

    move || match board.get() {
        BoardView::NumberLine { possible, clues } => EitherOf4::A(view! { <NumberLine possible clues /> }),
        BoardView::Gallows { places, misses } => EitherOf4::B(view! { <Gallows places misses /> }),
        BoardView::Anagram { places, misses } => EitherOf4::C(view! { <Anagram places misses /> }),
        BoardView::Rows { length, rows } => EitherOf4::D(view! { <Rows length rows /> }),
    }
}

/// A row of tiles for each word.
#[component]
fn Phrase(tiles: Vec<Tile>) -> impl IntoView {
    let words = tiles.split(|tile| tile.face == Some(' '));
    view! { <div class="phrase">{words.map(|word| view! { <Tiles tiles=word.to_vec() /> }).collect_view()}</div> }
}

/// Earlier guesses, in small.
#[component]
fn Chips(label: &'static str, chips: Vec<String>, #[prop(optional)] class: &'static str) -> impl IntoView {
    (!chips.is_empty()).then(|| {
        view! {
            <ol class=format!("chips {class}") aria-label=label>
                {chips.into_iter().map(|chip| view! { <li>{chip}</li> }).collect_view()}
            </ol>
        }
    })
}

pub fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Unknown => "",
        Mark::Out => "out",
        Mark::In => "in",
    }
}

fn place_tile(Place { character, is_seen }: Place) -> Tile {
    Tile {
        face: is_seen.then_some(character),
        class: if character.is_alphabetic() { "in" } else { "punctuation" },
    }
}

//! Rows of guesses with their two counts, in digits or in letters.

use leptos::prelude::*;

use super::{Sitting, letters};
use crate::{
    engine::{
        codebreaker::Score,
        games::{
            Notes, Word, capital,
            mastermind::Mastermind,
            word_mastermind::{LETTERS, WordMastermind},
        },
    },
    ui::widgets::{Key, Tile, keypad, table, tiles},
};

const PEG_CLASSES: [&str; 8] =
    ["peg p1", "peg p2", "peg p3", "peg p4", "peg p5", "peg p6", "peg p7", "peg p8"];

pub(super) fn code_board(game: &Mastermind, draft: Option<String>) -> AnyView {
    let guesses = game.rows().iter().map(|(code, score)| (code.to_string(), *score)).collect();
    rows(game.board().places().into(), guesses, draft, &peg_class)
}

pub(super) fn word_board(game: &WordMastermind, notes: &Notes, draft: Option<String>) -> AnyView {
    let guesses = game.rows().map(|(word, score)| (word.to_string(), score)).collect();
    rows(LETTERS, guesses, draft, &|letter| {
        Word::key(letter).map_or("", |key| letters::class_of(notes.mark(key)))
    })
}

pub(super) fn pegs(game: &Mastermind, sitting: Sitting) -> AnyView {
    let (places, digits) = (usize::from(game.board().places()), usize::from(game.board().digits()));
    let digit = |index: usize| char::from(b'1' + index as u8);
    let mut keys: Vec<_> =
        (0..digits).map(digit).map(|face| Key { face, class: peg_class(face), spoken: None }).collect();
    keys.push(Key { face: '⌫', class: "", spoken: Some("Delete".into()) });
    let press = move |index| {
        let mut draft = sitting.draft.get_untracked();
        if index == digits {
            draft.pop();
        } else if draft.chars().filter(char::is_ascii_digit).count() < places {
            draft.push(digit(index));
        }
        sitting.tap_draft(draft);
    };
    keypad("Pegs", "keys pegs", Box::new(move || keys.clone()), press.into())
}

fn peg_class(digit: char) -> &'static str {
    digit.to_digit(10).and_then(|digit| PEG_CLASSES.get(digit.checked_sub(1)? as usize)).unwrap_or(&"")
}

fn rows(
    places: usize,
    guesses: Vec<(String, Score)>,
    draft: Option<String>,
    class_of: &dyn Fn(char) -> &'static str,
) -> AnyView {
    let row = |text: &str, score: Option<Score>| {
        let mut faces = text.chars().filter(|c| c.is_alphanumeric()).map(capital);
        let row: Vec<_> = (0..places)
            .map(|_| faces.next())
            .map(|face| Tile { face, class: face.map_or("", class_of) })
            .collect();
        let count = |count: Option<u8>| count.map(|count| count.to_string()).unwrap_or_default().into_any();
        vec![tiles(&row), count(score.map(|score| score.correct)), count(score.map(|score| score.placed))]
    };
    let played = guesses.iter().map(|(guess, score)| row(guess, Some(*score)));
    table(
        "rows",
        &["Guess", "Correct", "Right spot"],
        played.chain(draft.map(|draft| row(&draft, None))).collect(),
    )
}

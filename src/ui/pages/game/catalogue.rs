//! How each game is introduced.

use crate::{
    engine::{
        games::{GameLink, Kind, Puzzle, Stage},
        route::Route,
    },
    ui::widgets::{Card, Icon},
};

pub(super) fn rules(puzzle: &Puzzle) -> String {
    let rules = match puzzle.kind {
        Kind::Guess => "Find the number from 1 to 100. Each guess is told whether to go higher or lower.",
        Kind::Hangman => {
            "Find the word a letter at a time, or type all of it. A wrong letter or word is one miss."
        }
        Kind::Scramble => "Put the letters back in order. Any word that uses them all wins.",
        Kind::Mastermind => {
            "Crack the code. Each guess is told how many digits are correct, and how many of those are in the right spot."
        }
        Kind::ScrambledHangman => {
            "Hangman, but found letters show in scrambled order. Only naming the word wins."
        }
        Kind::WordMastermind => {
            "Find the five-letter word. Each guess is told how many letters are correct, and how many of those are in \
             the right spot."
        }
        Kind::Platypotamus => {
            "Hangman, Scramble and Mastermind in a row, on fifteen lives. Each miss, wrong guess or hint costs one."
        }
    };
    match puzzle.day() {
        Some(day) => format!("The Platypotamus of {day}. {rules}"),
        None => rules.into(),
    }
}

/// What stands in place of feedback before the first move.
pub(super) fn invitation(stage: &Stage) -> &'static str {
    match stage {
        Stage::Guess(_) => "Guess my number between 1 and 100.",
        Stage::Hangman(_) => "Choose a letter.",
        Stage::Scramble(_) => "Tap the tiles, or type the word.",
        Stage::Mastermind(_) => "Tap the pegs, or type the digits.",
        Stage::WordMastermind(_) => "Type a word. Tap the letters below to mark them out or in.",
    }
}

pub(in crate::ui::pages) fn cards() -> Vec<Card> {
    let game = |kind: Kind, summary, tint, ink| Card {
        title: kind.title(),
        summary,
        address: Route::Game(GameLink::new(kind)).to_string(),
        icon: Icon { tint, ink },
    };
    vec![
        Card {
            title: "Daily run",
            summary: "Today’s three puzzles, the same for everyone.",
            address: Route::Daily.to_string(),
            icon: Icon {
                tint: "M11 34a13 13 0 0 1 26 0Z",
                ink: "M11 34a13 13 0 0 1 26 0M4 34h40M14 40h20M24 9v6M8 17l4 4m28-4-4 4",
            },
        },
        game(
            Kind::Hangman,
            "Find the word before the drawing is done.",
            "M26 19a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
            "M6 43h16m-9 0V6h18v8m-5 5a5 5 0 1 0 10 0 5 5 0 1 0-10 0m5 5v9l-5 7m5-7 5 7M25 29h12",
        ),
        game(
            Kind::Scramble,
            "Put the letters back in order.",
            "M26 18l19 4-4 19-19-4Z",
            "M3 12l19-4 4 19-19 4Zm23 6 19 4-4 19-19-4ZM12 25l2-11 6 9m-7-2 5-1m14 4-2 10h5c3-1 2-5-4-5 7 1 7-4 1-5",
        ),
        game(
            Kind::Mastermind,
            "Crack the code, with a perfect coach.",
            "M6 15a8 8 0 1 0 16 0 8 8 0 1 0-16 0m20 19a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
            "M6 15a8 8 0 1 0 16 0 8 8 0 1 0-16 0m20 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0M6 34a8 8 0 1 0 16 0 8 8 0 1 0-16 0\
             m20 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 13l2-2v8m17 12h6l-4 7",
        ),
        game(
            Kind::ScrambledHangman,
            "The letters turn up in the wrong places.",
            "M18 24h12v15H18Z",
            "M4 41h10m4 0h12m4 0h10M20 36l4-9 4 9m-7-2h6M9 22C12 6 36 6 39 22m-5-4 5 4 3-6M6 16l3 6 5-4",
        ),
        game(
            Kind::WordMastermind,
            "Five letters, and only two counts to go on.",
            "M5 7h38v20H5Z",
            "M5 7h38v20H5Zm6 6 3 9 3-7 3 7 3-9m5 4.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M12 37a4 4 0 1 0 8 0 4 4 0 1 0-8 0\
             m16 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4 0h.1",
        ),
        game(
            Kind::Platypotamus,
            "Three games in a row, on fifteen lives.",
            "M7 32c0-9 34-9 34 0s-34 9-34 0",
            "M7 32c0-9 34-9 34 0s-34 9-34 0m4-4C8 6 40 6 37 28M14 16C7 9 16 5 18 13m16 3c7-7-2-11-4-3M19 20h.1m10 0h.1\
             M19 30v2m10-2v2",
        ),
    ]
}

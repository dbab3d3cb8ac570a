//! Checks that each seed still gives the same puzzle, on the host and in wasm. Changing the fixture would
//! break links that people have saved.

use sameseed_games::{
    Play,
    board::{BoardView, Place},
    keyboard::Draft,
};

const PUZZLES: &str = include_str!("../../../../tests/fixtures/puzzles.tsv");

pub fn check() {
    let actual: String = PUZZLES.lines().map(|row| row.split('\t').next().unwrap()).map(describe).collect();
    assert_eq!(actual, PUZZLES);
    assert!(PUZZLES.lines().count() > 30);
}

/// The id, then each stage's secret, and its scramble if it has one.
fn describe(id: &str) -> String {
    let play = Play::start(id.parse().unwrap());
    let mut columns = vec![id.to_owned()];
    for stage in play.stages() {
        columns.push(stage.game.disclosure());
        match stage.game.board(&play.notes) {
            BoardView::Anagram { .. } => {
                columns.push(
                    stage
                        .game
                        .keyboard(&play.notes, &Draft::default())
                        .rack
                        .into_iter()
                        .map(|tile| tile.face)
                        .collect(),
                );
            }
            BoardView::Gallows { places, .. } if id.starts_with("scrambled-hangman") => {
                let shown = |(Place::Letter { shown, .. } | Place::Punctuation(shown))| shown;
                columns.push(places.into_iter().map(shown).collect());
            }
            _ => {}
        }
    }
    columns.join("\t") + "\n"
}

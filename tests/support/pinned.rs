//! A seed keeps its puzzle, on the host and in wasm. A change to this fixture breaks links that people hold.

use sameseed::engine::games::{Play, board::BoardView};

const PUZZLES: &str = include_str!("../fixtures/puzzles.tsv");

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
        match stage.game.board() {
            BoardView::Anagram { .. } => {
                columns.push(stage.game.keys(&play.notes).faces.iter().map(|(face, _)| face).collect());
            }
            BoardView::Gallows { places, .. } if id.starts_with("scrambled-hangman") => {
                columns.push(places.iter().map(|place| place.character).collect());
            }
            _ => {}
        }
    }
    columns.join("\t") + "\n"
}

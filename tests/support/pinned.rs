//! A seed keeps its puzzle, on the host and in wasm. A change to this fixture breaks links that people hold.

use sameseed::engine::games::{Play, Stage};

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
        columns.push(stage.game().disclosure());
        if let Stage::Scramble(game) = stage {
            columns.push(game.tiles(0).to_string());
        }
    }
    if id.starts_with("scrambled-hangman") {
        let Stage::Hangman(game) = play.stage() else { unreachable!() };
        columns.push(game.places().map(|(letter, _)| letter).collect());
    }
    columns.join("\t") + "\n"
}

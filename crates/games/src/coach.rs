//! Hints and reviews, as jobs for the worker.

use std::any::Any;

use sameseed_base::job::{Job, Progress};
use serde::{Deserialize, Serialize};

use super::{
    Move, Play, Review, Stage,
    game::Coach,
    guess::Guess,
    hangman::Hangman,
    mastermind::Mastermind,
    reversed::{ReversedGuess, ReversedHangman, ReversedMastermind},
    scramble::Scramble,
    word_mastermind::WordMastermind,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AskHint(Position);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AskReview(Position);

impl From<&Play> for AskHint {
    fn from(play: &Play) -> Self {
        Self(Position::of(play))
    }
}

impl AskHint {
    /// Asks for the hint that a [`Move::Hint`] would give now. The page makes that move only once the hint
    /// has arrived, so a hint that fails to arrive costs nothing.
    pub fn ahead_of(play: &Play) -> Self {
        let mut position = Position::of(play);
        position.moves.push(Move::Hint.text().into());
        Self(position)
    }
}

impl From<&Play> for AskReview {
    fn from(play: &Play) -> Self {
        Self(Position::of(play))
    }
}

impl Job for AskHint {
    const NAME: &'static str = "hint";
    type Output = String;

    fn run(self, _: Progress) -> String {
        coach_of(self.0.replay().stage()).hint()
    }
}

impl Job for AskReview {
    const NAME: &'static str = "review";
    /// One review for each stage that was reached.
    type Output = Vec<Review>;

    fn run(self, _: Progress) -> Vec<Review> {
        let play = self.0.replay();
        play.stages()[..=play.stage_index()].iter().map(|stage| coach_of(stage).review()).collect()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Position {
    puzzle: String,
    moves: Vec<String>,
}

impl Position {
    fn of(play: &Play) -> Self {
        Self { puzzle: play.puzzle().id(), moves: play.moves().map(|step| step.text().into()).collect() }
    }

    fn replay(self) -> Play {
        let puzzle = self.puzzle.parse().expect("it is a puzzle's id");
        Play::replay(puzzle, self.moves.into_iter().map(Move::from_text)).expect("these moves were played")
    }
}

/// Only the jobs call this, so only the worker links the coaches and Mastermind's search.
fn coach_of(stage: &Stage) -> &dyn Coach {
    fn as_coach<G: Coach + 'static>(game: &dyn Any) -> Option<&dyn Coach> {
        Some(game.downcast_ref::<G>()?)
    }
    let games = [
        as_coach::<Guess>,
        as_coach::<Hangman>,
        as_coach::<Scramble>,
        as_coach::<Mastermind>,
        as_coach::<WordMastermind>,
        as_coach::<ReversedGuess>,
        as_coach::<ReversedHangman>,
        as_coach::<ReversedMastermind>,
    ];
    games.iter().find_map(|as_coach| as_coach(&*stage.game)).expect("every game is listed here")
}

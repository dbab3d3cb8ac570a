//! Shorthand for playing games.

use sameseed::engine::{
    games::{AskHint, AskReview, Kind, Move, OwnSecrets, Play, Puzzle, Refusal, Review},
    job::Job,
};

pub fn start(id: &str) -> Play {
    Play::start(id.parse().unwrap())
}

pub fn with_own(kind: &'static Kind, secrets: &str) -> Puzzle {
    let mut puzzle = Puzzle::new(kind, 0.into());
    puzzle.settings.own = Some(OwnSecrets::parse(secrets, kind.own.unwrap(), &puzzle.settings).unwrap());
    puzzle
}

/// The feedback.
pub fn guess(play: &mut Play, text: &str) -> Result<String, Refusal> {
    play.apply(Move::Guess(text.into())).map(|()| play.feedback().into())
}

pub fn hint(play: &mut Play) -> String {
    play.apply(Move::Hint).unwrap();
    AskHint::from(&*play).run(&mut |_| {})
}

pub fn reviews(play: &Play) -> Vec<Review> {
    AskReview::from(play).run(&mut |_| {})
}

/// The current stage's secret.
pub fn secret(play: &Play) -> String {
    play.stage().game.disclosure().split_once(" was ").unwrap().1.trim_end_matches('.').into()
}

pub fn won(mut play: Play) -> Play {
    while play.outcome().is_none() {
        let secret = secret(&play);
        guess(&mut play, &secret).unwrap();
    }
    play
}

pub fn lost(mut play: Play) -> Play {
    play.apply(Move::GiveUp).unwrap();
    play
}

//! Shorthand for playing games.

use sameseed_base::job::Job;
use sameseed_games::{
    AskHint, AskReview, Kind, Move, OwnError, OwnSecrets, Play, Puzzle, Refusal, Review, Settings,
    board::{BoardView, Place},
    keyboard::{Draft, Keyboard},
    paste::{Corrections, Paste},
    spelling::Spelling,
};

pub fn start(id: &str) -> Play {
    Play::start(id.parse().unwrap())
}

pub fn with_own(kind: &'static Kind, secrets: &str) -> Puzzle {
    with_spelling(kind, secrets, Spelling::IgnoringAccents)
}

pub fn with_spelling(kind: &'static Kind, secrets: &str, spelling: Spelling) -> Puzzle {
    let mut puzzle = Puzzle::new(kind, 0.into());
    puzzle.settings.own = Some(read_own(kind, secrets, spelling, &puzzle.settings).unwrap());
    puzzle
}

/// Parses a pasted list with the same calls as the page.
pub fn read_own(
    kind: &Kind,
    text: &str,
    spelling: Spelling,
    settings: &Settings,
) -> Result<OwnSecrets, OwnError> {
    let own = kind.own.unwrap();
    OwnSecrets::new(
        &Paste::read(text, own, settings, &Corrections::default())?.entries(),
        own,
        spelling,
        settings,
    )
}

pub fn keyboard(play: &Play) -> Keyboard {
    play.stage().game.keyboard(&play.notes, &Draft::default())
}

/// Hangman's word, with `_` for a letter that is not seen.
pub fn shown(play: &Play) -> String {
    let BoardView::Gallows { places, .. } = play.stage().game.board(&play.notes) else {
        panic!("not Hangman")
    };
    let shown = |place| match place {
        Place::Letter { is_seen: false, .. } => "_".into(),
        Place::Letter { shown, .. } | Place::Punctuation(shown) => shown,
    };
    places.into_iter().map(shown).collect()
}

/// What a hint of the form `Try X.` suggests.
pub fn suggestion(hint: &str) -> Option<&str> {
    hint.strip_prefix("Try ")?.split('.').next()
}

/// Makes a guess, and returns its feedback.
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

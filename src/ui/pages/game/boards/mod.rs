//! What each game shows, and its on-screen keys. All of it is a function of the play and the draft.

mod guess;
mod hangman;
mod letters;
mod mastermind;
mod scramble;

use leptos::prelude::*;

use super::Sitting;
use crate::{
    engine::games::{Move, Play, Stage},
    ui::widgets::heading,
};

pub(super) fn board(play: &Play, sitting: Sitting) -> AnyView {
    let draft = || play.outcome().is_none().then(|| sitting.draft.get());
    match play.stage() {
        Stage::Guess(game) => guess::board(game),
        Stage::Hangman(game) => hangman::board(game, play),
        Stage::Scramble(game) => scramble::board(game, draft()),
        Stage::Mastermind(game) => mastermind::code_board(game, draft()),
        Stage::WordMastermind(game) => mastermind::word_board(game, &play.notes, draft()),
    }
}

/// Made once for each stage. The keys then follow the play by themselves.
pub(super) fn keys(sitting: Sitting) -> AnyView {
    let play = sitting.play;
    let stage = play.read_untracked().stage().clone();
    match stage {
        Stage::Guess(_) => ().into_any(),
        Stage::Hangman(_) => {
            letters::keys("Letters", play, move |key| _ = sitting.make(Move::Guess(key.into())))
        }
        Stage::Scramble(game) => scramble::keys(*game, sitting),
        Stage::Mastermind(game) => mastermind::pegs(&game, sitting),
        Stage::WordMastermind(_) => {
            letters::keys("Your notes", play, move |key| sitting.edit_notes(&|notes| notes.cycle_mark(key)))
        }
    }
}

/// Which stage this is, and how much of the limit is left.
pub(super) fn progress(play: &Play) -> Option<AnyView> {
    let left = play.left()?;
    let stage = (play.stages().len() > 1).then(|| {
        heading(&format!(
            "{} of {}: {}",
            play.stage_index() + 1,
            play.stages().len(),
            play.stage().kind().title()
        ))
    });
    let progress = view! {
        <div class="progress">
            {stage}
            <p aria-live="polite">{play.puzzle().kind.unit().count(left) + " left"}</p>
            <p class="pips" aria-hidden="true">{"●".repeat(left) + &"○".repeat(play.spent())}</p>
        </div>
    };
    Some(progress.into_any())
}

/// Earlier guesses, in small.
fn chips(label: &'static str, class: &'static str, chips: Vec<String>) -> Option<AnyView> {
    let items: Vec<_> = chips.into_iter().map(|chip| view! { <li>{chip}</li> }.into_any()).collect();
    (!items.is_empty()).then(|| view! { <ol class=class aria-label=label>{items}</ol> }.into_any())
}

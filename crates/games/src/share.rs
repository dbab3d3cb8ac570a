//! A finished game's result as text to share. It shows how each move went, but reveals no guess and no
//! secret.

use sameseed_base::text::counted;

use super::{Mode, Outcome, Play, game::Effect};

/// The full text that is shared along with the game's link.
pub fn result_text(play: &Play) -> String {
    let name = match play.puzzle().day() {
        Some(day) => format!("daily run {day}"),
        None => play.puzzle().title(),
    };
    format!("Sameseed {name}: {}\n{}", outcome_text(play), trail(play)).trim_end().into()
}

/// A summary of the outcome, such as `won with 4 guesses, 1 hint`.
pub fn outcome_text(play: &Play) -> String {
    let puzzle = play.puzzle();
    let outcome = match play.outcome() {
        Some(Outcome::Won { score }) if puzzle.settings.mode == Mode::Reversed => {
            format!("the coach found my secret with {}", puzzle.kind.unit.score(score))
        }
        Some(Outcome::Won { score }) => format!("won with {}", puzzle.kind.unit.score(score)),
        _ => "lost".into(),
    };
    let hints = match play.hints() {
        0 => String::new(),
        hints => format!(", {}", counted(hints, "hint", "hints")),
    };
    let retry = if play.notes.is_retry { ", after a restart" } else { "" };
    format!("{outcome}{hints}{retry}")
}

/// A symbol for each move.
pub fn trail(play: &Play) -> String {
    let symbol = |effect| match effect {
        Some(Effect::Hit) => '🟢',
        Some(Effect::Miss) => '❌',
        Some(Effect::Solved) => '⭐',
        None => '💡',
    };
    play.effects().map(symbol).collect()
}

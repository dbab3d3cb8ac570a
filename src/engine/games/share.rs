use super::{Mode, Outcome, Play, game::Effect};
use crate::engine::text::counted;

/// A finished game's result, to send with its link. It shows how each move went, but no guess and no secret.
pub fn result_text(play: &Play) -> String {
    let puzzle = play.puzzle();
    let name = match puzzle.day() {
        Some(day) => format!("daily run {day}"),
        None => puzzle.title(),
    };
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
    let symbol = |effect| match effect {
        Some(Effect::Hit) => '🟢',
        Some(Effect::Miss) => '❌',
        Some(Effect::Solved) => '⭐',
        None => '💡',
    };
    let trail: String = play.effects().map(symbol).collect();
    format!("Sameseed {name}: {outcome}{hints}{retry}\n{trail}").trim_end().into()
}

use leptos::prelude::*;
use sameseed_base::drawing::Drawing;
use sameseed_games::{Mode, Play, board::BoardView, spelling::graphemes};

use super::{
    super::{keys::Rack, tiles::Phrase},
    Chips, GameState,
};
use crate::ui::widgets::Picture;

const GALLOWS: [&str; 4] = ["M14 112h92", "M34 112V8", "M34 8h52M34 28 54 8", "M86 8v14"];
/// Only for a game with more lives than the gallows and the figure have parts.
const SCENERY: [&str; 5] = [
    "M20 112 34 96",
    "M48 112 34 96",
    "m58 103 4 9 4-9",
    "m96 105 3 7 3-7",
    "M8 26a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
];
const FIGURE: [&str; 6] = [
    "M74 34a12 12 0 1 0 24 0 12 12 0 1 0-24 0m8-2h.1m8 0h.1",
    "M86 46v32",
    "M86 54 71 68",
    "m86 54 15 14",
    "M86 78 73 99",
    "m86 78 13 21",
];

#[component]
pub fn Gallows(board: Memo<BoardView>) -> impl IntoView {
    let GameState { play, puzzle, keyboard, shows_ending, .. } = expect_context();
    let is_reversed = move || puzzle.read().settings.mode == Mode::Reversed;
    let drawing = Memo::new(move |_| draw(&play.read()));
    let places = Memo::new(move |_| board.read().places().to_vec());
    let chips = Signal::derive(move || {
        // Where there are letter keys, they show the missed letters.
        let has_keys = !shows_ending.get() && !is_reversed();
        board
            .read()
            .misses()
            .iter()
            .filter(|miss| !has_keys || graphemes(miss).count() > 1)
            .cloned()
            .collect::<Vec<_>>()
    });
    view! {
        <div class="gallows">{move || view! { <Picture drawing=drawing.get() /> }}</div>
        <Show when=move || shows_ending.get() || keyboard.read().rack.is_empty() fallback=Rack>
            {move || view! { <Phrase places=places.get() discloses=shows_ending.get() && !is_reversed() /> }}
        </Show>
        <Chips label="Misses" class="missed" chips />
    }
}

/// Each miss draws a part, and the last one completes the figure, so under a low limit some parts are drawn from the start.
fn draw(play: &Play) -> Drawing {
    let limit = play.puzzle().limit().unwrap_or(GALLOWS.len() + FIGURE.len());
    let left = limit.saturating_sub(play.spent());
    let scenery = SCENERY.into_iter().take(limit.saturating_sub(GALLOWS.len() + FIGURE.len()));
    let parts: Vec<_> = GALLOWS.into_iter().chain(scenery).chain(FIGURE).collect();
    let drawn = parts.len().saturating_sub(left);
    let mut drawing =
        Drawing::new(120.0, 118.0, format!("The drawing has {drawn} of its {} parts.", parts.len()));
    for (index, part) in parts.into_iter().enumerate() {
        drawing.path(if index < drawn { "ink drawn" } else { "axis dashed" }, part.into());
    }
    drawing
}

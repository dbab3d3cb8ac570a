//! Rows of guesses with their two counts, in digits or in letters.

use leptos::{either::Either, prelude::*};
use sameseed_games::{
    board::{BoardView, GuessRow},
    spelling::is_right_to_left,
};

use super::{
    super::tiles::{Tile, Tiles, mark_class, peg_class},
    GameState,
};

/// How many rows a reversed game shows, since it has no limit.
const USUAL_ROWS: usize = 10;

/// Where a guess stands, or will stand.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Slot {
    index: usize,
    is_in_second_column: bool,
    length: usize,
    row: Option<GuessRow>,
}

/// Two columns, with a slot for every guess that is left, so that no row ever moves.
#[component]
pub fn Rows(board: Memo<BoardView>) -> impl IntoView {
    let GameState { play, .. } = expect_context();
    let slots = Memo::new(move |_| {
        let BoardView::Rows { length, rows } = board.get() else { return Vec::new() };
        let count = play.read().left().map_or(USUAL_ROWS.max(rows.len()), |left| rows.len() + left);
        let slot = |index| Slot {
            index,
            is_in_second_column: 2 * index >= count,
            length,
            row: rows.get(index).cloned(),
        };
        (0..count).map(slot).collect()
    });
    let is_short = move || slots.read().first().is_some_and(|slot| slot.length < 5);
    let item = |Slot { is_in_second_column, length, row, .. }| {
        let is_unplayed = row.is_none();
        let is_solved =
            row.as_ref().and_then(|row| row.score).is_some_and(|score| usize::from(score.placed) == length);
        view! {
            <li class:unplayed=is_unplayed class:solved=is_solved class:second-column=is_in_second_column aria-hidden=is_unplayed.then_some("true")>
                {match row {
                    Some(row) => Either::Left(view! { <Row row /> }),
                    None => Either::Right(view! { <Tiles tiles=vec![Tile::blank(); length] /> }),
                }}
            </li>
        }
    };
    view! {
        <p class="legend" aria-hidden="true">
            <span class="count">"n"</span> " correct, of which " <span class="count placed">"n"</span> " in the right spot"
        </p>
        <ol class="rows" class:short=is_short class:many=move || { slots.read().len() > 12 } aria-label="Guesses so far">
            <For each=move || slots.get() key=Slot::clone children=item />
        </ol>
    }
}

#[component]
fn Row(row: GuessRow) -> impl IntoView {
    let is_reversed = row.symbols.iter().any(|(face, _)| is_right_to_left(face));
    let tile = |(face, mark): (String, _)| {
        let class = if face.starts_with(char::is_numeric) { peg_class(&face) } else { mark_class(mark) };
        Tile { face, class }
    };
    let counts = row.score.map_or(["?".into(), "?".into()], |score| {
        [score.correct, score.placed].map(|count| count.to_string())
    });
    let [correct, placed] = counts;
    view! {
        <div dir=is_reversed.then_some("rtl")><Tiles tiles=row.symbols.into_iter().map(tile).collect() /></div>
        <span class="count">{correct} <span class="unseen">" correct,"</span></span>
        <span class="count placed">{placed} <span class="unseen">" in the right spot"</span></span>
    }
}

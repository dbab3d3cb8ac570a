use std::ops::RangeInclusive;

use leptos::prelude::*;
use sameseed_base::{
    drawing::Drawing,
    guess::{Clue, RANGE},
};
use sameseed_games::board::BoardView;

use super::Chips;
use crate::ui::widgets::Picture;

#[component]
pub fn NumberLine(board: Memo<BoardView>) -> impl IntoView {
    let chip = |&(guess, clue): &(i32, Clue)| match clue {
        Clue::Higher => format!("{guess} too low"),
        Clue::Lower => format!("{guess} too high"),
        Clue::Correct => format!("{guess} ✓"),
    };
    let line = move || match board.get() {
        BoardView::NumberLine { possible, clues } => (possible, clues),
        _ => (RANGE, Vec::new()),
    };
    let picture = move || {
        let (possible, clues) = line();
        view! { <Picture drawing=draw(possible, &clues) /> }
    };
    view! {
        {picture}
        <Chips label="Guesses so far" chips=Signal::derive(move || line().1.iter().map(chip).collect::<Vec<_>>()) />
    }
}

fn draw(possible: RangeInclusive<i32>, clues: &[(i32, Clue)]) -> Drawing {
    const STEP: f64 = 3.0;
    const LINE: f64 = 78.0;
    let x = |number: i32| 8.5 + STEP * f64::from(number);
    let (low, high) = possible.into_inner();
    let span = if low == high { low.to_string() } else { format!("{low} to {high}") };

    let mut drawing =
        Drawing::new(320.0, 112.0, format!("A number line from 1 to 100. Still possible: {span}."));
    drawing.label("headline", (160.0, 40.0), span);
    for (class, (from, to)) in [("sunken", RANGE.into_inner()), ("solid", (low, high))] {
        drawing.rectangle(class, (x(from) - STEP / 2.0, LINE - 9.0), (x(to + 1) - x(from), 18.0));
    }
    for number in [1, 25, 50, 75, 100] {
        drawing.line("axis", (x(number), LINE + 10.0), (x(number), LINE + 15.0));
        drawing.label("", (x(number), LINE + 29.0), number.to_string());
    }
    for &(guess, _) in clues {
        drawing.line("ink", (x(guess), LINE - 18.0), (x(guess), LINE - 12.0));
    }
    drawing
}

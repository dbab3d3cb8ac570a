use leptos::prelude::*;

use super::chips;
use crate::{
    engine::games::guess::{Clue, Guess, RANGE},
    ui::widgets::Drawing,
};

pub(super) fn board(game: &Guess) -> AnyView {
    let chip = |(guess, clue)| match clue {
        Clue::Higher => format!("{guess} too low"),
        Clue::Lower => format!("{guess} too high"),
        Clue::Correct => format!("{guess} ✓"),
    };
    view! {
        {number_line(game).view()}
        {chips("Guesses so far", "chips", game.clues().map(chip).collect())}
    }
    .into_any()
}

fn number_line(game: &Guess) -> Drawing {
    const STEP: f64 = 3.0;
    const LINE: f64 = 78.0;
    let x = |number: i32| 8.5 + STEP * f64::from(number);
    let (low, high) = game.possible().into_inner();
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
    for (guess, _) in game.clues() {
        drawing.line("ink", (x(guess), LINE - 18.0), (x(guess), LINE - 12.0));
    }
    drawing
}

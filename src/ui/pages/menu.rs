use leptos::prelude::*;

use super::{classroom, game, labs, stats};
use crate::{
    engine::{
        games::{GameLink, Kind, Puzzle},
        route::Route,
    },
    ui::{
        browser::{address, random_seed},
        widgets::{Button, Card, Page, SeedField, heading, paragraph},
    },
};

const LEAD: &str =
    "Puzzles to share by a number or a word, and intro-to-Java exercises that run exactly as Java would.";

pub(super) fn page() -> AnyView {
    let play = |seed| address::go(&Puzzle::new(Kind::Guess, seed).into());
    let mut games = game::cards();
    games.push(stats::card());
    game::rehearse(Puzzle::new(Kind::Hangman, 0.into()));

    view! {
        <Page title="Same seed, same game" lead=LEAD>
            <section class="panel hero">
                <div class="stack">
                    <h2><a href=Route::Game(GameLink::new(Kind::Guess)).to_string()>"Guess"</a></h2>
                    <p>"Find the number from 1 to 100. Your seed picks it, just as java.util.Random does."</p>
                </div>
                <SeedField seed=None button="Play" on_apply=play>
                    <Button label="New game" on_click=move |()| play(random_seed()) />
                </SeedField>
            </section>
            {shelf("Games", "Every move is saved, and every puzzle has a link.", games)}
            {shelf("Labs", "Console exercises: see what your program should print, and why.", labs::cards())}
            {shelf("Classroom", "Find out why output differs, and grade a class.", classroom::cards())}
            <p class="note colophon">
                "Nothing that you type leaves this device. The words are from "
                <a href="licenses/scowl.txt">"SCOWL"</a>
                ", by Kevin Atkinson and others, filtered with Shutterstock’s LDNOOBW list (CC BY 4.0)."
            </p>
        </Page>
    }
    .into_any()
}

fn shelf(title: &'static str, summary: &'static str, cards: Vec<Card>) -> AnyView {
    view! {
        <section class="shelf">
            {heading(title)}
            {paragraph("note", summary)}
            <ul>{cards.into_iter().map(Card::view).collect::<Vec<_>>()}</ul>
        </section>
    }
    .into_any()
}

use leptos::prelude::*;

use super::{classroom::ClassroomCards, labs::LabCards};
use crate::{
    engine::{
        games::{GameLink, KINDS, Kind, Puzzle, guess::GUESS},
        icon::Icon,
        route::Route,
        seed::Seed,
    },
    ui::{
        browser::{address, random_seed},
        widgets::{Alert, AlertBox, Button, Card, Field, Page, TypedSeed},
    },
};

const LEAD: &str =
    "Puzzles to share by a number or a word, and intro-to-Java exercises that run exactly as Java would.";
const SUNRISE: Icon = Icon {
    tint: "M11 34a13 13 0 0 1 26 0Z",
    ink: "M11 34a13 13 0 0 1 26 0M4 34h40M14 40h20M24 9v6M8 17l4 4m28-4-4 4",
};
const BARS: Icon = Icon { tint: "M19 9h10v32H19Z", ink: "M4 41h40M9 41V26h10m0 15V9h10v32m0-22h10v22" };

#[component]
pub fn MenuPage() -> impl IntoView {
    let card = |&kind: &&'static Kind| {
        view! { <Card title=kind.title summary=kind.summary route=Route::Game(GameLink::new(kind)) icon=kind.icon /> }
    };
    view! {
        <Page title="Same seed, same game" lead=LEAD>
            <GuessPanel />
            <Shelf title="Games" summary="Every move is saved, and every puzzle has a link.">
                <Card title="Daily run" summary="Today’s three puzzles, the same for everyone." route=Route::Daily icon=SUNRISE />
                {KINDS.iter().filter(|&&kind| kind != &GUESS).map(card).collect_view()}
                <Card title="Your record" summary="Wins, streaks, and a file to take them with you." route=Route::Stats icon=BARS />
            </Shelf>
            <Shelf title="Labs" summary="Console exercises: see what your program should print, and why.">
                <LabCards />
            </Shelf>
            <Shelf title="Classroom" summary="Find out why output differs, and grade a class.">
                <ClassroomCards />
            </Shelf>
            <p class="note colophon">
                "Nothing that you type leaves this device. The words are from "
                <a href="licenses/scowl.txt">"SCOWL"</a>
                ", by Kevin Atkinson and others, filtered with Shutterstock’s LDNOOBW list (CC BY 4.0)."
            </p>
        </Page>
    }
}

#[component]
fn GuessPanel() -> impl IntoView {
    let (text, alert) = (RwSignal::new(String::new()), Alert::new());
    let play = |seed| address::go(&Puzzle::new(&GUESS, seed).into());
    let submit = move || _ = alert.report(text.get().parse().map(play));
    view! {
        <section class="panel hero">
            <div class="stack">
                <h2><a href=Route::Game(GameLink::new(&GUESS)).to_string()>{GUESS.title}</a></h2>
                <p>{GUESS.summary}</p>
            </div>
            <div class="seed">
                <div class="row">
                    <Field label="Seed" text button="Play" placeholder=Seed::PLACEHOLDER on_submit=submit />
                    <Button label="New game" on_click=move || play(random_seed()) />
                </div>
                <AlertBox alert />
            </div>
        </section>
    }
}

#[component]
fn Shelf(title: &'static str, summary: &'static str, children: Children) -> impl IntoView {
    view! {
        <section class="shelf">
            <h2>{title}</h2>
            <p class="note">{summary}</p>
            <ul>{children()}</ul>
        </section>
    }
}

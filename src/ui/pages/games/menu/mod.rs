//! The main menu.

mod cards;
mod carry_on;
mod today;

use leptos::prelude::*;
use sameseed_base::{icon::Icon, seed::Seed};
use sameseed_games::{GameLink, GamesRoute, KINDS, Mode, Puzzle, guess::GUESS};

pub use self::cards::{DailyCard, GameCard};
use self::{carry_on::CarryOn, today::Today};
use crate::ui::{
    browser::{address, focus, random_seed},
    pages::catalog::{self, Listed},
    widgets::{Alert, AlertBox, Button, Card, Field, Page, TypedSeed},
};

const LEAD: &str = "Puzzles to share, and intro-to-Java exercises that run exactly as Java would.";
const LABS: &str = "Console exercises: see what your program should print, and why.";
const BARS: Icon = Icon { tint: "M19 9h10v32H19Z", ink: "M4 41h40M9 41V26h10m0 15V9h10v32m0-22h10v22" };

#[component]
pub fn MenuPage() -> impl IntoView {
    let classic = KINDS
        .iter()
        .filter(|&&kind| kind != &GUESS)
        .map(|&kind| view! { <GameCard kind mode=Mode::Classic /> });
    let others = KINDS
        .iter()
        .flat_map(|&kind| kind.modes()[1..].iter().map(move |&mode| view! { <GameCard kind mode /> }));
    view! {
        <Page class="menu" title="Same seed, same game" lead=LEAD>
            <nav class="ways-in" aria-label="For classes">
                <a class="button" href=catalog::ASSIGNMENTS.address>"Students" <small>"check your Java"</small></a>
                <button type="button" on:click=|_| focus::move_to_top_of("#labs")>"Labs" <small>"every exercise"</small></button>
                <a class="button" href=catalog::TEACH.address>"Teachers" <small>"mark a class"</small></a>
            </nav>
            <div class="columns">
                <Today />
                <GuessPanel />
            </div>
            <CarryOn />
            <Shelf id="games" title="Games" summary="Every move is saved, and every puzzle has a link.">
                {classic.collect_view()}
                <Card title="Your record" summary="Wins, streaks, and a file to take them with you." href=GamesRoute::Stats.to_string() icon=BARS />
            </Shelf>
            <Shelf id="modes" title="Other ways to play" summary="Against a secret that dodges, or with the coach guessing yours.">
                {others.collect_view()}
            </Shelf>
            <Shelf id="labs" title="Labs" summary=LABS>
                <Cards pages=catalog::LABS />
            </Shelf>
            <Shelf id="classroom" title="Classroom" summary="Run a program, find the line that is wrong, and mark a class.">
                <Cards pages=catalog::CLASSROOM />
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
pub fn LabsPage() -> impl IntoView {
    view! {
        <Page title="Labs" lead=LABS>
            <div class="shelf"><ul><Cards pages=catalog::LABS /></ul></div>
        </Page>
    }
}

#[component]
fn GuessPanel() -> impl IntoView {
    let (text, alert) = (RwSignal::new(String::new()), Alert::new());
    let play = |seed| address::go(&GamesRoute::from(Puzzle::new(&GUESS, seed)));
    let submit = move || _ = alert.report(text.get().parse().map(play));
    view! {
        <section class="panel hero">
            <div class="stack">
                <h2><a href=GamesRoute::Game(GameLink::new(&GUESS)).to_string()>{GUESS.title}</a></h2>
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
fn Cards(pages: &'static [Listed]) -> impl IntoView {
    pages
        .iter()
        .map(|&Listed { address, title, summary, icon }| view! { <Card title summary href=address icon /> })
        .collect_view()
}

#[component]
fn Shelf(id: &'static str, title: &'static str, summary: &'static str, children: Children) -> impl IntoView {
    view! {
        <section class="shelf" id=id tabindex="-1">
            <h2>{title}</h2>
            <p class="note">{summary}</p>
            <ul>{children()}</ul>
        </section>
    }
}

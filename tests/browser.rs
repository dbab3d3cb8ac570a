//! The engine as wasm, and the real components, in a headless browser.
#![cfg(target_arch = "wasm32")]

#[path = "support/answers.rs"]
mod answers;
#[path = "support/pinned.rs"]
mod pinned;

use std::any::Any;

use leptos::{prelude::*, task::tick};
use sameseed::ui::{
    App,
    browser::{address, frames},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Event, HtmlElement, HtmlInputElement};

wasm_bindgen_test_configure!(run_in_browser);

/// The app, mounted for as long as this lives.
struct Screen {
    _mounted: Box<dyn Any>,
}

impl Screen {
    async fn open(address: &str) -> Self {
        address::replace(&address.parse().unwrap());
        let screen = Self { _mounted: Box::new(leptos::mount::mount_to(document().body().unwrap(), App)) };
        tick().await;
        screen
    }

    fn find(&self, selector: &str) -> HtmlElement {
        document()
            .query_selector(selector)
            .unwrap()
            .unwrap_or_else(|| panic!("no {selector}"))
            .unchecked_into()
    }

    fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    fn feedback(&self) -> String {
        self.text("[aria-label=Feedback]")
    }

    async fn click(&self, selector: &str) {
        self.find(selector).click();
        tick().await;
    }

    async fn guess(&self, text: &str) {
        let field: HtmlInputElement = self.find(".table-top input").unchecked_into();
        field.set_value(text);
        field.dispatch_event(&Event::new("input").unwrap()).unwrap();
        self.click(".table-top [type=submit]").await;
    }
}

#[wasm_bindgen_test]
fn wasm_gives_the_answers_recorded_from_a_jdk() {
    assert!(answers::check(answers::RECORDED) > 40);
}

#[wasm_bindgen_test]
fn a_seed_keeps_its_puzzle() {
    pinned::check();
}

#[wasm_bindgen_test]
async fn guess_is_played_to_its_end_and_resumed() {
    let screen = Screen::open("#/guess?seed=0").await;
    screen.guess("50").await;
    assert_eq!(screen.feedback(), "Guess a higher number");
    screen.guess("fifty").await;
    assert!(screen.text("[role=alert]").starts_with("“fifty” is not a number"));
    screen.click(".actions button").await;
    assert!(screen.feedback().starts_with("Try 75."));
    screen.guess("61").await;
    assert_eq!(screen.feedback(), "GOT IT IN 2 GUESSES!! The number was 61.");
    drop(screen);

    let screen = Screen::open("#/guess?seed=0").await;
    assert!(screen.feedback().starts_with("GOT IT IN 2 GUESSES!!"));
    frames::painted().await;
    tick().await;
    assert!(screen.text(".review").contains("75"));
}

#[wasm_bindgen_test]
async fn hangman_is_played_on_its_keys() {
    let screen = Screen::open("#/hangman?seed=3").await;
    screen.click(".letters :nth-child(15)").await;
    assert_eq!(screen.text(".phrase"), "--O-----O-");
    screen.click(".letters :nth-child(26)").await;
    assert_eq!(screen.feedback(), "No Z in the word.");
    assert!(screen.text(".progress").starts_with("5 misses left"));
}

#[wasm_bindgen_test]
async fn scramble_tiles_are_laid_and_taken_back() {
    let screen = Screen::open("#/scramble?seed=3").await;
    assert_eq!(screen.text(".rack"), "TIHHGE");
    for tile in [4, 6, 1, 1, 2] {
        screen.click(&format!(".rack :nth-child({tile})")).await;
    }
    assert_eq!(screen.text(".phrase"), "HEI---");
    screen.guess("height").await;
    assert!(screen.feedback().starts_with("You got it!"));
}

#[wasm_bindgen_test]
async fn the_console_shows_the_assignments_example() {
    let screen = Screen::open("#/lab/guess?in=1&in=50&in=75&in=87&in=81&in=84&in=85&in=86").await;
    assert_eq!(screen.text("[role=log]"), include_str!("fixtures/guess-seed-1.txt"));
}

use leptos::prelude::*;
use sameseed_base::{date::Date, text::counted};
use sameseed_games::{
    GamesRoute, Outcome, Puzzle, Unit,
    record::{self, Record},
};

use super::super::{record_reader::use_record, word_lists};
use crate::ui::browser::{clock, frames, storage::BrowserStore};

/// Today's run: not begun, under way or its result, with the streak.
#[component]
pub fn Today() -> impl IntoView {
    let today = clock::use_today();
    let (standing, _) = use_record(move || standing(today.get()));

    view! {
        <section class="panel today" aria-label="Today">
            <h2><a href=GamesRoute::Daily.to_string()>"Daily run"</a></h2>
            <p class="note">{move || format!("{}: Hangman, Scramble and Mastermind, the same for everyone.", today.get())}</p>
            <p class="today-standing">{move || standing.get()}</p>
        </section>
    }
}

async fn standing(today: Date) -> String {
    let puzzle = Puzzle::daily(today);
    let record = Record::load(&BrowserStore, frames::pauses()).await.ok();
    let result = record.as_ref().and_then(|record| record.result_of(&puzzle));
    let state = match result.map(|result| result.outcome) {
        Some(Outcome::Won { score }) => format!("Won, with {}", Unit::Lives.score(score)),
        Some(Outcome::Lost) => "Lost today".into(),
        None => progress(&puzzle).await.unwrap_or_else(|| "Not begun".into()),
    };
    let streak = record.map_or(0, |record| record.daily_stats(today).streak);
    format!("{state}. Streak: {}.", counted(streak, "day", "days"))
}

/// How an unfinished run stands, or `None` if it has no moves.
async fn progress(puzzle: &Puzzle) -> Option<String> {
    if !record::is_saved(&BrowserStore, puzzle) {
        return None;
    }
    if word_lists::load().await.is_err() {
        return Some("Under way".into());
    }
    let play = record::resume(&BrowserStore, puzzle).ok().filter(|play| play.moves().next().is_some())?;
    Some(format!("Under way, with {}", Unit::Lives.score(play.left().unwrap_or_default())))
}

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_games::{GamesRoute, Play, Puzzle, record};

use super::super::{record_reader::use_record, word_lists};
use crate::ui::browser::{clock, frames, storage::BrowserStore, taps};

/// A link to each unfinished game.
#[component]
pub fn CarryOn() -> impl IntoView {
    let (games, changed) = use_record(|| async {
        let load_words = async || word_lists::load().await.is_ok();
        let plays = record::unfinished(&BrowserStore, frames::pauses(), load_words).await.unwrap_or_default();
        plays.iter().map(|play| (play.puzzle().clone(), progress(play))).collect::<Vec<_>>()
    });

    let item = move |(puzzle, progress): (Puzzle, String)| {
        let name = match (puzzle.day(), &puzzle.settings.own) {
            (Some(day), _) => format!("Run of {day}"),
            (None, Some(_)) => match puzzle.place_in_list() {
                Some(place) => format!("{}, own list, {place}", puzzle.title()),
                None => format!("{}, own secret", puzzle.title()),
            },
            (None, None) => format!("{} {}", puzzle.title(), puzzle.seed),
        };
        let (href, label) = (GamesRoute::from(puzzle.clone()).to_string(), format!("Forget {name}"));
        let forget = move |_| {
            // The next game moves into this one's place.
            taps::ignore_repeat();
            _ = record::forget(&BrowserStore, &puzzle, clock::now());
            changed.notify();
        };
        view! {
            <li>
                <a href=href>{name} <small>{progress}</small></a>
                <button type="button" aria-label=label on:click=forget>"×"</button>
            </li>
        }
    };
    view! {
        <ShowLet some=move || games.get().filter(|games| !games.is_empty()) let:games>
            <section class="shelf carry-on" aria-label="Carry on">
                <h2>"Carry on"</h2>
                <ul>{games.into_iter().map(item).collect_view()}</ul>
            </section>
        </ShowLet>
    }
}

fn progress(play: &Play) -> String {
    let left = play.left().map(|left| format!(", {} left", play.puzzle().kind.unit.count(left)));
    counted(play.moves().count(), "move", "moves") + &left.unwrap_or_default()
}

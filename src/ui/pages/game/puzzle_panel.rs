//! The seed, the link and the settings.

use leptos::prelude::*;

use super::own_form;
use crate::{
    engine::games::{Puzzle, Setting},
    ui::{
        browser::address,
        widgets::{Choice, CopyButton, SeedField, group, heading, paragraph},
    },
};

pub(super) fn view(puzzle: Puzzle) -> AnyView {
    let own = puzzle.settings.own.as_ref().map(|own| match own.entries().len() {
        1 => "Someone chose this secret for you.".into(),
        count => format!("This secret is one of a list of {count}. Play again goes on to the next."),
    });
    // The others say where a secret comes from, and an own secret has settled that.
    let applies = |setting: &&Setting| **setting == Setting::Misses || own.is_none();
    let settings: Vec<_> =
        puzzle.kind.settings().iter().filter(applies).map(|&setting| choice(&puzzle, setting)).collect();
    let own_form = puzzle.kind.takes_own_secrets().then(|| own_form::view(puzzle.clone()));
    let seed = Some(puzzle.seed.clone());
    let reseed = move |seed| address::go(&Puzzle { seed, ..puzzle.clone() }.into());

    view! {
        <section class="panel">
            {heading("This puzzle")}
            <SeedField seed on_apply=reseed>
                <CopyButton label="Copy link" text=|()| address::current_link() />
            </SeedField>
            {paragraph("note", own.as_deref().unwrap_or("The same seed gives everyone the same puzzle."))}
            {(!settings.is_empty()).then(|| group("row settings", settings))}
            {own_form}
        </section>
    }
    .into_any()
}

fn choice(puzzle: &Puzzle, setting: Setting) -> AnyView {
    let legend = match setting {
        Setting::Level => "Words",
        Setting::Misses => "Misses",
        Setting::Places => "Places",
        Setting::Digits => "Highest digit",
        Setting::Repeats => "Repeats",
    };
    let chosen = puzzle.settings.chosen(setting);
    let puzzle = puzzle.clone();
    let choose = move |option| address::go(&puzzle.with_setting(setting, option).into());
    view! { <Choice legend options=setting.options() chosen on_choose=choose /> }.into_any()
}

//! The page that all games share.

mod boards;
mod catalogue;
mod coach;
mod narration;
mod own_form;
mod puzzle_panel;
mod rehearsal;
mod result_panel;
mod sitting;
mod table_top;
mod typing;

use leptos::prelude::*;

pub(super) use self::{catalogue::cards, rehearsal::rehearse};
use self::{coach::Coach, sitting::Sitting};
use crate::{
    engine::games::{Move, Puzzle, Stage},
    ui::{
        browser::{
            address, focus, random_seed,
            storage::{self, BrowserStore},
            worker::Worker,
        },
        widgets::{Button, Page, later, live, paragraph},
    },
};

pub(super) fn page(puzzle: Puzzle) -> AnyView {
    address::replace(&puzzle.clone().into());
    let sitting = Sitting::open(&BrowserStore, &puzzle);
    let Sitting { play, is_over, .. } = sitting;
    let coach = Coach::new(
        play,
        play.read_untracked().stages().iter().any(Stage::has_slow_coach).then(Worker::spawn),
    );
    let field = NodeRef::new();
    typing::listen(sitting, field);
    storage::on_change_elsewhere(Box::new(move || sitting.follow_other_tab()));
    narration::follow(play);
    rehearse(puzzle.clone());

    let hint = move |()| {
        if let (Ok(()), Some(feedback)) = (sitting.make(Move::Hint), focus::find(".feedback")) {
            focus::keep_in_view(feedback.into());
        }
    };
    let play_again = move |()| address::go(&sitting.puzzle().next(random_seed()).into());
    let title = if puzzle.day().is_some() { "Daily run" } else { puzzle.kind.title() };
    let unsaved =
        live(move || sitting.unsaved.get().map(|why| paragraph("notice", &why.to_string())).into_any());
    let result = live(move || {
        is_over.get().then(|| later(Box::new(move || result_panel::view(play, coach)))).into_any()
    });

    view! {
        <Page title lead=catalogue::rules(&puzzle)>
            <div class="columns game">
                <div class="stack">
                    {table_top::view(sitting, coach, field)}
                    <div class=move || if is_over.get() { "actions over" } else { "actions" }>
                        <Button label="Hint" disabled=is_over on_click=hint />
                        <Button label="Give up" disabled=is_over on_click=move |()| _ = sitting.make(Move::GiveUp) />
                        <Button label="Play again" class="next" on_click=play_again />
                        <Button label="Restart this seed" on_click=move |()| sitting.restart() />
                    </div>
                    {unsaved}
                </div>
                <div class="stack">
                    {result}
                    {puzzle_panel::view(puzzle)}
                </div>
            </div>
        </Page>
    }
    .into_any()
}

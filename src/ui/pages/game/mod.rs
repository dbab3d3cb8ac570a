//! The page that all games share.

mod boards;
mod catalogue;
mod coach;
mod own_form;
mod puzzle_panel;
mod result_panel;
mod sitting;
mod typing;

use leptos::{html::P, prelude::*};

pub(super) use self::catalogue::cards;
use self::{coach::Coach, sitting::Sitting};
use crate::{
    engine::games::{Kind, Move, Outcome, Play, Puzzle},
    ui::{
        browser::{address, random_seed},
        widgets::{Button, Field, Keyboard, Page},
    },
};

pub(super) fn page(puzzle: Puzzle) -> AnyView {
    address::replace(&puzzle.clone().into());
    let sitting = Sitting::open(&puzzle);
    let coach = Coach::watch(sitting.play);
    let is_over = Memo::new(move |_| sitting.play.with(|play| play.outcome().is_some()));
    let play_again = move |()| address::go(&sitting.puzzle().next(random_seed()).into());
    let title = if puzzle.day().is_some() { "Daily run" } else { puzzle.kind.title() };

    view! {
        <Page title lead=catalogue::rules(&puzzle)>
            <div class="columns game">
                <div class="stack">
                    {table_top(sitting, coach, is_over)}
                    <div class=move || if is_over.get() { "actions over" } else { "actions" }>
                        <Button label="Hint" disabled=is_over on_click=move |()| _ = sitting.make(Move::Hint) />
                        <Button label="Give up" disabled=is_over on_click=move |()| _ = sitting.make(Move::GiveUp) />
                        <Button label="Play again" class="next" on_click=play_again />
                        <Button label="Restart this seed" on_click=move |()| sitting.restart() />
                    </div>
                    {move || sitting.unsaved.get().map(|why| view! { <p class="notice">{why.to_string()}</p> })}
                </div>
                <div class="stack">
                    {move || is_over.get().then(|| untrack(|| result_panel::view(sitting.play, coach)))}
                    {puzzle_panel::view(puzzle)}
                </div>
            </div>
        </Page>
    }
    .into_any()
}

/// The board, the feedback, and the ways to make a guess.
fn table_top(sitting: Sitting, coach: Coach, is_over: Memo<bool>) -> AnyView {
    let Sitting { play, draft, alert, .. } = sitting;
    let (field, feedback) = (NodeRef::new(), NodeRef::<P>::new());
    typing::listen(sitting, field);
    // At the end, this also puts a phone's keyboard away.
    Effect::new(move |was_over: Option<bool>| {
        if let (Some(false), true, Some(feedback)) = (was_over, is_over.get(), feedback.get_untracked()) {
            _ = feedback.focus();
        }
        is_over.get()
    });
    let keyboard = Signal::derive(move || match play.with(|play| play.stage().kind()) {
        Kind::Guess | Kind::Mastermind => Keyboard::Digits,
        _ => Keyboard::Text,
    });
    let stage = Memo::new(move |_| (!is_over.get()).then(|| play.read().stage_index()));
    let keys = move || stage.get().map(|_| boards::keys(sitting));
    let message = move || {
        play.with(|play| match play.feedback() {
            _ if play.awaits_hint() => coach.hint.get().unwrap_or_else(|| "Thinking…".into()),
            "" => catalogue::invitation(play.stage()).into(),
            feedback => feedback.into(),
        })
    };

    view! {
        <section class=move || play.with(mood)>
            {move || play.with(boards::progress)}
            {move || play.with(|play| boards::board(play, sitting))}
            <p class="feedback" role="status" aria-label="Feedback" tabindex="-1" node_ref=feedback>{message}</p>
            {keys}
            <Field
                label="Your guess"
                class="primary"
                button="Guess"
                text=draft
                keyboard
                node_ref=field
                on_submit=move |()| sitting.submit_draft()
            />
            {alert.view()}
        </section>
    }
    .into_any()
}

fn mood(play: &Play) -> &'static str {
    match play.outcome() {
        None => "panel table-top",
        Some(Outcome::Lost) => "panel table-top lost",
        Some(_) => "panel table-top won",
    }
}

//! The answer to the last move, or the hint.

use leptos::{html::P, prelude::*};
use sameseed_games::{AskHint, Move};

use super::GameState;
use crate::ui::browser::{focus, worker::use_job};

#[component]
pub fn Feedback() -> impl IntoView {
    let state @ GameState { play, shows_ending, is_asking, .. } = expect_context();
    let question = Memo::new(move |_| match is_asking.get() {
        true => Some(AskHint::ahead_of(&play.read())),
        false => play.with(|play| play.awaits_hint().then(|| AskHint::from(play))),
    });
    let hint = use_job(move || question.get());
    Effect::new(move || match hint.output().filter(|_| is_asking.get_untracked()) {
        Some(Ok(_)) => _ = state.make(Move::Hint),
        Some(Err(failure)) => {
            is_asking.set(false);
            state.alert.show(format!("{failure} The hint cost nothing."));
        }
        None => {}
    });
    let message = move || match (question.read().is_some(), play.read().feedback()) {
        (true, _) => hint
            .output()
            .map_or("Thinking…".into(), |hint| hint.unwrap_or_else(|failure| failure.to_string())),
        (false, "") => play.read().stage().game.invitation(),
        (false, feedback) => feedback.into(),
    };

    // A new stage replaces the keys, so the focus may be lost. At the end, moving it also closes a phone's keyboard.
    let feedback = NodeRef::<P>::new();
    let stage = Memo::new(move |_| (!shows_ending.get()).then(|| play.read().stage_index()));
    let refocus = move |is_over: bool| {
        if focus::find(".seed :focus, :focus[type=radio]").is_none()
            && (is_over || focus::find(".entry :focus").is_none())
        {
            feedback.try_get_untracked().flatten().map(|feedback| feedback.focus());
        }
    };
    Effect::watch(
        move || stage.get(),
        move |&stage, _, _| request_animation_frame(move || refocus(stage.is_none())),
        false,
    );

    view! {
        <p class="feedback" class:long=move || { message().len() > 70 } role="status" aria-label="Feedback" tabindex="-1" node_ref=feedback>
            // A new element for each move, or a screen reader would pass over a clue that is the same as the last.
            <For each=move || [play.read().moves().count()] key=|&count| count let:_count>
                <span>{message}</span>
            </For>
        </p>
    }
}

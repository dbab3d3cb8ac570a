//! The board, the feedback, and the ways to make a guess.

use leptos::{html::P, prelude::*};

use super::{GameState, boards::Board, keys::GameKeys, typing};
use crate::{
    engine::games::{AskHint, Outcome, Refusal, board::KeyPurpose},
    ui::{
        browser::{focus, worker::use_job},
        widgets::{AlertBox, Field, InputMode},
    },
};

#[component]
pub fn PlayArea() -> impl IntoView {
    let state @ GameState { play, keys, is_over, draft, alert, .. } = expect_context();
    let field = NodeRef::new();
    typing::listen(state, field);

    let input_mode = Signal::derive(move || match keys.read().purpose {
        KeyPurpose::Number | KeyPurpose::Pegs(_) => InputMode::Digits,
        KeyPurpose::Letters | KeyPurpose::Notes | KeyPurpose::Tiles => InputMode::Text,
    });
    let submit = move || {
        let made = state.submit_draft();
        let Some(field) = field.get() else { return };
        // These are beyond mending, so the next guess is typed over them.
        if matches!(made, Err(Refusal::Repeated(_) | Refusal::OutOfRange(_))) {
            _ = field.set_selection_range(0, u32::MAX);
        }
        // Each guess adds to the board, which would push the field off a phone's screen.
        focus::keep_in_view(field.into());
    };
    let class = move || match play.read().outcome() {
        None => "panel play-area",
        Some(Outcome::Lost) => "panel play-area lost",
        Some(Outcome::Won { .. }) => "panel play-area won",
    };

    view! {
        <section class=class>
            <Progress />
            <Board />
            <Feedback />
            <Show when=move || !is_over.get()><GameKeys /></Show>
            <Field label="Your guess" class="primary" button="Guess" text=draft input_mode node_ref=field on_submit=submit />
            <AlertBox alert />
        </section>
    }
}

/// Which stage this is, and how much of the limit is left.
#[component]
fn Progress() -> impl IntoView {
    let GameState { play, .. } = expect_context();
    let stage = move || {
        let play = play.read();
        let count = play.stages().len();
        (count > 1).then(|| format!("{} of {count}: {}", play.stage_index() + 1, play.stage().kind.title))
    };
    view! {
        <ShowLet some=move || play.with(|play| Some((play.left()?, play.spent(), play.puzzle().kind.unit))) let((left, spent, unit))>
            <div class="progress">
                {stage().map(|stage| view! { <h2>{stage}</h2> })}
                <p aria-live="polite">{unit.count(left) + " left"}</p>
                <p class="pips" aria-hidden="true">{"●".repeat(left) + &"○".repeat(spent)}</p>
            </div>
        </ShowLet>
    }
}

#[component]
fn Feedback() -> impl IntoView {
    let GameState { play, is_over, .. } = expect_context();
    let question = Memo::new(move |_| play.with(|play| play.awaits_hint().then(|| AskHint::from(play))));
    let hint = use_job(move || question.get());
    let message = move || match (question.read().is_some(), play.read().feedback()) {
        (true, _) => hint
            .output()
            .map_or("Thinking…".into(), |hint| hint.unwrap_or_else(|failure| failure.to_string())),
        (false, "") => play.read().stage().game.invitation().into(),
        (false, feedback) => feedback.into(),
    };

    // A stage takes its keys with it, and perhaps the focus. At the end, this also puts a phone's keyboard away.
    let feedback = NodeRef::<P>::new();
    let stage = Memo::new(move |_| (!is_over.get()).then(|| play.read().stage_index()));
    let refocus = move |is_over: bool| {
        if focus::find(".seed :focus").is_none() && (is_over || !focus::is_in_page()) {
            feedback.try_get_untracked().flatten().map(|feedback| feedback.focus());
        }
    };
    Effect::watch(
        move || stage.get(),
        move |&stage, _, _| request_animation_frame(move || refocus(stage.is_none())),
        false,
    );

    view! {
        <p class="feedback" role="status" aria-label="Feedback" tabindex="-1" node_ref=feedback>
            // A new element for each move, or a screen reader would pass over a clue that is the same as the last.
            <For each=move || [play.read().moves().count()] key=|&count| count let:_count>
                <span>{message}</span>
            </For>
        </p>
    }
}

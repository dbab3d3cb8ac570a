//! The board, the feedback, and the ways to make a guess.

use leptos::{
    html::{Input, P},
    prelude::*,
};

use super::{Coach, Sitting, boards, catalogue};
use crate::{
    engine::games::{Kind, Outcome, Play, Refusal},
    ui::{
        browser::{focus, frames},
        widgets::{Field, Keyboard, live, on_change, span},
    },
};

pub(super) fn view(sitting: Sitting, coach: Coach, field: NodeRef<Input>) -> AnyView {
    let Sitting { play, is_over, draft, alert, .. } = sitting;
    let feedback = NodeRef::<P>::new();
    let stage = Memo::new(move |_| (!is_over.get()).then(|| play.read().stage_index()));
    // A stage takes its keys with it, and perhaps the focus. At the end, this also puts a phone's keyboard away.
    on_change(stage, move || {
        let Some(feedback) = feedback.get() else { return };
        let is_over = is_over.get();
        frames::before_paint(Box::new(move || {
            if is_over || !focus::is_in_page() {
                _ = feedback.focus();
            }
        }));
    });
    let keyboard = Signal::derive(move || match play.with(|play| play.stage().kind()) {
        Kind::Guess | Kind::Mastermind => Keyboard::Digits,
        _ => Keyboard::Text,
    });
    let hint = coach.hint();
    let message = move |play: &Play| match play.feedback() {
        _ if play.awaits_hint() => match hint.get() {
            Some(hint) => hint.unwrap_or_else(|failure| failure.to_string()),
            None => "Thinking…".into(),
        },
        "" => catalogue::invitation(play.stage()).into(),
        feedback => feedback.into(),
    };
    let submit = move |()| {
        let made = sitting.submit_draft();
        let Some(field) = field.get_untracked() else { return };
        // These are beyond mending, so the next guess is typed over them.
        if matches!(made, Err(Refusal::Repeated(_) | Refusal::OutOfRange(_))) {
            _ = field.set_selection_range(0, u32::MAX);
        }
        // Each guess adds to the board, which would push the field off a phone's screen.
        focus::keep_in_view(field.into());
    };
    // Built afresh for each move, or a screen reader would pass over a clue that is the same as the last.
    let move_count = Memo::new(move |_| play.read().moves().count());
    let answer = live(move || {
        _ = move_count.get();
        live(move || span("", &play.with(message)))
    });

    view! {
        <section class=move || play.with(mood)>
            {live(move || play.with(boards::progress).into_any())}
            {live(move || play.with(|play| boards::board(play, sitting)))}
            <p class="feedback" role="status" aria-label="Feedback" tabindex="-1" node_ref=feedback>
                {answer}
            </p>
            {live(move || stage.get().map(|_| boards::keys(sitting)).into_any())}
            <Field label="Your guess" class="primary" button="Guess" text=draft keyboard node_ref=field on_submit=submit />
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

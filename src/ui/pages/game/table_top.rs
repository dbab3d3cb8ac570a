//! The board, the feedback, and the ways to make a guess.

use leptos::{
    html::{Input, P},
    prelude::*,
};
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{Coach, Sitting, boards, catalogue};
use crate::{
    engine::games::{Kind, Outcome, Play},
    ui::{
        browser::frames,
        widgets::{Field, Keyboard, live},
    },
};

pub(super) fn view(sitting: Sitting, coach: Coach, field: NodeRef<Input>) -> AnyView {
    let Sitting { play, is_over, draft, alert, .. } = sitting;
    let feedback = NodeRef::<P>::new();
    // At the end, this also puts a phone's keyboard away.
    Effect::new(move |was_over: Option<bool>| {
        if let (Some(false), true, Some(feedback)) = (was_over, is_over.get(), feedback.get_untracked()) {
            frames::before_paint(Box::new(move || _ = feedback.focus()));
        }
        is_over.get()
    });
    let keyboard = Signal::derive(move || match play.with(|play| play.stage().kind()) {
        Kind::Guess | Kind::Mastermind => Keyboard::Digits,
        _ => Keyboard::Text,
    });
    let stage = Memo::new(move |_| (!is_over.get()).then(|| play.read().stage_index()));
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
        sitting.submit_draft();
        keep_in_view(field);
    };

    view! {
        <section class=move || play.with(mood)>
            {live(move || play.with(boards::progress).into_any())}
            {live(move || play.with(|play| boards::board(play, sitting)))}
            <p class="feedback" role="status" aria-label="Feedback" tabindex="-1" node_ref=feedback>
                {move || play.with(message)}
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

/// Each guess adds to the board, which would push the field and its button off a phone's screen.
fn keep_in_view(field: NodeRef<Input>) {
    let Some(field) = field.get_untracked() else { return };
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    frames::before_paint(Box::new(move || field.scroll_into_view_with_scroll_into_view_options(&options)));
}

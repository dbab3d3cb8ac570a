//! Follows the typing: makes the draft's assignment, and shows its checks and what they leave untested.

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::draft::{Draft, MadeAssignment, Mutant, Review, ReviewDraft};

use super::{checks::Checks, form::Form};
use crate::ui::{browser::worker, widgets::Prose};

/// How long typing must pause before the checks are made, in milliseconds.
const PAUSE: u32 = 400;
const NOTHING_YET: &str = "Paste a solution, and its checks show here.";

#[derive(Clone, Copy)]
pub struct Reviewing {
    /// What was last made from the draft, or why nothing could be. It stays in place while a newer one is being made.
    latest: RwSignal<Option<Result<MadeAssignment, String>>>,
    review: RwSignal<Option<Review>>,
}

impl Reviewing {
    pub fn follow(form: Form) -> Self {
        let reviewing @ Self { latest, review } =
            Self { latest: RwSignal::default(), review: RwSignal::default() };
        // These fields do not affect the checks or the warnings, so typing in them does not restart the review.
        let tested = Memo::new(move |_| Draft {
            title: String::new(),
            task: String::new(),
            help: String::new(),
            ..form.draft()
        });
        worker::on_pause(PAUSE, move |turn| {
            // Read the memo so that this closure runs again when it changes.
            tested.with(|_| ());
            review.set(None);
            async move {
                let job = untrack(|| form.job());
                let draft = job.draft.clone();
                let is_blank = [&draft.reference, &draft.starter, &draft.tests]
                    .iter()
                    .all(|text| text.trim().is_empty());
                latest.set(if is_blank { None } else { turn.run(job).await?.ok() });
                let assignment = latest.get_untracked()?.ok()?.assignment;
                review.set(turn.run(ReviewDraft { draft, assignment }).await?.ok()?);
                Some(())
            }
        });
        reviewing
    }

    pub fn made(self) -> Signal<Option<MadeAssignment>> {
        Signal::derive(move || self.latest.get()?.ok())
    }
}

#[component]
pub fn CheckReview(reviewing: Reviewing) -> impl IntoView {
    let (Reviewing { latest, review }, made) = (reviewing, reviewing.made());
    let warnings = move || {
        made.get()
            .into_iter()
            .flat_map(|made| made.warnings)
            .map(|text| view! { <Prose class="notice" text /> })
            .collect_view()
    };
    view! {
        <h2 id="own-cases" tabindex="-1">"The checks"</h2>
        <p class="note" hidden=move || latest.read().is_some()>{NOTHING_YET}</p>
        <ShowLet some=move || latest.get()?.err() let:text><Prose class="notice" text /></ShowLet>
        <p class="totals">{move || made.get().map(|made| made.marks)}</p>
        {warnings}
        <Checks made />
        <Show when=move || made.read().is_some()>
            <h2>"How well they test it"</h2>
            <p class="note" hidden=move || review.read().is_some()>"Trying your checks on copies of your solution with small mistakes…"</p>
            <ShowLet some=review let:review><ReviewResults review /></ShowLet>
        </Show>
    }
}

#[component]
fn ReviewResults(review: Review) -> impl IntoView {
    let Review { unreached, mutants_tried, uncaught } = review;
    let reach = match unreached.len() {
        0 => "The checks run every line of your solution.",
        1 => "No check runs this line of your solution. Add an input or a call that does.",
        _ => "No check runs these lines of your solution. Add inputs or calls that do.",
    };
    let catch = format!(
        "The checks catch {} of the {} that we put into your solution.{}",
        mutants_tried - uncaught.len(),
        counted(mutants_tried, "small mistake", "small mistakes"),
        if uncaught.is_empty() {
            ""
        } else {
            " These would still get full marks. Add a check for any that matters:"
        }
    );
    let line = |(name, code)| view! { <li><small>{name}</small><code>{code}</code></li> };
    let mutant = |Mutant { line_name, parts: [start, old, new, end] }| {
        view! { <li><small>{line_name}</small><code>{start}<del>{old}</del><ins>{new}</ins>{end}</code></li> }
    };
    view! {
        <p>{reach}</p>
        <ul class="code-lines">{unreached.into_iter().map(line).collect_view()}</ul>
        <p hidden=mutants_tried == 0>{catch}</p>
        <ul class="code-lines">{uncaught.into_iter().map(mutant).collect_view()}</ul>
    }
}

//! After the game: the result to share, and the coach's review.

use leptos::prelude::*;

use super::Coach;
use crate::{
    engine::{
        games::{Kind, Move, Play, Review, Step, result_text},
        labs::{Lab, LabLink},
        route::Route,
        text::grouped,
    },
    ui::{
        browser::address,
        widgets::{CopyButton, heading, link, live, paragraph, table},
    },
};

pub(super) fn view(play: RwSignal<Play>, coach: Coach) -> AnyView {
    let to_share = move |()| format!("{}\n{}", result_text(&play.read_untracked()), address::current_link());
    let reviews = coach.reviews();
    let reviews = live(move || match reviews.get() {
        None => paragraph("note", "Thinking…"),
        Some(Err(failure)) => paragraph("notice", &failure.to_string()),
        Some(Ok(reviews)) => {
            let play = play.read_untracked();
            let titles =
                play.stages().iter().map(|stage| (play.stages().len() > 1).then(|| stage.kind().title()));
            titles
                .zip(reviews)
                .map(|(title, review)| review_view(title, review))
                .collect::<Vec<_>>()
                .into_any()
        }
    });

    view! {
        <section class="panel">
            {heading("Review")}
            {reviews}
            {live(move || paragraph("result", &play.with(result_text)))}
            <div class="row">
                <CopyButton label="Copy result" text=to_share />
                {link("button", Route::Stats.to_string(), "Your record")}
                {live(move || play.with(console_link).into_any())}
            </div>
        </section>
    }
    .into_any()
}

fn review_view(title: Option<&'static str>, review: Review) -> AnyView {
    let has_costs = review.steps.iter().any(|step| step.cost.is_some());
    let headings = &["Move", "Possible", "Best move", "Cost"][..3 + usize::from(has_costs)];
    let row = |step: Step| {
        let cells = [step.played, grouped(step.possible), step.better.unwrap_or_else(|| "✓ yours".into())];
        cells.into_iter().chain(step.cost).map(IntoAny::into_any).collect()
    };
    let rows: Vec<_> = review.steps.into_iter().map(row).collect();
    view! {
        {title.map(|title| view! { <h3>{title}</h3> }.into_any())}
        {paragraph("", &review.summary)}
        {(!rows.is_empty()).then(|| table("review", headings, rows))}
    }
    .into_any()
}

fn console_link(play: &Play) -> Option<AnyView> {
    let puzzle = Some(play.puzzle()).filter(|puzzle| puzzle.kind == Kind::Guess)?;
    let mut lines = vec![puzzle.seed.value().to_string()];
    lines.extend(play.moves().filter(|step| matches!(step, Move::Guess(_))).map(|step| step.text().into()));
    let address = Route::Lab(LabLink::new(Lab::Guess, lines)).to_string();
    Some(link("button", address, "See this run as a console"))
}

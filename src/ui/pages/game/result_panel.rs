//! After the game: the result to share, and the coach's review.

use leptos::{either::EitherOf3, prelude::*};

use super::GameState;
use crate::{
    engine::{
        games::{AskReview, Move, Play, Review, ReviewedMove, guess::GUESS, result_text},
        labs::{Lab, LabLink},
        route::Route,
        text::grouped,
    },
    ui::{
        browser::{address, worker::use_job},
        widgets::CopyButton,
    },
};

#[component]
pub fn ResultPanel() -> impl IntoView {
    let GameState { play, puzzle, .. } = expect_context();
    let question = Memo::new(move |_| play.with(|play| AskReview::from(play)));
    let reviews = use_job(move || Some(question.get()));
    let stage_review = move |(stage, review): (usize, Review)| {
        let title =
            play.with(|play| Some(play.stages().get(stage)?.kind.title).filter(|_| play.stages().len() > 1));
        view! { <StageReview title review /> }
    };
    let result = move || play.with(result_text);

    view! {
        <section class="panel">
            <h2>"Review"</h2>
            {move || match reviews.output() {
                None => EitherOf3::A(view! { <p class="note">"Thinking…"</p> }),
                Some(Err(failure)) => EitherOf3::B(view! { <p class="notice">{failure.to_string()}</p> }),
                Some(Ok(reviews)) => EitherOf3::C(reviews.into_iter().enumerate().map(stage_review).collect_view()),
            }}
            <p class="result">{result}</p>
            <div class="row">
                <CopyButton label="Copy result" text=move || format!("{}\n{}", result(), address::link_to(&puzzle.get().into())) />
                <a class="button" href=Route::Stats.to_string()>"Your record"</a>
                <ShowLet some=move || play.with(console_route) let:route>
                    <a class="button" href=route.to_string()>"See this run as a console"</a>
                </ShowLet>
            </div>
        </section>
    }
}

#[component]
fn StageReview(title: Option<&'static str>, review: Review) -> impl IntoView {
    let Review { summary, moves } = review;
    let has_costs = moves.iter().any(|reviewed| reviewed.cost.is_some());
    let row = |ReviewedMove { played, possible, better, cost }| {
        view! {
            <tr>
                <td>{played}</td>
                <td>{grouped(possible)}</td>
                <td>{better.unwrap_or_else(|| "✓ yours".into())}</td>
                {cost.map(|cost| view! { <td>{cost}</td> })}
            </tr>
        }
    };
    view! {
        {title.map(|title| view! { <h3>{title}</h3> })}
        <p>{summary}</p>
        {(!moves.is_empty()).then(|| view! {
            <table class="review">
                <thead>
                    <tr>
                        <th>"Move"</th> <th>"Possible"</th> <th>"Best move"</th>
                        {has_costs.then(|| view! { <th>"Cost"</th> })}
                    </tr>
                </thead>
                <tbody>{moves.into_iter().map(row).collect_view()}</tbody>
            </table>
        })}
    }
}

fn console_route(play: &Play) -> Option<Route> {
    let puzzle = Some(play.puzzle()).filter(|puzzle| puzzle.kind == &GUESS)?;
    let mut lines = vec![puzzle.seed.value().to_string()];
    lines.extend(play.moves().filter(|step| matches!(step, Move::Guess(_))).map(|step| step.text().into()));
    Some(Route::Lab(LabLink::new(Lab::Guess, lines)))
}

//! The coach's review of a finished game.

use leptos::{either::EitherOf3, prelude::*};
use sameseed_base::{guess::lab_address, text::grouped};
use sameseed_games::{AskReview, GamesRoute, Mode, Move, Play, Review, ReviewedMove, guess::GUESS};

use super::GameState;
use crate::ui::browser::worker::use_job;

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let GameState { play, .. } = expect_context();
    let question = Memo::new(move |_| play.with(|play| AskReview::from(play)));
    let reviews = use_job(move || Some(question.get()));
    let stage_review = move |(stage, review): (usize, Review)| {
        let title =
            play.with(|play| Some(play.stages().get(stage)?.kind.title).filter(|_| play.stages().len() > 1));
        view! { <StageReview title review judges=play.read().puzzle().settings.mode != Mode::Reversed /> }
    };

    view! {
        <section class="panel" id="review" tabindex="-1">
            <h2>"Review"</h2>
            {move || match reviews.output() {
                None => EitherOf3::A(view! { <p class="note">"Thinking…"</p> }),
                Some(Err(failure)) => EitherOf3::B(view! { <p class="notice">{failure.to_string()}</p> }),
                Some(Ok(reviews)) => EitherOf3::C(reviews.into_iter().enumerate().map(stage_review).collect_view()),
            }}
            <div class="row">
                <a class="button" href=GamesRoute::Stats.to_string()>"Your record"</a>
                <ShowLet some=move || play.with(console_address) let:href>
                    <a class="button" href=href>"See this run as a console"</a>
                </ShowLet>
            </div>
        </section>
    }
}

#[component]
fn StageReview(
    title: Option<&'static str>,
    review: Review,
    /// Whether to show the best move. In a reversed game the guesses were the coach's, so there is none.
    judges: bool,
) -> impl IntoView {
    let Review { summary, moves, note_heading } = review;
    let has_costs = moves.iter().any(|reviewed| reviewed.cost.is_some());
    let last_heading = if has_costs { "Cost".into() } else { note_heading };
    let row = move |ReviewedMove { played, possible, better, cost, note }| {
        view! {
            <tr>
                <td>{played}</td>
                <td>{grouped(possible)}</td>
                {judges.then(|| view! { <td>{better.unwrap_or_else(|| "✓ yours".into())}</td> })}
                {cost.or(note).map(|remark| view! { <td>{remark}</td> })}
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
                        <th>"Move"</th> <th>"Possible"</th>
                        {judges.then(|| view! { <th>"Best move"</th> })}
                        {(!last_heading.is_empty()).then(|| view! { <th>{last_heading}</th> })}
                    </tr>
                </thead>
                <tbody>{moves.into_iter().map(row).collect_view()}</tbody>
            </table>
        })}
    }
}

fn console_address(play: &Play) -> Option<String> {
    let puzzle = Some(play.puzzle())
        .filter(|puzzle| puzzle.kind == &GUESS && puzzle.settings.mode == Mode::Classic)?;
    let guesses = play.moves().filter(|step| matches!(step, Move::Guess(_))).map(Move::text);
    Some(lab_address(puzzle.seed.value(), guesses))
}

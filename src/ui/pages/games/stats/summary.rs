//! Each game's figures, and the latest results.

use std::sync::Arc;

use leptos::{either::Either, prelude::*};
use sameseed_base::{
    drawing::Drawing,
    text::{counted, grouped},
};
use sameseed_games::{
    GamesRoute, KINDS, Outcome, Puzzle, Unit,
    record::{GameResult, Record, Stats},
};

use crate::ui::{browser::clock, widgets::Picture};

const RECENT_GAMES: usize = 20;

#[component]
pub fn Summary(record: Arc<Record>) -> impl IntoView {
    let today = clock::today();
    let mut games = vec![("Daily run".into(), Unit::Lives, record.daily_stats(today))];
    for kind in KINDS {
        games.extend(
            kind.modes()
                .iter()
                .map(|&mode| (kind.title_in(mode), kind.unit, record.stats(kind, mode, today))),
        );
    }
    games.retain(|(.., stats)| stats.played > 0);
    let unreadable =
        (record.unreadable > 0).then(|| counted(record.unreadable, "stored result is", "stored results are"));

    view! {
        {unreadable.map(|count| view! { <p class="notice">{count} " damaged or from a newer release. Importing a backup, or finishing the puzzle again, fixes a damaged one."</p> })}
        <div class="columns">
            {games.into_iter().map(|(title, unit, stats)| view! { <GameFigures title unit stats /> }).collect_view()}
        </div>
        <div class="panel">
            <LatestGames record />
        </div>
    }
}

#[component]
fn GameFigures(title: String, unit: Unit, stats: Stats) -> impl IntoView {
    let figures = [
        ("Played", stats.played),
        ("Won", stats.won),
        ("Hinted", stats.hinted),
        ("Streak", stats.streak),
        ("Best streak", stats.best_streak),
    ];
    let figure = |(name, count)| view! { <div><dt>{name}</dt> <dd>{grouped(count)}</dd></div> };
    view! {
        <section class="panel" aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl>
            {(stats.won > 0).then(|| view! { <Picture drawing=distribution(unit, &stats.distribution) /> })}
        </section>
    }
}

#[component]
fn LatestGames(record: Arc<Record>) -> impl IntoView {
    if record.results.is_empty() {
        return Either::Left(view! {
            <p>"No finished game yet. " <a href=GamesRoute::Daily.to_string()>"Start with today’s run"</a> "."</p>
        });
    }
    let row = |(puzzle, result): &(Puzzle, GameResult)| {
        view! { <ResultRow name=record.name_of(puzzle) puzzle=puzzle.clone() result=*result /> }
    };
    Either::Right(view! {
        <h2>"Latest games"</h2>
        <table>
            <thead><tr><th>"Game"</th> <th>"Result"</th></tr></thead>
            <tbody>{record.results.iter().rev().take(RECENT_GAMES).map(row).collect_view()}</tbody>
        </table>
    })
}

#[component]
fn ResultRow(name: String, puzzle: Puzzle, result: GameResult) -> impl IntoView {
    let outcome = match result.outcome {
        Outcome::Won { score } => format!("Won, {}", puzzle.kind.unit.score(score)),
        Outcome::Lost => "Lost".into(),
    };
    view! {
        <tr>
            <td><a href=GamesRoute::from(puzzle).to_string()>{name}</a></td>
            <td>{outcome} {result.hinted.then_some(", hinted")}</td>
        </tr>
    }
}

/// A bar for each score that has a win. The hinted part of a bar is pale, and counted beside it.
fn distribution(unit: Unit, wins: &[[usize; 2]]) -> Drawing {
    const ROW: f64 = 20.0;
    const LEFT: f64 = 84.0;
    let count = |[plain, hinted]: [usize; 2]| match hinted {
        0 => grouped(plain),
        _ => format!("{} ({} hinted)", grouped(plain + hinted), grouped(hinted)),
    };
    let rows: Vec<_> = wins.iter().copied().enumerate().filter(|(_, wins)| *wins != [0, 0]).collect();
    let spoken: Vec<_> =
        rows.iter().map(|&(score, wins)| format!("{}: {}", unit.score(score), count(wins))).collect();
    let scale = 130.0 / wins.iter().map(|[plain, hinted]| plain + hinted).max().unwrap_or(1) as f64;

    let mut drawing =
        Drawing::new(320.0, ROW * rows.len() as f64, format!("Wins with {}.", spoken.join("; ")));
    for (row, &(score, wins)) in rows.iter().enumerate() {
        let y = ROW * row as f64;
        let [plain, hinted] = wins.map(|wins| wins as f64 * scale);
        drawing.label("end", (LEFT - 6.0, y + 14.0), unit.score(score));
        drawing.rectangle("axis tint", (LEFT, y + 3.0), (plain + hinted, 14.0));
        drawing.rectangle("solid", (LEFT, y + 3.0), (plain, 14.0));
        drawing.label("start", (LEFT + plain + hinted + 6.0, y + 14.0), count(wins));
    }
    drawing
}

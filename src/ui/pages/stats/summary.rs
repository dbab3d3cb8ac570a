//! Each game's figures, and the latest results.

use leptos::prelude::*;

use crate::{
    engine::{
        games::{Kind, Outcome, Puzzle, Unit},
        record::{GameResult, Record, Stats},
        route::Route,
        text::{counted, grouped},
    },
    ui::{
        browser::clock,
        widgets::{Drawing, group, heading, link, paragraph, table},
    },
};

const RECENT_GAMES: usize = 20;

pub(super) fn view(record: &Record) -> AnyView {
    let mut games = vec![("Daily run", Unit::Lives, record.daily_stats(clock::today()))];
    games.extend(Kind::ALL.map(|kind| (kind.title(), kind.unit(), record.stats(kind))));
    games.retain(|(.., stats)| stats.played > 0);
    let unreadable = (record.unreadable > 0).then(|| {
        let count = counted(record.unreadable, "stored result is", "stored results are");
        paragraph("notice", &format!("{count} damaged or from a newer release, and left untouched."))
    });
    let recent: Vec<_> = record.results.iter().rev().take(RECENT_GAMES).map(recent_row).collect();
    let recent = if recent.is_empty() {
        let daily = link("", Route::Daily.to_string(), "Start with today’s run");
        vec![view! { <p>"No finished game yet. " {daily} "."</p> }.into_any()]
    } else {
        vec![heading("Latest games"), table("", &["Game", "Result"], recent)]
    };
    view! {
        {unreadable}
        {group("columns", games.into_iter().map(game_panel).collect())}
        {group("panel", recent)}
    }
    .into_any()
}

fn game_panel((title, unit, stats): (&'static str, Unit, Stats)) -> AnyView {
    let figures = [
        ("Played", stats.played),
        ("Won", stats.won),
        ("Hinted", stats.hinted),
        ("Streak", stats.streak),
        ("Best streak", stats.best_streak),
    ];
    let figure = |(name, count)| view! { <div><dt>{name}</dt> <dd>{grouped(count)}</dd></div> }.into_any();
    view! {
        <section class="panel" aria-label=title>
            {heading(title)}
            <dl class="figures">{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl>
            {(stats.won > 0).then(|| distribution(unit, &stats.distribution).view())}
        </section>
    }
    .into_any()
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

fn recent_row((puzzle, result): &(Puzzle, GameResult)) -> Vec<AnyView> {
    let name = match puzzle.day() {
        Some(day) => format!("Daily run {day}"),
        None => format!("{} {}", puzzle.kind.title(), puzzle.seed),
    };
    let outcome = match result.outcome {
        Outcome::Won { score } => format!("Won, {}", puzzle.kind.unit().score(score)),
        Outcome::Lost => "Lost".into(),
    };
    vec![
        link("", Route::from(puzzle.clone()).to_string(), &name),
        (outcome + if result.hinted { ", hinted" } else { "" }).into_any(),
    ]
}

//! The player's record, with its export and import.

use leptos::{prelude::*, task::spawn_local};
use web_sys::{File, HtmlInputElement};

use crate::{
    engine::{
        games::{Kind, Outcome, Puzzle, Unit},
        record::{self, GameResult, ImportError, MAX_FILE_BYTES, Record, Stats},
        route::Route,
        text::{counted, grouped},
    },
    ui::{
        browser::{
            clock, files,
            storage::{self, BrowserStore},
        },
        widgets::{Alert, Button, Card, Drawing, Icon, Page, Picture, table},
    },
};

const RECENT_GAMES: usize = 20;
const LEAD: &str = "A puzzle counts once, the first time that you finish it. Giving up is a loss, and a restart before the end counts as a hint.";

pub(super) fn card() -> Card {
    Card {
        title: "Your record",
        summary: "Wins, streaks, and a file to take them with you.",
        address: Route::Stats.to_string(),
        icon: Icon { tint: "M19 9h10v32H19Z", ink: "M4 41h40M9 41V26h10m0 15V9h10v32m0-22h10v22" },
    }
}

pub(super) fn page() -> AnyView {
    let changed = Trigger::new();
    storage::on_change_elsewhere(Box::new(move || changed.notify()));
    let record = move || {
        changed.track();
        match Record::load(&BrowserStore) {
            Ok(record) => summary(&record),
            Err(error) => {
                view! { <p class="notice">{format!("Games are not being saved: {error}.")}</p> }.into_any()
            }
        }
    };
    view! { <Page title="Your record" lead=LEAD>{record} {transfer(changed)}</Page> }.into_any()
}

fn summary(record: &Record) -> AnyView {
    let mut games = vec![("Daily run", Unit::Lives, record.daily_stats(clock::today()))];
    games.extend(Kind::ALL.map(|kind| (kind.title(), kind.unit(), record.stats(kind))));
    games.retain(|(.., stats)| stats.played > 0);
    let unreadable = (record.unreadable > 0).then(|| {
        let count = counted(record.unreadable, "stored result is", "stored results are");
        view! { <p class="notice">{format!("{count} damaged or from a newer release, and left untouched.")}</p> }
    });
    let recent: Vec<_> = record.results.iter().rev().take(RECENT_GAMES).map(recent_row).collect();
    let recent = if recent.is_empty() {
        view! { <p>"No finished game yet. " <a href=Route::Daily.to_string()>"Start with today’s run"</a> "."</p> }.into_any()
    } else {
        view! { <h2>"Latest games"</h2> {table("", &["Game", "Result"], recent)} }.into_any()
    };
    view! {
        {unreadable}
        <div class="columns">{games.into_iter().map(game_panel).collect_view()}</div>
        <section class="panel">{recent}</section>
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
    let figure = |(name, count)| view! { <div><dt>{name}</dt> <dd>{grouped(count)}</dd></div> };
    view! {
        <section class="panel" aria-label=title>
            <h2>{title}</h2>
            <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl>
            {(stats.won > 0).then(|| view! { <Picture drawing=distribution(unit, &stats.distribution) /> })}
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
        view! { <a href=Route::from(puzzle.clone()).to_string()>{name}</a> }.into_any(),
        (outcome + if result.hinted { ", hinted" } else { "" }).into_any(),
    ]
}

fn transfer(changed: Trigger) -> AnyView {
    let alert = Alert::new();
    let done = RwSignal::new(String::new());
    let export = move |()| {
        let text =
            record::export(&BrowserStore).map_err(|error| format!("There is nothing to export: {error}."));
        alert.report(text.map(|text| files::download("sameseed-record.txt", text.as_bytes())));
    };
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is noticed.
        input.set_value("");
        done.set(String::new());
        spawn_local(async move {
            alert.report(import(file).await.map(|added| {
                done.try_set(format!("Imported {}.", counted(added, "new result", "new results")));
                changed.notify();
            }));
        });
    };
    view! {
        <section class="panel">
            <h2>"Keep a copy"</h2>
            <p class="note">
                "Your record lives only in this browser, which may clear it. An import adds to it, and counts nothing twice."
            </p>
            <div class="row">
                <Button label="Export" on_click=export />
                <label class="button">"Import" <input type="file" class="unseen" on:change=choose /></label>
            </div>
            {alert.view()}
            <p role="status">{move || done.get()}</p>
        </section>
    }
    .into_any()
}

async fn import(file: File) -> Result<usize, ImportError> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    record::import(&BrowserStore, &files::read_text(&file).await.ok_or(ImportError::NotARecord)?)
}

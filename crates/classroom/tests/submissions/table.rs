//! Reads each scenario of `tests/fixtures/submissions.tsv`, wrapped in several ways.

use std::collections::BTreeMap;

use crate::download::{Download, program, shown};

const WRAPPERS: [&str; 4] =
    ["handed in/", "from site.zip/", "Desktop/Smith 2026/Lab 2/", "outer.zip/x/inner.zip/"];

#[derive(Default)]
struct Scenario {
    name: String,
    download: Download,
    is_alone: bool,
    /// For each username, the kind of work, and then the files marked or part of the cause.
    rows: BTreeMap<String, Vec<String>>,
    says: Vec<String>,
}

fn unescaped(cell: &str) -> String {
    let escapes = [("\\t", "\t"), ("\\u0301", "\u{301}"), ("\\u0003", "\x03"), ("\\u0004", "\x04")];
    escapes.iter().fold(cell.into(), |text, (escape, meaning)| text.replace(escape, meaning))
}

fn scenario(text: &str) -> Scenario {
    let mut scenario = Scenario { download: Download::of(Vec::new()), ..Scenario::default() };
    let (mut roster, mut saved) = (String::new(), String::new());
    for line in text.lines() {
        let cells: Vec<_> = line.split('\t').map(unescaped).collect();
        let mut add = |cells: &[String]| {
            let (path, mut bytes) = program(&cells[0]);
            match cells.get(1) {
                Some(text) if path.ends_with(".java") => bytes = format!("// {path}\n{text}").into(),
                Some(text) => bytes = text.clone().into(),
                None => {}
            }
            scenario.download.files.push((path, bytes));
        };
        match &*cells[0] {
            "file" => add(&cells[1..]),
            "marked" | "helper" | "shares" => {
                if cells[0] != "shares" {
                    add(&cells[2..]);
                }
                scenario
                    .rows
                    .entry(cells[1].clone())
                    .or_insert(vec!["marked".into()])
                    .push(format!("=// {}\\n", cells[2]));
            }
            "missing" | "grouped" | "nojava" | "unmarked" => {
                _ = scenario.rows.insert(cells[1].clone(), [&cells[..1], &cells[2..]].concat())
            }
            "says" | "refused" => scenario.says.push(cells[1].clone()),
            "case" => scenario.name = cells[1].clone(),
            "main" => scenario.download.main_class = cells[1].clone(),
            "roster" => roster += &format!("{}\r\n", cells[1]),
            "saved" => saved = cells[1].clone(),
            "alone" => scenario.is_alone = true,
            other => panic!("no such line: {other}"),
        }
    }
    scenario.download.is_from_windows = saved == "windows";
    scenario.download.roster = (!roster.is_empty()).then(|| match &*saved {
        "utf-16" => format!("\u{feff}{roster}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-8 with a mark" => format!("\u{feff}{roster}").into(),
        "windows" => encoding_rs::WINDOWS_1252.encode(&roster).0.into(),
        "macintosh" => encoding_rs::MACINTOSH.encode(&roster.replace('\n', "")).0.into(),
        _ => roster.into(),
    });
    scenario
}

fn is_right(scenario: &Scenario, class: &str, sees_empty_folders: bool) -> bool {
    let rows = class.lines().filter_map(|line| line.strip_prefix("student\t"));
    let rows: BTreeMap<_, _> =
        rows.map(|row| row.split('\t').collect::<Vec<_>>()).map(|row| (row[0], row)).collect();
    let is_hidden = |user: &str| {
        !sees_empty_folders && scenario.download.files.iter().any(|(path, _)| *path == format!("{user}/"))
    };
    let expected: Vec<_> = scenario.rows.iter().filter(|(user, _)| !is_hidden(user)).collect();
    let is_as_expected = |(user, work): &(&String, &Vec<String>)| {
        rows.get(user.as_str()).is_some_and(|row| {
            let parts: Vec<_> = row[4].split('|').collect();
            let has_parts = parts.len() == work.len() - 1
                && parts.iter().zip(&work[1..]).all(|(part, text)| part.contains(text));
            row[3] == work[0] && (work.len() == 1 || has_parts)
        })
    };
    rows.len() == expected.len()
        && expected.iter().all(is_as_expected)
        && scenario.says.iter().all(|text| class.contains(text))
}

#[test]
fn every_scenario_is_read_correctly() {
    let scenarios: Vec<_> = include_str!("../../../../tests/fixtures/submissions.tsv")
        .split("\n\n")
        .skip(1)
        .map(scenario)
        .collect();
    let wrappers = |scenario: &Scenario| &WRAPPERS[..if scenario.is_alone { 2 } else { WRAPPERS.len() }];
    let mut wrong = Vec::new();
    for (scenario, wrapper) in scenarios
        .iter()
        .flat_map(|scenario| wrappers(scenario).iter().map(move |wrapper| (scenario, wrapper)))
    {
        for is_pack in [false, true] {
            let class = shown(&scenario.download.inside(wrapper).read_seeing(is_pack));
            if !is_right(scenario, &class, is_pack || wrapper.contains(".zip")) {
                wrong.push(format!("{}, in {wrapper}\n{class}", scenario.name));
            }
        }
    }
    for scenario in &scenarios {
        let page = shown(&scenario.download.read());
        if !is_right(scenario, &page, false) {
            wrong.push(format!("{}, dropped loose\n{page}", scenario.name));
        }
    }
    assert!(scenarios.len() > 40 && wrong.is_empty(), "{}", wrong.join("\n"));
}

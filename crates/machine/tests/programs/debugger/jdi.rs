//! The lines that we step through, and the variables there, against a real JDK's debugger.
//!
//! A JDK's debugger stops at lines, and we stop at statements, so each program is first given a line for each statement.
//! `docs/debugger.md` lists the differences that remain.

use std::{fs, process::Command};

use sameseed_compiler::tokens::{Open, Token, Tokens};
use sameseed_machine::debug::Value;
use tempfile::tempdir;

use super::{compile, record, written};
use crate::{
    assert_no_faults,
    case::{self, Case},
    jdk,
};

const STEPPER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/debugger/Stepper.java");
const FOLDERS: [&str; 10] = [
    "arrays/",
    "boxing/",
    "classes/objects",
    "exceptions/catching",
    "inheritance/",
    "methods/",
    "operators/",
    "records/",
    "statements/",
    "switch/statements",
];
/// Lambdas and resources have stops that differ, and so has an exception's own `getMessage`, which our report of a
/// crash calls. `System.exit` would end the programs that come after.
const LEFT_OUT: [&str; 5] = ["->", "::", "try (", "String getMessage(", "System.exit"];
/// A JDK's debugger takes about a millisecond for each stop.
const MAX_STEPS: u64 = 300;

#[derive(Debug)]
struct Stop {
    depth: usize,
    line: usize,
    is_start_of_call: bool,
    /// In alphabetical order.
    variables: Vec<String>,
}

fn with_a_line_for_each_statement(text: &str) -> String {
    // For each open bracket: whether it is a block's brace, or a heading's parenthesis, so that a line ends after it.
    let (mut lines, mut open, mut previous) = (String::new(), Vec::<(&str, bool)>::new(), "");
    for (token, part) in Tokens::new(text, Open::Nothing) {
        if matches!(token, Token::Space | Token::Comment) {
            lines.push(' ');
            continue;
        }
        let is_in_block = open.last().is_none_or(|&last| last == ("{", true));
        let ends_line = match part {
            "(" => {
                open.push((part, matches!(previous, "if" | "for" | "while" | "switch")));
                false
            }
            "{" => {
                let is_array = matches!(previous, "=" | "(") || open.last() == Some(&("{", false));
                let is_new_array =
                    previous == "]" && lines.rsplit('\n').next().is_some_and(|line| line.contains("new "));
                open.push((part, !is_array && !is_new_array));
                !is_array && !is_new_array
            }
            ")" | "}" => open.pop().is_some_and(|(_, ends_line)| ends_line),
            ";" => is_in_block,
            _ => matches!(part, "else" | "do"),
        };
        lines.extend([
            if part == "}" && ends_line { "\n" } else { "" },
            part,
            if ends_line { "\n" } else { "" },
        ]);
        previous = part;
    }
    lines
}

fn our_stops(case: &Case) -> Option<Vec<Stop>> {
    let mut debugger = record(case, &compile(&case.files).unwrap());
    let count = Some(debugger.step_count()).filter(|&count| count <= MAX_STEPS)?;
    let stop = |step| {
        let moment = debugger.moment(step).unwrap();
        let frames = &moment.picture.frames;
        let slots = frames.last().unwrap().slots.iter();
        let mut slots: Vec<_> =
            slots.filter(|slot| slot.name != "this" && slot.value != Value::Unset).collect();
        slots.sort_by_key(|slot| &slot.name);
        Stop {
            depth: frames.iter().map(|frame| 1 + frame.calls_left_out).sum(),
            line: moment.place.line as usize,
            is_start_of_call: frames.last().unwrap().began == step,
            variables: slots.into_iter().map(written).collect(),
        }
    };
    Some((0..count).map(stop).collect())
}

fn jdk_stops(cases: &[Case]) -> Vec<Vec<Stop>> {
    let root = tempdir().unwrap();
    let folders: Vec<_> = (0..cases.len()).map(|index| root.path().join(index.to_string())).collect();
    cases.iter().zip(&folders).for_each(|(case, folder)| case.save(folder));
    assert!(
        Command::new("javac").arg("-d").arg(root.path()).arg(STEPPER).status().expect(jdk::NEEDED).success()
    );
    let mut java = Command::new("java");
    let ended =
        java.args(jdk::OPTIONS).arg("-cp").arg(root.path()).arg("Stepper").args(&folders).output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    let stop = |row: &str| {
        let mut parts = row.split('\t').map(String::from);
        let [depth, offset, line] = [(); 3].map(|()| parts.next().unwrap().parse().unwrap());
        Stop { depth, line, is_start_of_call: offset == 0, variables: parts.collect() }
    };
    folders
        .iter()
        .map(|folder| fs::read_to_string(folder.join("steps")).unwrap().lines().map(stop).collect())
        .collect()
}

/// Keeps the stops at which a call comes to another line than its last, and that `is_compared` accepts.
fn arrivals(mut stops: Vec<Stop>, is_compared: impl Fn(usize) -> bool) -> Vec<Stop> {
    let mut calls = Vec::<(usize, usize)>::new();
    stops.retain(|&Stop { depth, line, is_start_of_call, .. }| {
        calls.retain(|call| call.0 + usize::from(is_start_of_call) <= depth);
        is_compared(line) && {
            let last = calls.pop_if(|call| call.0 == depth);
            calls.push((depth, line));
            last != Some((depth, line))
        }
    });
    stops
}

fn difference(case: &Case, ours: Vec<Stop>, theirs: Vec<Stop>) -> Option<String> {
    let lines: Vec<_> = case.files[0].text.lines().map(str::trim).collect();
    let [our_lines, their_lines] =
        [&ours, &theirs].map(|stops| stops.iter().map(|stop| stop.line).collect::<Vec<_>>());
    let is_for_each = |text: &str| text.replace(' ', "").contains("for(") && !text.contains(';');
    let is_compared = |line: usize| {
        let (text, code) = (lines[line - 1], lines[line - 1].replace(' ', ""));
        let is_for = code.contains("for(");
        let has_own_tests = code.contains("(true)")
            || code.contains("(false)")
            || is_for && code.contains(";;")
            || is_for_each(text);
        // If an `if` is the whole body of a for-each, javac puts the jump back to the test on its line.
        let has_jump_back = code.starts_with("if(") && line > 1 && is_for_each(lines[line - 2]);
        // The constructor of a file that has no class is on its first line.
        let may_be_only_theirs = code.ends_with(['{', '}'])
            || code == ";"
            || text.contains("static ")
            || text.starts_with("assert ")
            || line == 1;
        let may_be_only_ours = code.contains("break") || code.contains("continue");
        !has_own_tests
            && !has_jump_back
            && (!may_be_only_theirs || our_lines.contains(&line))
            && (!may_be_only_ours || their_lines.contains(&line))
    };
    let [ours, theirs] = [ours, theirs].map(|mut stops| {
        // A loop can jump back to a method's first instruction, which looks like a new call.
        stops.iter_mut().for_each(|stop| stop.is_start_of_call &= !lines[stop.line - 1].starts_with("for"));
        arrivals(stops, is_compared)
    });
    // A JDK hides a variable wherever it might have no value, and we show it whenever it has one.
    let is_declared_bare = |variable: &String| {
        let name = variable.split('=').next().unwrap();
        lines.iter().any(|line| {
            [';', ','].iter().any(|end| line.contains(&format!(" {name}{end}"))) && !line.contains('(')
        })
    };
    let agrees = |ours: &Stop, theirs: &Stop| {
        let shown =
            ours.variables.iter().filter(|ours| theirs.variables.contains(ours) || !is_declared_bare(ours));
        ours.line == theirs.line && shown.eq(&theirs.variables)
    };
    let differs = |&index: &usize| {
        !ours.get(index).zip(theirs.get(index)).is_some_and(|(ours, theirs)| agrees(ours, theirs))
    };
    let index = (0..ours.len().max(theirs.len())).find(differs)?;
    let [ours, theirs] =
        [ours, theirs].map(|stops| stops.get(index).map(|stop| format!("{} {stop:?}", lines[stop.line - 1])));
    Some(format!("JDK  {}\n  ours {}", theirs.unwrap_or_default(), ours.unwrap_or_default()))
}

#[test]
fn lines_and_variables_agree_with_the_jdk_s_debugger() {
    let is_compared = |case: &Case| {
        FOLDERS.iter().any(|folder| case.name.starts_with(&format!("run/{folder}")))
            && case.input.is_empty()
            && matches!(&case.files[..], [file] if LEFT_OUT.iter().all(|feature| !file.text.contains(feature)))
    };
    let cases = case::read("run").into_iter().filter(is_compared);
    let cases = cases.map(|case| Case::new(case.name, with_a_line_for_each_statement(&case.files[0].text)));
    let (cases, ours): (Vec<_>, Vec<_>) =
        cases.filter_map(|case| our_stops(&case).map(|stops| (case, stops))).unzip();
    assert!(cases.len() >= 100, "only {} programs are compared", cases.len());
    println!("{} programs and {} steps", cases.len(), ours.iter().map(Vec::len).sum::<usize>());
    let stops = ours.into_iter().zip(jdk_stops(&cases));
    assert_no_faults(
        cases.iter().zip(stops).map(|(case, (ours, theirs))| (case, difference(case, ours, theirs))),
    );
}

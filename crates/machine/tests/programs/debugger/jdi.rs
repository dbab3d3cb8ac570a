//! The lines that we step through, and the variables there, against a real JDK's debugger.
//!
//! A JDK's debugger stops at lines, and we stop at statements. `docs/debugger.md` lists what follows from that.

use std::{collections::BTreeSet, fs, process::Command};

use sameseed_machine::debug::Value;
use tempfile::tempdir;

use super::{compile, record, written};
use crate::{
    assert_no_faults,
    case::{self, Case},
    jdk,
};

const STEPPER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/debugger/Stepper.java");
/// A JDK's debugger takes about a millisecond for each stop.
const MAX_STEPS: u64 = 400;

/// A line, and its variables in alphabetical order.
type Stop = (u32, Vec<String>);

fn our_stops(case: &Case) -> Option<Vec<Stop>> {
    let mut debugger = record(case, &compile(&case.files).unwrap());
    let stop = |step| {
        let moment = debugger.moment(step).unwrap();
        let slots = moment.picture.frames.last().unwrap().slots.iter();
        let mut slots: Vec<_> =
            slots.filter(|slot| slot.name != "this" && slot.value != Value::Unset).collect();
        slots.sort_by_key(|slot| &slot.name);
        (moment.place.line, slots.into_iter().map(written).collect())
    };
    let count = record(case, &compile(&case.files).unwrap()).step_count();
    (count <= MAX_STEPS).then(|| (0..count).map(stop).collect())
}

fn jdk_stops(cases: &[Case]) -> Vec<Vec<Stop>> {
    let root = tempdir().unwrap();
    let folders: Vec<_> = (0..cases.len()).map(|index| root.path().join(index.to_string())).collect();
    cases.iter().zip(&folders).for_each(|(case, folder)| case.save(folder));
    assert!(
        Command::new("javac").arg("-d").arg(root.path()).arg(STEPPER).status().expect(jdk::NEEDED).success()
    );
    let ended = Command::new("java")
        .args(jdk::OPTIONS)
        .arg("-cp")
        .arg(root.path())
        .arg("Stepper")
        .args(&folders)
        .output()
        .unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    let stop = |row: &str| {
        let mut parts = row.split('\t').map(String::from);
        (parts.next().unwrap().parse().unwrap(), parts.collect())
    };
    folders
        .iter()
        .map(|folder| fs::read_to_string(folder.join("steps")).unwrap().lines().map(stop).collect())
        .collect()
}

#[test]
fn lines_and_variables_agree_with_the_jdk_s_debugger() {
    let is_plain = |case: &Case| {
        case.files.len() == 1
            && case.input.is_empty()
            && !case.files[0].text.contains("System.exit")
            && !case.name.contains("library")
            && !case.name.contains("syntax")
            && !case.name.contains("files/")
            && !case.name.contains("endings")
    };
    let cases = case::read("run").into_iter().filter(is_plain);
    let (cases, ours): (Vec<_>, Vec<_>) =
        cases.filter_map(|case| our_stops(&case).map(|stops| (case, stops))).unzip();
    let theirs = jdk_stops(&cases);
    assert_no_faults(cases.iter().zip(ours.into_iter().zip(theirs)).map(|(case, (mut ours, mut theirs))| {
        let lines: BTreeSet<_> = ours.iter().map(|stop| stop.0).collect();
        theirs.retain(|stop| lines.contains(&stop.0));
        ours.dedup_by_key(|stop| stop.0);
        theirs.dedup_by_key(|stop| stop.0);
        let index = (0..ours.len().max(theirs.len())).find(|&index| ours.get(index) != theirs.get(index));
        let show = |stop: Option<&Stop>| {
            stop.map(|stop| {
                format!("{stop:?} {}", case.files[0].text.lines().nth(stop.0 as usize - 1).unwrap().trim())
            })
        };
        (
            case,
            index.map(|index| {
                format!("JDK  {:?}\n  ours {:?}", show(theirs.get(index)), show(ours.get(index)))
            }),
        )
    }));
}

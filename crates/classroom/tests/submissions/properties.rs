//! Properties that hold for any download.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, sample::select};
use sameseed_classroom::submissions::{FileStatus, SchoolClass, Work};
use sameseed_testing::seeded;

use crate::download::{Download, program};

const PEOPLE: &[&str] = &["Sam Lee", "sam lee", "Ann One", "José Núñez", "Participant", "=1+1", "李 明"];
const FOLDERS: &[&str] = &[
    "amy",
    "Ben",
    "ben.zip",
    "sec1",
    "sec2",
    "src",
    "lab2",
    "lab2_old",
    "Pickle",
    "v2",
    "work.zip",
    ".git",
    "__MACOSX",
    "Zoë",
    "hw_1_2_x",
    "cs_101_2026_x.zip",
];
const NAMES: &[&str] = &[
    "Guess.java",
    "Guess-1.java",
    "guess.JAVA",
    "Main.java",
    "amy_Guess.java",
    "Guess - Ben.java",
    "notes.txt",
    "amy.pdf",
    "Screenshot_2015_01_20.png",
    "broken.ZIP",
    "lab.rar",
    ".DS_Store",
    "index.html",
    "x_1_2_Guess.java",
];
const CELLS: &[&str] = &[
    "amy",
    "Ben",
    "\"Lee, Sam\"",
    "Ann One",
    "José Núñez",
    "Jos? N??ez",
    "101",
    "0102",
    "1",
    "Username",
    "ID",
    "Name",
    "Total",
    "",
    "Participant 101",
    "#amy",
    "ben@example.edu",
    "\"a \"\"b\"\"\"",
    "\"\"",
    "\"\"\"x\"",
    "a\"b",
    "CS101",
    "=\"007\"",
];

fn path() -> impl Strategy<Value = String> {
    (prop::collection::vec(select(FOLDERS), 0..4), select(NAMES))
        .prop_map(|(folders, name)| [folders, vec![name]].concat().join("/"))
}

/// A file as one of the sites names it, and its student's site and id.
fn labelled() -> impl Strategy<Value = (String, String)> {
    (0..6, select(PEOPLE), 101..105, 1..28, select(NAMES), path()).prop_map(
        |(layout, name, id, day, file, path)| {
            let (site, path) = match layout {
                0 => {
                    ("canvas", format!("{}_{id}_90{day:02}_Guess.java", name.replace(' ', "").to_lowercase()))
                }
                1 => ("moodle", format!("{name}_{id}_assignsubmission_file_/{path}")),
                2 => ("moodle", format!("{name}_{id}_assignsubmission_file_{file}")),
                3 => ("blackboard", format!("Lab_2_u{id}_lee_attempt_2026-09-{day:02}-10-00-00_{file}")),
                4 => ("brightspace", format!("{id}-900 - {name} - Sep {day}, 2026 215 PM/{path}")),
                _ => ("brightspace", format!("{id}-900 - {name} - Sep {day}, 2026 1000 AM - {file}")),
            };
            (path, format!("{site} {id}"))
        },
    )
}

fn roster() -> impl Strategy<Value = Option<Vec<u8>>> {
    let rows = prop::collection::vec(prop::collection::vec(select(CELLS), 1..4), 1..8);
    let text = (rows, select(&[",", ";", "\t"][..])).prop_map(|(rows, separator)| {
        rows.iter().map(|row| row.join(separator) + "\n").collect::<String>().into()
    });
    prop::option::of(text)
}

/// A download, and the id that each file has if a site gave it one.
fn download() -> impl Strategy<Value = (Download, BTreeMap<String, String>)> {
    let sections = select(&["", "sec1/", "late.zip/"][..]);
    let labelled = (sections, labelled()).prop_map(|(section, (path, id))| (format!("{section}{path}"), id));
    let labelled = prop_oneof![Just(Vec::new()), prop::collection::vec(labelled, 0..12)];
    let top = select(&["class/", "all.zip/", "a/b/"][..]);
    (top, labelled, prop::collection::btree_set(path(), 1..10), roster(), select(&["Guess", ""][..]))
        .prop_map(|(top, labelled, others, roster, main_class)| {
            let ids: BTreeMap<_, _> =
                labelled.into_iter().map(|(path, id)| (format!("{top}{path}"), id)).collect();
            let paths = ids.keys().cloned().chain(others.iter().map(|path| format!("{top}{path}")));
            let files = paths.map(|path| program(&path)).collect();
            (Download { files, roster, main_class: main_class.into(), is_from_windows: false }, ids)
        })
}

fn owner(status: &FileStatus) -> Option<&String> {
    match status {
        FileStatus::Marked(key)
        | FileStatus::Superseded(key)
        | FileStatus::Other(key)
        | FileStatus::Unreadable(key) => Some(key),
        FileStatus::Opened | FileStatus::Junk | FileStatus::NotUnderstood => None,
    }
}

fn check(download: &Download, ids: &BTreeMap<String, String>, class: &SchoolClass) {
    let mut given: BTreeSet<_> = download.files.iter().map(|(path, _)| &**path).collect();
    given.extend(
        given.clone().iter().flat_map(|path| path.match_indices(".zip/").map(|(at, _)| &path[..at + 4])),
    );
    let listed: Vec<_> = class.files.iter().map(|(path, _)| &**path).collect();
    // A zip inside junk is not opened.
    let is_in_junk = |path: &&str| {
        class
            .files
            .iter()
            .any(|(zip, status)| *status == FileStatus::Junk && path.starts_with(&format!("{zip}/")))
    };
    assert_eq!(listed, given.into_iter().filter(|path| !is_in_junk(path)).collect::<Vec<_>>());

    let usernames: BTreeSet<_> =
        class.students.iter().map(|student| student.username.to_lowercase()).collect();
    let keys: BTreeSet<_> = class.students.iter().map(|student| &student.key).collect();
    assert!(usernames.len() == class.students.len() && keys.len() == class.students.len());
    assert!(class.files.iter().filter_map(|(_, status)| owner(status)).all(|key| keys.contains(key)));
    assert!(
        class
            .files
            .iter()
            .all(|(path, status)| *status != FileStatus::NotUnderstood || !path.ends_with(".java"))
    );

    for student in &class.students {
        let theirs = || class.files.iter().filter(|(_, status)| owner(status) == Some(&student.key));
        assert!(
            theirs().filter_map(|(path, _)| ids.get(path)).collect::<BTreeSet<_>>().len() <= 1,
            "{student:?}"
        );
        assert!(student.work != Work::Missing || theirs().next().is_none());
        let marked = theirs().filter(|(_, status)| matches!(status, FileStatus::Marked(_)));
        let marked: BTreeSet<_> = marked.map(|(path, _)| format!("// {path}\nvoid main() {{}}\n")).collect();
        let sources = if let Work::Sources(files) = &student.work { &files[..] } else { &[] };
        assert_eq!(marked, sources.iter().map(|file| file.text.clone()).collect());
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_file_is_accounted_for_once_and_two_ids_never_share_a_row((download, ids) in download()) {
        let without_roster = Download { roster: None, ..download.clone() };
        let class = without_roster.read();
        prop_assert!(class.is_ok() || !ids.keys().any(|path| path.ends_with("_Guess.java") && path.matches('/').count() < 2));
        for class in [class, download.read()].iter().flatten() {
            check(&download, &ids, class);
        }
    }
}

//! The programs that were set aside, so that replacing a program never loses it.

use std::cmp::Reverse;

use super::{
    EditorProgram,
    workspace::{LAB, LINKED, OWN, PROGRAMS},
};
use crate::{
    course::{self, ASSIGNMENT_PROGRAMS},
    storage::{Storage, UNKNOWN_TIME},
};

/// A name follows, and then a slash and the program's title.
const EARLIER: &str = "program/earlier/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlierProgram {
    pub key: String,
    /// What the program was for, such as an assignment's title.
    pub title: String,
    /// When it was set aside or last changed, in milliseconds since 1970, if that is known.
    pub time: Option<u64>,
    pub program: EditorProgram,
}

impl EarlierProgram {
    /// Whether nothing else uses it, so that bringing it back can take it off the list.
    pub(super) fn is_movable(&self) -> bool {
        !self.key.starts_with(ASSIGNMENT_PROGRAMS)
    }
}

/// Latest first: the programs that were set aside, edited copies of links' programs, other versions from a backup, and
/// work for assignments that are not on the student's list.
pub(super) fn all(storage: &Storage) -> Vec<EarlierProgram> {
    let in_use = storage.keys_in_use(PROGRAMS);
    let is_listed = |key: &String| match key.strip_prefix(ASSIGNMENT_PROGRAMS) {
        _ if in_use.binary_search(key).is_err() => true,
        Some(id) => course::received_title(storage, id).is_none(),
        None => key.starts_with(EARLIER) || key.starts_with(LINKED),
    };
    let earlier = |key: String| {
        let (program, time) = (EditorProgram::read(&storage.text(&key))?, storage.time_of(&key));
        Some(EarlierProgram {
            title: title(storage, &key),
            time: (time > UNKNOWN_TIME).then_some(time),
            program,
            key,
        })
    };
    let mut all: Vec<_> = storage.keys(PROGRAMS).into_iter().filter(is_listed).filter_map(earlier).collect();
    // Format 1 numbered its programs, and kept no times.
    all.sort_by_key(|earlier| Reverse((earlier.time, earlier.key.len(), earlier.key.clone())));
    all
}

fn title(storage: &Storage, key: &str) -> String {
    let key = key.split(char::is_control).next().unwrap_or_default();
    if let Some(rest) = key.strip_prefix(EARLIER) {
        rest.split_once('/').map_or("An earlier program", |(_, title)| title).into()
    } else if let Some(id) = key.strip_prefix(ASSIGNMENT_PROGRAMS) {
        course::received_title(storage, id).unwrap_or("A teacher’s assignment".into())
    } else if let Some(lab) = key.strip_prefix(LAB) {
        format!("The {lab} lab")
    } else {
        if key == OWN { "Your own program" } else { "A program from a link" }.into()
    }
}

/// `from` is the key under which the program was being edited.
pub(super) fn set_aside(storage: &Storage, from: &str, text: &str) {
    if storage.keys(EARLIER).iter().all(|key| storage.text(key) != text) {
        storage.set(
            &format!(
                "{EARLIER}{}/{}",
                storage.new_name(),
                title(storage, from).replace(char::is_control, " ")
            ),
            text,
        );
    }
}

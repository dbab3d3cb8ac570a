//! Matches the people who sent files with the roster's rows.

use std::collections::HashMap;

use super::{
    owners::Owner,
    roster::{Roster, RosterEntry},
    words::{self, folded, is_number, rotations},
};

/// An id needs at least this many characters, because a shorter one may be a row number.
const MIN_ID: usize = 3;
/// The fewest letters in a part of a name. Wu and Ng are whole surnames.
const MIN_PART: usize = 2;
/// This many unmatched names suggest that the roster uses other names. Fewer may just be people who left the class.
const MANY: usize = 3;

/// The ways to match a sender with a row, most reliable first. If the roster has the download's own ids, only the first
/// two are used.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum MatchLevel {
    SiteId,
    IdAndName,
    Exact,
    Folded,
    Alias,
    IdAlone,
    WithoutAccents,
}

use MatchLevel::*;

/// For each owner, the index of the roster's entry that matches them and nobody else, if there is one.
pub fn pair(owners: &[&Owner], roster: &Roster) -> Vec<Option<usize>> {
    let mut pairs = vec![None; owners.len()];
    let mut is_taken = vec![false; roster.entries.len()];
    for level in [SiteId, IdAndName, Exact, Folded, Alias, IdAlone, WithoutAccents] {
        let senders: Vec<_> = (owners.iter().zip(&pairs))
            .map(|(owner, pair)| if pair.is_some() { Vec::new() } else { owner_keys(owner, level, roster) })
            .collect();
        let rows: Vec<_> = (roster.entries.iter().zip(&is_taken))
            .map(|(entry, &is_taken)| if is_taken { Vec::new() } else { entry_keys(entry, level, roster) })
            .collect();
        let (forth, back) = (sole_partners(&senders, &rows), sole_partners(&rows, &senders));
        for (owner, entry) in forth.into_iter().enumerate() {
            if let Some(entry) = entry.filter(|&entry| back[entry] == Some(owner)) {
                (pairs[owner], is_taken[entry]) = (Some(entry), true);
            }
        }
    }
    pairs
}

/// For each of `these`, the index of the one item of `those` that shares a key with it. It is `None` if there are none
/// or several.
fn sole_partners(these: &[Vec<String>], those: &[Vec<String>]) -> Vec<Option<usize>> {
    let mut holders = HashMap::new();
    for (index, keys) in those.iter().enumerate() {
        for key in keys.iter().filter(|key| !key.is_empty()) {
            let holder = holders.entry(key).or_insert(Some(index));
            *holder = holder.filter(|&other| other == index);
        }
    }
    let sole = |keys: &Vec<String>| {
        let holders = keys.iter().filter_map(|key| holders.get(key).copied());
        holders.reduce(|one, other| one.filter(|_| one == other)).flatten()
    };
    these.iter().map(sole).collect()
}

fn shares_ids(owner: &Owner, roster: &Roster) -> bool {
    !owner.site.is_empty() && owner.site == roster.site
}

fn owner_keys(owner: &Owner, level: MatchLevel, roster: &Roster) -> Vec<String> {
    let Owner { id, name, .. } = owner;
    match level {
        SiteId => shares_ids(owner, roster).then(|| id.clone()).into_iter().collect(),
        IdAndName => with_id(id, [words::words(name), vec![folded(name), ascii(name).concat()]].concat()),
        _ if shares_ids(owner, roster) => Vec::new(),
        Exact => vec![exact(name), format!("id {}", exact(name)), exact(id)],
        Folded => vec![folded(name)],
        // A repository is named after the assignment, a hyphen, and its student.
        Alias if roster.is_github && owner.site.is_empty() => {
            name.match_indices('-').map(|(at, _)| folded(&name[at..])).collect()
        }
        Alias => [&owner.aliases[..], &[folded(name)]].concat(),
        IdAlone => vec![id.clone()],
        WithoutAccents => vec![ascii(name).concat()],
    }
}

fn entry_keys(entry: &RosterEntry, level: MatchLevel, roster: &Roster) -> Vec<String> {
    let RosterEntry { id, name, username, .. } = entry;
    match level {
        // Moodle's group ids look like its student ids, so on Moodle the name must match too.
        SiteId => (roster.site == "canvas" || name.is_empty()).then(|| id.clone()).into_iter().collect(),
        IdAndName => {
            let names =
                [name, username].into_iter().chain(&entry.aliases).flat_map(|name| words::words(name));
            with_id(id, names.chain(entry.spellings()).chain(rotations(&ascii(name))).collect())
        }
        Exact => {
            let names = [username, name].into_iter().chain(&entry.aliases).map(|name| exact(name));
            names.chain((!id.is_empty()).then(|| format!("id {}", exact(id)))).collect()
        }
        Folded => entry.spellings(),
        Alias => [entry.spellings(), vec![folded(&entry.first)]].concat(),
        IdAlone => (name.is_empty() && id.len() >= MIN_ID).then(|| id.clone()).into_iter().collect(),
        WithoutAccents => {
            // `Ã` is a sign of UTF-8 that was read as Western text and saved again.
            let is_garbled = |text: &&String| !roster.is_intact(text) || text.contains('Ã');
            let keys =
                [username, name].into_iter().filter(is_garbled).flat_map(|text| rotations(&ascii(text)));
            keys.filter(|key| key.len() > 1).collect()
        }
    }
}

fn with_id(id: &str, names: Vec<String>) -> Vec<String> {
    names
        .iter()
        .filter(|name| !id.is_empty() && !name.is_empty())
        .map(|name| format!("{id} {name}"))
        .collect()
}

/// The text in lower case, or a number without its leading zeros, which a spreadsheet would drop.
fn exact(text: &str) -> String {
    if is_number(text) { text.trim_start_matches('0').into() } else { text.to_lowercase() }
}

/// A name's words, without the non-ASCII letters that a wrong encoding corrupts.
fn ascii(name: &str) -> Vec<String> {
    words::words(&name.replace(|c: char| !c.is_ascii() || c == '?', ""))
}

/// Work that matched no row, indexed by the parts of its name. A row that resembles such work gets no mark, rather than
/// a zero.
#[derive(Default)]
pub struct Unclaimed {
    by_part: HashMap<String, String>,
    /// The senders whom a site identifies by their real names, which the roster may not have.
    real_names: Vec<String>,
}

impl Unclaimed {
    pub fn add_owner(&mut self, owner: &Owner, roster: &Roster) {
        if !owner.id.is_empty() {
            self.by_part.entry(owner.id.clone()).or_insert_with(|| owner.name.clone());
        }
        if !shares_ids(owner, roster) {
            self.add(&owner.name);
            self.real_names.extend((!matches!(owner.site, "" | "blackboard")).then(|| owner.name.clone()));
        }
    }

    pub fn add(&mut self, name: &str) {
        const MAX_PART: usize = 30;
        let whole: Vec<char> = folded(name).chars().collect();
        let is_cut = |at: usize| !(whole[at - 1].is_ascii_digit() && whole[at].is_ascii_digit());
        let mut parts = words::words(name);
        parts.retain(|word| word.chars().count() >= MIN_PART);
        parts.push(whole.iter().collect());
        for length in MIN_PART..whole.len().min(MAX_PART) {
            let rest = whole.len() - length;
            parts.extend(is_cut(length).then(|| whole[..length].iter().collect()));
            parts.extend(is_cut(rest).then(|| whole[rest..].iter().collect()));
        }
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            self.by_part.entry(part).or_insert_with(|| name.into());
        }
    }

    /// The name of unmatched work that may belong to this entry. If the roster missed more names than it `matched`, any
    /// such work may.
    pub fn like(&self, entry: &RosterEntry, matched: usize) -> Option<&String> {
        // A username is often an initial and a surname.
        let surname = folded(&entry.username).chars().skip(1).collect();
        let parts = [entry.spellings(), words::words(&entry.name), vec![entry.id.clone(), surname]].concat();
        let any = self.real_names.first().filter(|_| self.real_names.len() >= MANY.max(matched + 1));
        parts.iter().find_map(|part| self.by_part.get(part)).or(any)
    }
}

//! Applies a roster to a class: gives senders the roster's names, gives a group's work to its members, and adds the
//! students who sent nothing.

use std::collections::{HashMap, HashSet};

use super::{
    Student, Work, joining,
    matching::{self, Unclaimed},
    owners::Owner,
    roster::{Roster, RosterEntry},
    submission::{BY_ROSTER, Submission},
    words::{self, first_few, folded},
};

pub const UNLISTED: &str = "Not on the roster.";
const MAY_BE_UNNAMED: &str = "We found no work under their name, but some files have no student's name. \
    First say who sent those, under “Whose are these?”.";
const NOT_IN_DOWNLOAD: &str =
    "Moodle says that they have submitted, but their work is not here. Download the submissions again.";
const UNLINKED: &str = "The roster has no GitHub username for them, and some repositories match nobody. Add \
    their username to the roster.";

/// Sets the roster entry of one delivery's submissions. A group's work becomes a submission for each of its members.
pub fn pair(submissions: Vec<Submission>, roster: &Roster) -> Vec<Submission> {
    let nobody = Owner::default();
    let owners = submissions
        .iter()
        .map(|one| if one.owner.is_unnamed || one.claimed_by.is_some() { &nobody } else { &one.owner });
    let pairs = matching::pair(&owners.collect::<Vec<_>>(), roster);
    let (keys, mut members) = (roster_keys(roster), HashMap::<_, Vec<_>>::new());
    for (index, entry) in
        roster.entries.iter().enumerate().filter(|(_, entry)| !entry.is_doubtful && !entry.group.is_empty())
    {
        members.entry(folded(&entry.group)).or_default().push(index);
    }
    let mut paired = Vec::new();
    for (mut submission, pair) in submissions.into_iter().zip(pairs) {
        let group = members
            .get(&folded(&submission.owner.name))
            .filter(|_| pair.is_none() && !submission.owner.is_unnamed);
        let Some(group) = group else {
            submission.student.roster_entry = pair;
            paired.push(submission);
            continue;
        };
        let Submission { student, owner, .. } = &submission;
        let note = format!("{} This is the work of {}.", student.note, owner.name).trim().to_owned();
        paired.extend(group.iter().map(|&index| {
            let (key, other_keys) = (keys[index].clone(), vec![student.key.clone()]);
            let member =
                Student { key, other_keys, note: note.clone(), ..of_entry(&roster.entries[index], index) };
            let Student { work, work_id, other_programs, .. } = student.clone();
            let owner = Owner {
                id: member.id.clone(),
                name: member.username.clone(),
                has_lasting_id: false,
                ..owner.clone()
            };
            Submission {
                student: Student { work, work_id, other_programs, ..member },
                owner,
                ..submission.clone()
            }
        }));
    }
    paired
}

/// The key that each of the roster's students has while they have no file.
fn roster_keys(roster: &Roster) -> Vec<String> {
    let mut counts = HashMap::new();
    let key = |entry: &RosterEntry| {
        let name = format!("{}:{}", entry.id, entry.title());
        format!(
            "{BY_ROSTER}{}:{name}",
            counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1)
        )
    };
    roster.entries.iter().map(key).collect()
}

fn of_entry(entry: &RosterEntry, index: usize) -> Student {
    let (title, id) = (entry.title(), entry.id.clone());
    let name = if entry.name.is_empty() { title } else { &entry.name }.into();
    Student { id, name, username: title.into(), roster_entry: Some(index), ..Student::default() }
}

/// Says why the roster cannot be this class's, if it cannot.
pub fn refusal(submissions: &[Submission], roster: &Roster) -> Option<String> {
    let has_no_match = |one: &Submission| {
        one.student.roster_entry.is_none() && !one.owner.is_unnamed && one.claimed_by.is_none()
    };
    (!submissions.is_empty() && submissions.iter().all(has_no_match)).then(|| {
        let listed: Vec<_> = roster.entries.iter().map(RosterEntry::title).collect();
        let senders: Vec<_> = submissions.iter().map(|one| &one.owner.name).collect();
        format!(
            "Nobody on the roster ({}) can be matched with the files ({}). Save the course site's own \
             gradebook or grading worksheet as CSV UTF-8 and use that as the roster, or leave the roster out.",
            first_few(&listed),
            first_few(&senders)
        )
    })
}

/// `class` has one submission for each sender. Those who sent nothing are added to it. Returns notes for the teacher.
pub fn enrol(class: &mut Vec<Submission>, roster: &Roster, strays: &[String]) -> Vec<String> {
    let keys = roster_keys(roster);
    let is_for_group = |one: &Submission| {
        one.student
            .roster_entry
            .is_some_and(|entry| is_canvas_group(&one.owner, &roster.entries[entry], roster))
    };
    let has_canvas_groups = class.iter().any(is_for_group);
    // Each download may name another member, but a group has one mark.
    let mut groups = HashMap::new();
    for one in std::mem::take(class) {
        match *groups.entry(is_for_group(&one).then(|| folded(&one.owner.name))).or_insert(class.len()) {
            first if first < class.len() && is_for_group(&one) && class[first].delivery != one.delivery => {
                let Submission { student, .. } = &one;
                joining::absorb(
                    &mut class[first],
                    Submission { student: Student { other_keys: Vec::new(), ..student.clone() }, ..one },
                );
            }
            _ => class.push(one),
        }
    }
    let (mut unclaimed, mut unlisted, mut paired) = (Unclaimed::default(), Vec::new(), HashSet::new());
    for submission in class.iter_mut() {
        let remark = match submission.student.roster_entry {
            _ if is_for_group(submission) => format!(
                "They sent it for the group {}. Canvas gives every member the same mark.",
                submission.owner.name
            ),
            None if !submission.owner.is_unnamed => UNLISTED.into(),
            _ => String::new(),
        };
        let Submission { student, owner, .. } = submission;
        student.note = format!("{} {remark}", student.note).trim().into();
        if let Some(entry) = student.roster_entry {
            adopt(student, &roster.entries[entry], roster);
            student.other_keys.push(keys[entry].clone());
            paired.insert(entry);
        } else if !owner.is_unnamed {
            unclaimed.add_owner(owner, roster);
            unlisted.push(owner.name.clone());
        }
    }
    strays.iter().for_each(|name| unclaimed.add(name));
    let has_unnamed = class.iter().any(|one| one.owner.is_unnamed);

    let (mut unread, mut absent) = (Vec::new(), Vec::new());
    for (index, entry) in roster.entries.iter().enumerate().filter(|(index, _)| !paired.contains(index)) {
        if entry.is_doubtful {
            unread.push(format!(
                "\"{}\"",
                if roster.site.is_empty() || entry.name.is_empty() { entry.title() } else { &entry.name }
            ));
            continue;
        }
        let work = match unclaimed.like(entry, paired.len()) {
            Some(name) => Work::Unreadable(format!(
                "We found no work under their name. Check whether {name} is theirs: we could not match it to \
                 one student on the roster."
            )),
            None if has_unnamed => Work::Unreadable(MAY_BE_UNNAMED.into()),
            None if roster.is_github && entry.username.is_empty() && !unlisted.is_empty() => {
                Work::Unreadable(UNLINKED.into())
            }
            None if entry.has_submitted => Work::Unreadable(NOT_IN_DOWNLOAD.into()),
            None if has_canvas_groups => Work::InGroup,
            None => Work::Missing,
        };
        absent.extend((work == Work::Missing).then(|| entry.title()));
        let student = Student { key: keys[index].clone(), work, ..of_entry(entry, index) };
        let owner = Owner { id: student.id.clone(), name: student.username.clone(), ..Owner::default() };
        class.push(Submission {
            student,
            owner,
            uploaded: (0, 0),
            delivery: 0,
            claimed_by: None,
            is_astray: false,
        });
    }

    let mut notes = Vec::new();
    if has_canvas_groups {
        notes.push(
            "This is a group assignment. Canvas gives a group's mark to all its members, but does not say who they are, so \
             students with no file get no mark here. Afterwards, look in Canvas for anyone who has none."
                .into(),
        );
    }
    if !unread.is_empty() {
        notes.push(format!(
            "These rows of the roster do not look like students, and got no mark: {}.",
            first_few(&unread)
        ));
    }
    if !unlisted.is_empty() && !absent.is_empty() {
        notes.push(format!(
            "Some work matches nobody on the roster: {}. Check whether it belongs to a student who got 0 for \
             sending nothing: {}.",
            first_few(&unlisted),
            first_few(&absent)
        ));
    }
    notes
}

/// Canvas names a group's file with the group's name and one member's id, so the name is not that student's.
fn is_canvas_group(owner: &Owner, entry: &RosterEntry, roster: &Roster) -> bool {
    let (name, names) = (folded(&owner.name), words::words(&entry.name));
    let is_comparable =
        roster.site == "canvas" && owner.site == "canvas" && name != "anon" && !name.is_empty();
    // Canvas leaves out letters that are not ASCII, and a student may have changed one of their names.
    let letters_in_order = || {
        let mut rest = names.iter().flat_map(|word| word.chars());
        name.chars().all(|letter| rest.any(|other| other == letter))
    };
    let is_own = || {
        names.iter().any(|word| word.chars().count() > 1 && (name.starts_with(word) || name.ends_with(word)))
            || letters_in_order()
    };
    is_comparable
        && (words::is("groupname", &name) && !letters_in_order()
            || roster.is_intact(&entry.name) && !is_own())
}

fn adopt(student: &mut Student, entry: &RosterEntry, roster: &Roster) {
    if roster.is_intact(&entry.username) && !words::is_number(&entry.username) {
        student.username.clone_from(&entry.username);
    }
    if roster.is_intact(&entry.name) {
        student.name.clone_from(&entry.name);
    }
    if !entry.id.is_empty() && (student.id.is_empty() || !roster.site.is_empty()) {
        student.id.clone_from(&entry.id);
    }
}

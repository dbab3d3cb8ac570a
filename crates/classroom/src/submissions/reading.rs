//! Builds a class from its files and its roster.

use std::collections::{HashMap, HashSet};

use sameseed_base::job::Progress;

use super::{
    FileStatus, ReadClass, SchoolClass, Student, Work,
    enrolment::{self, Unclaimed},
    finder::{self, Content, SentFile},
    gradebook,
    owners::{Owner, Owners},
    project,
    roster::{Roster, RosterEntry},
    tree::Clues,
    words::{self, first_few},
};
use crate::intake::file_name;

const MAX_STUDENTS: usize = 20_000;

/// A student, and a longer username to use if another student has the same one.
type Row = (Student, String);

pub fn read(job: ReadClass, progress: Progress) -> Result<SchoolClass, String> {
    let roster = job.roster.as_ref().map(Roster::read).transpose()?;
    let found = finder::find(job.uploads, progress)?;
    require_work(&found.files)?;
    let enrolled = roster.as_ref().map(Roster::spellings).unwrap_or_default();
    let clues = Clues { main_class: &job.main_class, enrolled };
    let Owners { by_key, mut notes, .. } = Owners::of(&clues.tree(&found), &clues);
    if by_key.len() > MAX_STUDENTS {
        return Err("That is more than 20,000 students. Mark the class in parts.".into());
    }

    let unowned = |file: &SentFile| {
        if words::is("index", file_name(&file.path)) { FileStatus::Junk } else { FileStatus::NotUnderstood }
    };
    let mut statuses: Vec<_> = found.files.iter().map(unowned).collect();
    let mut rows: Vec<_> = by_key
        .iter()
        .map(|(key, owner)| row(key, owner, &found.files, &job.main_class, &mut statuses))
        .collect();
    let mut files: Vec<_> = found.files.into_iter().map(|file| file.path).zip(statuses).collect();
    let strays: Vec<_> = files
        .iter()
        .filter(|(_, status)| *status == FileStatus::NotUnderstood)
        .map(|(path, _)| file_name(path))
        .collect();
    if !strays.is_empty() {
        notes.push(format!(
            "Nothing shows whose these files are, so they were not marked: {}.",
            first_few(&strays)
        ));
    }
    if let Some(roster) = &roster {
        enrol(&mut rows, &by_key.values().collect::<Vec<_>>(), roster, &strays, &mut notes)?;
    }
    files.extend(found.settled);
    files.sort_by(|a, b| a.0.cmp(&b.0));
    let students = make_usernames_unique(rows, &mut notes);
    Ok(SchoolClass { students, notes, files, gradebook: roster.as_ref().and_then(gradebook::site) })
}

fn require_work(files: &[SentFile]) -> Result<(), String> {
    match files {
        [SentFile { path, content: Content::Unreadable(cause) }] if words::label(file_name(path)).is_none() => {
            Err(format!("{} {cause}. Download it again, or unpack it and give its folder.", file_name(path)))
        }
        _ if files.iter().all(|file| matches!(file.content, Content::Other)) => {
            Err("There are no .java files in that. Give the course site's download, or a folder of students' work.".into())
        }
        _ => Ok(()),
    }
}

fn row(key: &str, owner: &Owner, files: &[SentFile], main_class: &str, statuses: &mut [FileStatus]) -> Row {
    let choice = project::choose(&owner.files, files, main_class);
    for owned in &owner.files {
        statuses[owned.index] = match files[owned.index].content {
            Content::Java(_) => FileStatus::Superseded(key.into()),
            Content::Unreadable(_) => FileStatus::Unreadable(key.into()),
            Content::Other => FileStatus::Other(key.into()),
        };
    }
    choice.marked.iter().for_each(|&index| statuses[index] = FileStatus::Marked(key.into()));
    let (id, name) = (owner.id.clone(), owner.name.clone());
    let longer =
        if id.is_empty() || id == name { format!("{}{name}", owner.place) } else { format!("{name}_{id}") };
    (
        Student {
            key: key.into(),
            id,
            username: name.clone(),
            name,
            work: choice.work,
            other_programs: choice.other_programs,
            note: choice.note,
        },
        longer,
    )
}

/// Gives each student the name that the roster has for them, and adds the students who sent nothing.
fn enrol(
    rows: &mut Vec<Row>,
    owners: &[&Owner],
    roster: &Roster,
    strays: &[&str],
    notes: &mut Vec<String>,
) -> Result<(), String> {
    let pairs = enrolment::pair(owners, roster);
    if pairs.iter().all(Option::is_none) {
        let listed: Vec<_> = roster.entries.iter().map(RosterEntry::title).collect();
        let senders: Vec<_> = owners.iter().map(|owner| &owner.name).collect();
        return Err(format!(
            "Nobody on the roster ({}) can be matched with the files ({}). Save the course site's own gradebook or \
             grading worksheet as CSV UTF-8 and give that, or leave the roster out.",
            first_few(&listed),
            first_few(&senders)
        ));
    }
    let (mut unclaimed, mut unlisted) = (Unclaimed::default(), Vec::new());
    for (((student, _), owner), pair) in rows.iter_mut().zip(owners).zip(&pairs) {
        match pair {
            Some(entry) => adopt(student, &roster.entries[*entry], roster),
            None => {
                student.note = format!("{} Not on the roster.", student.note).trim().into();
                unclaimed.add_owner(owner, roster);
                unlisted.push(&owner.name);
            }
        }
    }
    strays.iter().for_each(|name| unclaimed.add(name));

    let paired: HashSet<_> = pairs.into_iter().flatten().collect();
    let (mut unread, mut absent, mut counts) = (Vec::new(), Vec::new(), HashMap::new());
    for (_, entry) in roster.entries.iter().enumerate().filter(|(index, _)| !paired.contains(index)) {
        let (title, id) = (entry.title(), entry.id.clone());
        if entry.is_doubtful {
            unread.push(format!("\"{title}\""));
            continue;
        }
        let work = unclaimed.like(entry, paired.len()).map_or(Work::Missing, |name| {
            Work::Unreadable(format!(
                "No file is surely theirs, but see {name}, which matches no one row of the roster."
            ))
        });
        absent.extend(matches!(work, Work::Missing).then_some(title));
        let count = counts.entry((id.clone(), title)).and_modify(|count| *count += 1).or_insert(1);
        let key = format!("roster:{count}:{id}:{title}");
        let name = if entry.name.is_empty() { title } else { &entry.name }.into();
        let longer = if id.is_empty() { title.into() } else { format!("{title}_{id}") };
        rows.push((
            Student {
                key,
                id,
                name,
                username: title.into(),
                work,
                other_programs: Vec::new(),
                note: String::new(),
            },
            longer,
        ));
    }
    if !unread.is_empty() {
        notes.push(format!(
            "These rows of the roster do not look like students, and got no mark: {}.",
            first_few(&unread)
        ));
    }
    if !unlisted.is_empty() && !absent.is_empty() {
        notes.push(format!(
            "Some work matches no row of the roster: {}. Check that none of it is by those who got 0 for sending nothing: {}.",
            first_few(&unlisted),
            first_few(&absent)
        ));
    }
    Ok(())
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

/// Makes the usernames unique, ignoring case, and sorts the students by them.
fn make_usernames_unique(rows: Vec<Row>, notes: &mut Vec<String>) -> Vec<Student> {
    let mut counts = HashMap::<_, usize>::new();
    rows.iter().for_each(|(student, _)| *counts.entry(student.username.to_lowercase()).or_default() += 1);
    let mut taken: HashMap<_, _> =
        counts.iter().filter(|(_, count)| **count == 1).map(|(name, _)| (name.clone(), 1)).collect();
    let (mut students, mut namesakes) = (Vec::new(), Vec::new());
    for (mut student, mut username) in rows {
        if counts[&student.username.to_lowercase()] > 1 {
            while let count @ 2.. =
                *taken.entry(username.to_lowercase()).and_modify(|count| *count += 1).or_insert(1)
            {
                username = format!("{username}_{count}");
            }
            namesakes.push(username.clone());
            student.username = username;
        }
        if student.id.is_empty() {
            student.id.clone_from(&student.username);
        }
        students.push(student);
    }
    if !namesakes.is_empty() {
        notes.push(format!(
            "These share a name, and were read as different students: {}.",
            first_few(&namesakes)
        ));
    }
    students.sort_by_cached_key(|student| student.username.to_lowercase());
    students
}

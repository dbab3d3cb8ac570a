//! Builds a class from all its deliveries and its roster.

use std::collections::{BTreeMap, HashMap};

use sameseed_compiler::source;

use super::{
    SchoolClass, Student, Work, enrolling,
    gradebook::Gradebook,
    joining,
    owners::Owner,
    roster::Roster,
    submission::{Delivery, Reader, Submission},
    words::{self, first_few, folded},
};

const MAX_STUDENTS: usize = 20_000;

/// Each delivery comes with its id, oldest first. `answers` says whose the unnamed files are.
pub fn read(
    deliveries: Vec<(String, Delivery)>,
    roster: Option<&Roster>,
    main_class: &str,
    answers: &BTreeMap<String, String>,
) -> Result<SchoolClass, String> {
    let reader = Reader { main_class, enrolled: roster.map(Roster::spellings).unwrap_or_default(), answers };
    let (mut class, mut submissions, mut strays) = (SchoolClass::default(), Vec::new(), Vec::new());
    for (index, (id, delivery)) in deliveries.into_iter().enumerate() {
        let mut contents = reader.read(&id, index, delivery);
        let has_class = |one: &Submission| matches!(&one.student.work, Work::Sources(files) if files.iter().any(|file| source::stem(&file.name) == main_class));
        if contents.submissions.len() > 1
            && !contents.submissions.iter().any(has_class)
            && submissions.iter().any(has_class)
        {
            contents.submissions.iter_mut().for_each(|one| one.is_astray = true);
            class.notes.push(format!(
                "One upload has no {main_class}.java, so it may be for another assignment. It did not \
                 replace anyone's program. Remove it below, or press “Replace all files” to use it \
                 instead."
            ));
        }
        submissions.extend(match roster {
            Some(roster) => enrolling::pair(contents.submissions, roster),
            None => contents.submissions,
        });
        class.notes.extend(
            contents.notes.into_iter().filter(|note| !class.notes.contains(note)).collect::<Vec<_>>(),
        );
        class.files.extend(contents.files);
        strays.extend(contents.strays);
    }
    class.roster_refusal = roster.and_then(|roster| enrolling::refusal(&submissions, roster));
    let roster = roster.filter(|_| class.roster_refusal.is_none());
    let has_files = !submissions.is_empty();

    let (claimed, others): (Vec<_>, Vec<_>) =
        submissions.into_iter().partition(|one| one.claimed_by.is_some());
    let mut joined = joining::join(others);
    if joined.len() > MAX_STUDENTS {
        return Err("That is more than 20,000 students. Mark the class in parts.".into());
    }
    if let Some(roster) = roster.filter(|_| has_files) {
        class.notes.extend(enrolling::enrol(&mut joined, roster, &strays));
    }
    claimed.into_iter().for_each(|claim| give_to_claimant(&mut joined, claim));
    joined.iter_mut().for_each(|one| one.student.moodle_id = moodle_id(one, roster));
    class.files.sort_by(|a, b| a.0.cmp(&b.0));
    class.students = with_unique_usernames(joined, &mut class.notes);
    Ok(SchoolClass { gradebook: roster.and_then(Gradebook::of), ..class })
}

fn give_to_claimant(class: &mut Vec<Submission>, mut claim: Submission) {
    let key = claim.claimed_by.take().unwrap_or_default();
    claim.student.key = claim.student.other_keys.pop().unwrap_or_default();
    match class.iter_mut().find(|one| one.student.key == key || one.student.other_keys.contains(&key)) {
        Some(claimant) => joining::absorb(claimant, claim),
        // That student is no longer in the class, so the teacher must be asked again.
        None => class.push(Submission { student: Student { is_unnamed: true, ..claim.student }, ..claim }),
    }
}

/// A group's folder has the group's number, and feedback under that would go to whichever student has the same one.
fn moodle_id(Submission { student, owner, .. }: &Submission, roster: Option<&Roster>) -> Option<String> {
    let id = match roster.filter(|roster| roster.site == "moodle") {
        Some(roster) => &roster.entries[student.roster_entry?].id,
        None if owner.site == "moodle" && !words::is("groupname", &folded(&owner.name)) => &owner.id,
        None => return None,
    };
    words::is_number(id).then(|| id.clone())
}

/// Makes the usernames unique, ignoring case, and sorts the students by them.
fn with_unique_usernames(rows: Vec<Submission>, notes: &mut Vec<String>) -> Vec<Student> {
    let mut counts = HashMap::<_, usize>::new();
    rows.iter().for_each(|Submission { student, .. }| {
        *counts.entry(student.username.to_lowercase()).or_default() += 1
    });
    let mut taken: HashMap<_, _> =
        counts.iter().filter(|(_, count)| **count == 1).map(|(name, _)| (name.clone(), 1)).collect();
    let (mut students, mut namesakes) = (Vec::new(), Vec::new());
    for Submission { mut student, owner: Owner { id, name, place, .. }, .. } in rows {
        if counts[&student.username.to_lowercase()] > 1 {
            let mut username =
                if id.is_empty() || id == name { format!("{place}{name}") } else { format!("{name}_{id}") };
            while let count @ 2.. =
                *taken.entry(username.to_lowercase()).and_modify(|count| *count += 1).or_insert(1)
            {
                username = format!("{username}_{count}");
            }
            namesakes.extend((!student.is_unnamed).then(|| username.clone()));
            student.username = username;
        }
        if student.id.is_empty() {
            student.id.clone_from(&student.username);
        }
        student.other_keys.retain(|key| *key != student.key);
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

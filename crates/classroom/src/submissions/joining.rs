//! Joins what one student sent in several deliveries. Their newer work replaces their older work, which is kept among
//! their other programs.

use std::collections::HashMap;

use super::{
    OtherProgram, Student, Work,
    submission::{BY_ROSTER, Submission, source_hash},
    words::folded,
};
use crate::{outline::has_main, project::Project};

const REPLACES: &str = "They also sent other work, which was not marked.";
const COMPLETED: &str = "Some files are from their earlier work.";

/// What shows that two submissions are one student's, surest first.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Identity {
    RosterEntry(usize),
    Key(String),
    SiteId(&'static str, String),
    Name(String),
}

fn identities(Submission { student, owner, .. }: &Submission) -> Vec<Identity> {
    let site_id = owner.has_lasting_id.then(|| Identity::SiteId(owner.site, owner.id.clone()));
    student
        .roster_entry
        .map(Identity::RosterEntry)
        .into_iter()
        .chain([Identity::Key(student.key.clone())])
        .chain(site_id)
        .collect()
}

/// Gives one submission for each student. They must come in the order of their deliveries.
pub fn join(submissions: Vec<Submission>) -> Vec<Submission> {
    let mut joined = Vec::<Submission>::new();
    // An identity that two students share is no use, and has `None`.
    let mut holders = HashMap::<Identity, Option<usize>>::new();
    for new in submissions {
        let Submission { student, owner, .. } = &new;
        let name = Identity::Name(folded(&owner.name));
        // A late file that is named only after its sender is theirs if nobody else has that name.
        let by_name =
            (owner.site.is_empty() && owner.place.is_empty() && !owner.is_unnamed).then(|| name.clone());
        let is_same = |&index: &usize| {
            let (old, entries) =
                (&joined[index], joined[index].student.roster_entry.zip(student.roster_entry));
            entries.map_or(old.delivery != new.delivery, |(old, new)| old == new)
        };
        let found = identities(&new)
            .into_iter()
            .chain(by_name)
            .find_map(|identity| holders.get(&identity).copied()?.filter(is_same));
        let index = found.unwrap_or(joined.len());
        for identity in identities(&new).into_iter().chain((!owner.is_unnamed).then_some(name)) {
            holders
                .entry(identity)
                .and_modify(|holder| *holder = holder.filter(|&other| other == index))
                .or_insert(Some(index));
        }
        match joined.get_mut(index) {
            Some(old) => absorb(old, new),
            None => joined.push(new),
        }
    }
    joined
}

pub fn absorb(kept: &mut Submission, mut other: Submission) {
    let have_upload_orders =
        kept.owner.site == other.owner.site && kept.uploaded != (0, 0) && other.uploaded != (0, 0);
    let is_newer = match have_upload_orders && kept.uploaded != other.uploaded {
        true => other.uploaded > kept.uploaded,
        false => other.delivery >= kept.delivery,
    };
    // An empty folder or a screenshot does not replace a program, but an archive that we cannot open may.
    let weight = |submission: &Submission| match submission.student.work {
        _ if submission.student.work_id == 0 && submission.student.key.starts_with(BY_ROSTER) => 0,
        Work::Missing | Work::InGroup => 0,
        Work::NoJava(_) => 1,
        _ if submission.is_astray => 2,
        Work::Sources(_) | Work::Unreadable(_) => 3,
    };
    let replaces = (weight(&other), is_newer) > (weight(kept), !is_newer);
    let (student, theirs) = (&mut kept.student, &mut other.student);
    if replaces {
        std::mem::swap(&mut student.work, &mut theirs.work);
        std::mem::swap(&mut student.work_id, &mut theirs.work_id);
        std::mem::swap(&mut student.note, &mut theirs.note);
        (kept.uploaded, kept.is_astray) = (other.uploaded, other.is_astray);
    }
    complete(student, &theirs.work);
    kept.delivery = kept.delivery.max(other.delivery);
    student.roster_entry = student.roster_entry.or(theirs.roster_entry);
    student.other_keys.extend(theirs.other_keys.drain(..).chain([theirs.key.clone()]));
    if let Work::Sources(files) = &theirs.work
        && theirs.work_id != student.work_id
    {
        student.note =
            format!("{} {REPLACES}", student.note.trim_end_matches(REPLACES).trim_end()).trim().into();
        let path = format!("{}, replaced ({})", files[0].name, student.other_programs.len() + 1);
        theirs.other_programs.push(OtherProgram { path, files: Project::starting_at(files, 0).files });
    }
    for program in theirs.other_programs.drain(..) {
        if student.other_programs.iter().all(|kept| kept.files != program.files && kept.path != program.path)
        {
            student.other_programs.push(program);
        }
    }
}

/// A student may send only the file that they corrected. This adds the earlier files that it needs, or that need it.
fn complete(student: &mut Student, earlier: &Work) {
    let (Work::Sources(files), Work::Sources(earlier)) = (&student.work, earlier) else { return };
    let unreplaced = earlier.iter().filter(|old| files.iter().all(|new| new.name != old.name));
    let all: Vec<_> = files.iter().chain(unreplaced).cloned().collect();
    let main = all
        .iter()
        .position(|file| has_main(&file.text))
        .filter(|&main| main < files.len() || files.len() < earlier.len());
    let project = Project::starting_at(&all, main.unwrap_or(0)).files;
    if project.iter().any(|file| !files.contains(file)) && project.iter().any(|file| files.contains(file)) {
        student.work = Work::Sources(project);
        student.work_id = source_hash(&student.work).unwrap_or_default();
        student.note =
            format!("{} {COMPLETED}", student.note.replace(COMPLETED, "").trim_end()).trim().into();
    }
}

//! A draft as a file: JSON with a string for each field of the form. See `docs/formats.md`.

use std::collections::BTreeMap;

use sameseed_base::job::{FileJob, Job, Progress};
use serde::{Deserialize, Serialize};

use super::{Draft, MakeAssignment, OPENING_COMMENTS, chosen, split};
use crate::{
    assignment::{
        OpenAssignment, Opened, Origin,
        format::{NEWER, format_1_link, format_1_link_id, rule_share},
        is_own_id,
    },
    versioned,
};

const NOT_OURS: &str = "That is not an assignment that was saved here. Open the .json file that you \
    downloaded with “Save as a file”.";

#[derive(Serialize, Deserialize)]
pub struct WriteDraft(pub Draft);

impl FileJob for WriteDraft {
    const NAME: &'static str = "write-draft";

    fn write(mut self) -> Vec<u8> {
        let mut id = self.0.id.clone();
        versioned::write(2, &self.0.fields().into_iter().chain([("id", &mut id)]).collect::<BTreeMap<_, _>>())
            .into()
    }
}

/// Reads a draft from the text of a saved file.
#[derive(Serialize, Deserialize)]
pub struct ReadDraft(pub String);

impl Job for ReadDraft {
    const NAME: &'static str = "read-draft";
    type Output = Result<Draft, String>;

    fn run(self, progress: Progress) -> Self::Output {
        let json = self.0.trim_start_matches('\u{feff}');
        let version = versioned::version(json).or(Err(NOT_OURS))?;
        if version > 2 {
            return Err(NEWER.into());
        }
        let stored: serde_json::Map<_, _> = versioned::read(json).or(Err(NOT_OURS))?;
        stored.get("reference").ok_or(NOT_OURS)?;
        let mut draft = Draft::default();
        for (name, field) in draft.fields() {
            *field = stored.get(name).map_or(Some(""), |value| value.as_str()).ok_or(NOT_OURS)?.into();
        }
        if version == 1 {
            return Ok(UpgradeDraft(draft).run(progress).draft);
        }
        let id = stored.get("id").and_then(|id| id.as_str()).filter(|id| is_own_id(id));
        Ok(Draft { id: id.ok_or(NOT_OURS)?.into(), ..draft })
    }
}

/// Gives a draft of format 1 the deduction that its rules had, and the id of the links that were made from it.
#[derive(Serialize, Deserialize)]
pub struct UpgradeDraft(pub Draft);

#[derive(Serialize, Deserialize)]
pub struct Upgraded {
    pub draft: Draft,
    /// The teacher's link that format 1 made from the draft, if it could make one.
    pub opened: Option<Opened>,
}

impl Job for UpgradeDraft {
    const NAME: &'static str = "upgrade-draft";
    type Output = Upgraded;

    fn run(self, progress: Progress) -> Upgraded {
        // Format 1 had no proposals, and adding some would change the marks of its classes.
        let draft = Draft { proposals: "none".into(), ..self.0 };
        let made =
            MakeAssignment { draft: draft.clone(), revision: 0 }.run(progress).map(|made| made.assignment);
        let cases =
            made.as_ref().map_or(split(&draft.examples).len().max(1) + split(&draft.hidden).len(), |made| {
                made.cases.len()
            });
        let rules = draft.term_count()
            + usize::from(draft.class_name().is_some())
            + chosen(&OPENING_COMMENTS, &draft.opening_comment);
        let opened =
            made.ok().and_then(|made| OpenAssignment(Origin::Link(format_1_link(&made))).run(progress).ok());
        // A draft that cannot be made has no links to match, so any id that is the same each time will do.
        let unmatched = || format_1_link_id(&[&*draft.title, &draft.task, &draft.reference].concat());
        let id = opened.as_ref().map_or_else(unmatched, |opened| opened.assignment.id.clone());
        let deduction = if rules == 0 { String::new() } else { rule_share(cases, rules).to_string() };
        Upgraded { draft: Draft { id, deduction, ..draft }, opened }
    }
}

//! A draft as a file: JSON with a string for each field of the form. See `docs/formats.md`.

use std::collections::BTreeMap;

use sameseed_base::job::{FileJob, Job, Progress};
use serde::{Deserialize, Serialize};

use super::{Draft, OPENING_COMMENTS, chosen, split};
use crate::{
    assignment::format::{NEWER, rule_share},
    versioned,
};

const NOT_OURS: &str =
    "That is not an assignment that was saved here. Open the .json file that “Save as a file” gave.";

#[derive(Serialize, Deserialize)]
pub struct WriteDraft(pub Draft);

impl FileJob for WriteDraft {
    const NAME: &'static str = "write-draft";

    fn write(mut self) -> Vec<u8> {
        versioned::write(2, &BTreeMap::from(self.0.fields())).into()
    }
}

/// Reads a draft from the text of a saved file.
#[derive(Serialize, Deserialize)]
pub struct ReadDraft(pub String);

impl Job for ReadDraft {
    const NAME: &'static str = "read-draft";
    type Output = Result<Draft, String>;

    fn run(self, _: Progress) -> Self::Output {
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
        Ok(if version == 1 { with_format_1_deduction(draft) } else { draft })
    }
}

fn with_format_1_deduction(draft: Draft) -> Draft {
    let cases = split(&draft.examples).len().max(1) + split(&draft.hidden).len();
    let rules = draft.term_count()
        + usize::from(draft.class_name().is_some())
        + chosen(&OPENING_COMMENTS, &draft.opening_comment);
    Draft {
        deduction: if rules == 0 { String::new() } else { rule_share(cases, rules).to_string() },
        ..draft
    }
}

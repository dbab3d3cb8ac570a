//! Moves what format 1 kept in `localStorage` to its keys here.

use sameseed_base::store::Store;

use super::Storage;

/// The prefix of format 1's one draft, until `course::upgrade_earlier_draft` has given it an id.
pub const EARLIER_DRAFT: &str = "teach-earlier-draft/";
/// The id of the class that holds what format 1 kept for an assignment.
const CLASS: &str = "earlier";

pub fn has_earlier_entries(old: &dyn Store) -> bool {
    old.keys().into_iter().flatten().any(|key| is_ours(&key))
}

fn is_ours(key: &str) -> bool {
    ["sameseed-java/", "sameseed-assignment/draft/", "sameseed-class/"]
        .iter()
        .any(|prefix| key.starts_with(prefix))
}

/// Copies the entries, and returns their old keys. Those may be removed once the copies are saved. All entries must
/// have been loaded.
pub fn migrate(old: &dyn Store, storage: &Storage) -> Vec<String> {
    let copy = |key: &String| {
        let value = old.get(key).ok()??;
        let entries = entries(key, &value)?;
        entries.into_iter().for_each(|(key, value)| storage.add_earlier(&key, value));
        Some(key.clone())
    };
    old.keys().into_iter().flatten().filter(|key| is_ours(key)).filter_map(|key| copy(&key)).collect()
}

/// What an old entry becomes, or `None` if it is not one of ours.
fn entries(key: &str, value: &str) -> Option<Vec<(String, String)>> {
    if let Some(rest) = key.strip_prefix("sameseed-java/") {
        Some(vec![(format!("program/{}", rest.replace("assignment/own/", "assignment/own-")), value.into())])
    } else if let Some(field) = key.strip_prefix("sameseed-assignment/draft/") {
        Some(vec![([EARLIER_DRAFT, field].concat(), value.into())])
    } else if key == "sameseed-class/last" {
        let (assignment, packed) = value.split_once('\n')?;
        Some(in_class(
            &assignment.replacen("own/", "own-", 1),
            vec![("files/0".into(), format!("Your earlier class\n{packed}"))],
        ))
    } else {
        let rest = key.strip_prefix("sameseed-class/change/")?;
        let rest = rest.strip_prefix("own/").map_or(rest.into(), |rest| format!("own-{rest}"));
        let (assignment, rest) = rest.split_once('/')?;
        let ((work, student), (mark, comment)) = (rest.split_once('/')?, value.split_once('\n')?);
        // Format 1 kept a mark for each version of a student's work, so that version is part of the student's key.
        let fields = [("mark", mark), ("comment", comment)].into_iter().filter(|(_, text)| !text.is_empty());
        Some(in_class(
            assignment,
            fields
                .map(|(field, text)| (format!("{field}/{student}#{work}"), format!("{work} 100\n{text}")))
                .collect(),
        ))
    }
}

fn in_class(assignment: &str, entries: Vec<(String, String)>) -> Vec<(String, String)> {
    let name = (format!("teach/{assignment}/class/{CLASS}/name"), "Class 1".into());
    entries
        .into_iter()
        .map(|(key, value)| (format!("class/{assignment}/{CLASS}/{key}"), value))
        .chain([name])
        .collect()
}

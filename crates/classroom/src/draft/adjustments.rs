//! What the teacher has changed about single checks. One field of the draft holds it all, with a line for each change.

use sameseed_base::hash::hash_code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    Points,
    /// The phrases that a run's output must contain, with `|` between them.
    Phrases,
    /// A proposed check is left out if this is not empty.
    Removed,
}

/// The key of a check, from what was typed for it. It stays the same when other checks come and go.
pub(super) fn key_of(typed: &str) -> String {
    hash_code(typed.trim()).to_string()
}

impl Adjustment {
    fn start(self) -> &'static str {
        match self {
            Self::Points => "points\t",
            Self::Phrases => "phrases\t",
            Self::Removed => "removed\t",
        }
    }

    pub fn get<'a>(self, all: &'a str, key: &str) -> &'a str {
        let value = |line: &'a str| line.strip_prefix(self.start())?.strip_prefix(key)?.strip_prefix('\t');
        all.lines().find_map(value).unwrap_or_default()
    }

    /// Returns the field's new text. An empty value undoes the change.
    pub fn set(self, all: &str, key: &str, value: &str) -> String {
        let start = format!("{}{key}\t", self.start());
        let new =
            (!value.trim().is_empty()).then(|| format!("{start}{}\n", value.replace(char::is_control, " ")));
        without(all, &start) + &new.unwrap_or_default()
    }

    /// Returns the field's text without any change of this kind.
    pub fn clear(self, all: &str) -> String {
        without(all, self.start())
    }
}

fn without(all: &str, start: &str) -> String {
    all.split_inclusive('\n').filter(|line| !line.starts_with(start)).collect()
}

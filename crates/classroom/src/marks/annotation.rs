//! What a teacher enters for one student.

use std::fmt;

use sameseed_base::text::quoted;

/// Each is stored by itself, so that entering one never changes another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Mark,
    Comment,
    /// The path of the other program that is to be marked.
    Program,
    /// `yes` or `no`, if the teacher has chosen whether the student goes in the gradebook.
    Post,
}

impl Field {
    pub const ALL: [Self; 4] = [Self::Mark, Self::Comment, Self::Program, Self::Post];

    pub fn name(self) -> &'static str {
        ["mark", "comment", "program", "post"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Annotation {
    /// The text as it was typed.
    pub text: String,
    /// The work that the teacher was looking at. See [`Student::work_id`](crate::submissions::Student::work_id).
    pub work_id: i32,
    /// What marks were out of then.
    pub total: f64,
}

impl Annotation {
    pub fn read(stored: &str) -> Self {
        let read = || {
            let (heading, text) = stored.split_once('\n')?;
            let (work_id, total) = heading.split_once(' ')?;
            Some(Self { text: text.into(), work_id: work_id.parse().ok()?, total: total.parse().ok()? })
        };
        read().unwrap_or_default()
    }

    /// The text as a mark out of 100. It may be `18`, `18/20`, `18 of 20` or `90%`.
    pub fn percent(&self) -> Result<Option<f64>, String> {
        let text = self.text.trim();
        let number = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
        let (mark, total) = match (text.strip_suffix('%'), text.split_once('/').or(text.split_once("of"))) {
            _ if text.is_empty() => return Ok(None),
            (Some(percent), _) => (percent, Some(100.0)),
            (None, Some((mark, total))) => (mark, number(total)),
            (None, None) => (text, Some(self.total)),
        };
        // Adding zero turns -0 into 0.
        let percent = number(mark).zip(total).map(|(mark, total)| 100.0 * mark / total + 0.0);
        let refusal =
            || format!("The mark cannot be {}: it must be a number from 0 to {}.", quoted(text), self.total);
        percent.filter(|percent| (0.0..=100.0).contains(percent)).map(Some).ok_or_else(refusal)
    }

    /// The mark as it must be typed where marks are out of `total`.
    pub fn mark_text(&self, total: f64) -> String {
        let is_bare = self.text.trim().replace(',', ".").parse::<f64>().is_ok();
        if is_bare && self.total != total {
            format!("{}/{}", self.text.trim(), self.total)
        } else {
            self.text.clone()
        }
    }
}

/// The stored form. An emptied annotation is stored as nothing.
impl fmt::Display for Annotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.text.is_empty() {
            Ok(())
        } else {
            write!(f, "{} {}\n{}", self.work_id, self.total, self.text)
        }
    }
}

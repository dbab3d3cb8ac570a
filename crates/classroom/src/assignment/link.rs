//! The addresses `assignment`, `assignment/new`, `assignment/NAME` and `assignment/NAME/class`. For a teacher's own
//! assignment, NAME is `own` and `task=` holds the assignment itself.

use std::fmt;

use sameseed_base::{
    hash::hash_code,
    job::{Job, Progress},
    query::{LinkError, Query},
};
use serde::{Deserialize, Serialize};

use super::{Assignment, BuiltIn, format};

/// Where an assignment comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    BuiltIn(BuiltIn),
    /// A teacher's own assignment, as [`format::pack`] writes it.
    Link(String),
}

impl Origin {
    /// Identifies the assignment in storage keys.
    pub fn key(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.name(),
            Self::Link(packed) => format!("own/{}", hash_code(packed)),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct OpenAssignment(pub Origin);

impl Job for OpenAssignment {
    const NAME: &'static str = "open-assignment";
    /// The assignment, and the origin to give to students, which leaves out the hidden cases.
    type Output = Result<(Assignment, Origin), String>;

    fn run(self, _: Progress) -> Self::Output {
        let assignment = match &self.0 {
            Origin::BuiltIn(built_in) => built_in.assignment(),
            Origin::Link(packed) => format::unpack(packed)?,
        };
        let has_hidden = assignment.cases.iter().any(|case| case.is_hidden);
        let packed = has_hidden.then(|| format::pack(&assignment.for_students())).flatten();
        Ok((assignment, packed.map_or(self.0, Origin::Link)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AssignmentLink {
    List,
    New,
    Student(Origin),
    Class(Origin),
}

impl AssignmentLink {
    pub fn part_names(&self) -> &'static [&'static str] {
        match self {
            Self::Student(Origin::Link(_)) | Self::Class(Origin::Link(_)) => &["task"],
            _ => &[],
        }
    }

    /// `path` starts with `assignment`.
    pub fn parse(path: &str, query: &Query) -> Result<Self, LinkError> {
        let origin = |name| match name {
            "own" => {
                let missing =
                    || LinkError::Unusable("The link's “task” is missing. Ask for the whole link.".into());
                query.get("task")?.map(Origin::Link).ok_or_else(missing)
            }
            _ => BuiltIn::named(name).map(Origin::BuiltIn).ok_or_else(|| LinkError::UnknownPage(path.into())),
        };
        match path.split('/').collect::<Vec<_>>()[..] {
            ["assignment"] => Ok(Self::List),
            ["assignment", "new"] => Ok(Self::New),
            ["assignment", name] => origin(name).map(Self::Student),
            ["assignment", name, "class"] => origin(name).map(Self::Class),
            _ => Err(LinkError::UnknownPage(path.into())),
        }
    }
}

impl fmt::Display for AssignmentLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let page = if matches!(self, Self::Class(_)) { "/class" } else { "" };
        match self {
            Self::List => f.write_str("assignment"),
            Self::New => f.write_str("assignment/new"),
            Self::Student(Origin::BuiltIn(built_in)) | Self::Class(Origin::BuiltIn(built_in)) => {
                write!(f, "assignment/{}{page}", built_in.name())
            }
            Self::Student(Origin::Link(packed)) | Self::Class(Origin::Link(packed)) => {
                write!(f, "assignment/own{page}{}", Query::default().with("task", packed))
            }
        }
    }
}

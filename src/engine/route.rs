//! The address after `#`, as a value.
//!
//! Page names ignore letter case, and the slashes before and after them are optional.

use std::{fmt, str::FromStr};

use super::{
    classroom::ClassroomLink,
    games::{GameLink, Kind, Puzzle},
    labs::LabLink,
    query::{LinkError, Query},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Menu,
    Game(GameLink),
    /// Becomes that day's run on opening.
    Daily,
    Stats,
    Lab(LabLink),
    Classroom(ClassroomLink),
}

impl From<Puzzle> for Route {
    fn from(puzzle: Puzzle) -> Self {
        Self::Game(puzzle.into())
    }
}

impl FromStr for Route {
    type Err = LinkError;

    fn from_str(address: &str) -> Result<Self, LinkError> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_matches(['#', '/']).to_ascii_lowercase();
        let query = Query::new(query);
        query.check_version()?;
        if path.is_empty() {
            Ok(Self::Menu)
        } else if path == "daily" {
            Ok(Self::Daily)
        } else if path == "stats" {
            Ok(Self::Stats)
        } else if let Some(kind) = Kind::named(&path) {
            GameLink::parse(kind, &query).map(Self::Game)
        } else if let Some(name) = path.strip_prefix("lab/") {
            LabLink::parse(name, &query).map(Self::Lab)
        } else {
            ClassroomLink::parse(&path, &query).map(Self::Classroom)
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Self::Menu => Ok(()),
            Self::Game(link) => link.fmt(f),
            Self::Daily => f.write_str("daily"),
            Self::Stats => f.write_str("stats"),
            Self::Lab(link) => link.fmt(f),
            Self::Classroom(link) => link.fmt(f),
        }
    }
}

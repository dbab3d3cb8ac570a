//! The address after `#`, as a value.
//!
//! Page names ignore letter case, and the slashes before and after them are optional.

use std::{fmt, str::FromStr};

use sameseed_base::{
    query::{LinkError, Query},
    text::quoted,
};
use sameseed_classroom::{ToolLink, assignment::AssignmentLink, playground::JavaLink};
use sameseed_games::{GameLink, Kind, Puzzle};
use sameseed_labs::LabLink;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Menu,
    Game(GameLink),
    /// Becomes that day's run on opening.
    Daily,
    Stats,
    Lab(LabLink),
    Java(JavaLink),
    Assignment(AssignmentLink),
    Classroom(ToolLink),
}

impl Route {
    /// Names a part of this route's `address` that the page has no use for, so that it is not dropped unseen.
    pub fn unused_part(&self, address: &str) -> Option<String> {
        let known = match self {
            Self::Menu | Self::Daily | Self::Stats => Vec::new(),
            Self::Game(link) => link.part_names(),
            Self::Lab(link) => link.part_names(),
            Self::Java(_) => JavaLink::PART_NAMES.into(),
            Self::Assignment(link) => link.part_names().into(),
            Self::Classroom(link) => link.part_names().into(),
        };
        let name = quoted(split(address).1.unknown_name(&known)?);
        Some(format!("The link has a part called {name}, which this page does not use. It was left out."))
    }
}

impl From<Puzzle> for Route {
    fn from(puzzle: Puzzle) -> Self {
        Self::Game(puzzle.into())
    }
}

impl FromStr for Route {
    type Err = LinkError;

    fn from_str(address: &str) -> Result<Self, LinkError> {
        let (path, query) = split(address);
        query.check_version()?;
        if path.is_empty() {
            Ok(Self::Menu)
        } else if path == "daily" {
            Ok(Self::Daily)
        } else if path == "stats" {
            Ok(Self::Stats)
        } else if path == "java" {
            JavaLink::parse(&query).map(Self::Java)
        } else if let Some(kind) = Kind::named(&path) {
            GameLink::parse(kind, &query).map(Self::Game)
        } else if let Some(name) = path.strip_prefix("lab/") {
            LabLink::parse(name, &query).map(Self::Lab)
        } else if path.starts_with("assignment") {
            AssignmentLink::parse(&path, &query).map(Self::Assignment)
        } else {
            ToolLink::parse(&path, &query).map(Self::Classroom)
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
            Self::Java(link) => link.fmt(f),
            Self::Assignment(link) => link.fmt(f),
            Self::Classroom(link) => link.fmt(f),
        }
    }
}

fn split(address: &str) -> (String, Query) {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    (path.trim_matches(['#', '/']).to_ascii_lowercase(), Query::received(query))
}

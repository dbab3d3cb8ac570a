//! The address after `#`, as a value.
//!
//! Page names ignore letter case, and the slashes before and after them are optional.

use std::{fmt, str::FromStr};

use super::{
    classroom::ClassroomLink,
    labs::LabLink,
    query::{LinkError, Query},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Menu,
    Lab(LabLink),
    Classroom(ClassroomLink),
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
            Self::Lab(link) => link.fmt(f),
            Self::Classroom(link) => link.fmt(f),
        }
    }
}

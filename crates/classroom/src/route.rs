//! The addresses of the labs, the Java page, the assignments and the classroom's tools.

use std::{fmt, str::FromStr};

use sameseed_base::{
    query::LinkError,
    route::{self, Route},
};
use sameseed_labs::LabLink;

use super::{ToolLink, assignment::AssignmentLink};
use crate::playground::JavaLink;

#[derive(Clone, Debug, PartialEq)]
pub enum ClassroomRoute {
    Lab(LabLink),
    Java(JavaLink),
    Assignment(AssignmentLink),
    Teach,
    Tool(ToolLink),
}

impl Route for ClassroomRoute {
    fn part_names(&self) -> Vec<&'static str> {
        match self {
            Self::Lab(link) => link.part_names(),
            Self::Java(_) => JavaLink::PART_NAMES.into(),
            Self::Assignment(link) => link.part_names().into(),
            Self::Teach => Vec::new(),
            Self::Tool(link) => link.part_names().into(),
        }
    }
}

impl FromStr for ClassroomRoute {
    type Err = LinkError;

    fn from_str(address: &str) -> Result<Self, LinkError> {
        let (path, query) = route::split(address)?;
        if path == "java" {
            JavaLink::parse(&query).map(Self::Java)
        } else if let Some(name) = path.strip_prefix("lab/") {
            LabLink::parse(name, &query).map(Self::Lab)
        } else if path.starts_with("assignment") {
            AssignmentLink::parse(&path, &query).map(Self::Assignment)
        } else if path == "teach" {
            Ok(Self::Teach)
        } else {
            ToolLink::parse(&path, &query).map(Self::Tool)
        }
    }
}

impl fmt::Display for ClassroomRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Self::Lab(link) => link.fmt(f),
            Self::Java(link) => link.fmt(f),
            Self::Assignment(link) => link.fmt(f),
            Self::Teach => f.write_str("teach"),
            Self::Tool(link) => link.fmt(f),
        }
    }
}

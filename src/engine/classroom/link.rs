//! The addresses of the classroom pages.

use std::fmt;

use crate::engine::query::{LinkError, Query};

#[derive(Clone, Debug, PartialEq)]
pub enum ClassroomLink {}

impl ClassroomLink {
    pub fn parse(page: &str, _query: &Query) -> Result<Self, LinkError> {
        Err(LinkError::UnknownPage(page.into()))
    }
}

impl fmt::Display for ClassroomLink {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

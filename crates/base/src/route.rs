//! The address after `#`, as a value. The games and the classroom each have a type for their own addresses.
//!
//! Page names ignore letter case, and the slashes before and after them are optional.

use std::{fmt::Display, str::FromStr};

use super::{
    query::{LinkError, Query},
    text::quoted,
};

/// A page and its settings. It is read from an address, and displayed as one that starts with `#/`.
pub trait Route: FromStr<Err = LinkError> + Display {
    /// The names of the query's parts that this page reads.
    fn part_names(&self) -> Vec<&'static str>;

    /// Names a part of this route's `address` that the page has no use for, so that it is not dropped unseen.
    fn unused_part(&self, address: &str) -> Option<String> {
        let name = quoted(split(address).ok()?.1.unknown_name(&self.part_names())?);
        Some(format!("The link has a part called {name}, which this page does not use. It was left out."))
    }
}

/// An address's path, in lower case and without the slashes around it, and its query.
pub fn split(address: &str) -> Result<(String, Query), LinkError> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let query = Query::received(query);
    query.check_version()?;
    Ok((path.trim_matches(['#', '/']).to_ascii_lowercase(), query))
}

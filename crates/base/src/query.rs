//! The `name=value&…` part of a link.
//!
//! Values are form-encoded. Names ignore letter case. A value with a broken `%` escape is an error
//! rather than a guess, because a link that was cut short must not open a different puzzle.

use std::fmt::{self, Display};

use super::{
    seed::{Seed, SeedError},
    text::quoted,
};

/// The longest link that is safe to share, in characters. Some chat and mail programs truncate longer ones.
pub const MAX_SHARED_LINK: usize = 8000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("There is no page called {}.", quoted(.0))]
    UnknownPage(String),
    #[error("The link has a part called {}, which this page does not know.", quoted(.0))]
    UnknownPart(String),
    #[error("The link's {} is garbled, perhaps cut short: it has a broken % escape.", quoted(.0))]
    Garbled(String),
    #[error("The link gives two different values for {}.", quoted(.0))]
    Repeated(String),
    #[error("The link's “{name}” cannot be {}: it {reason}.", quoted(value))]
    Value { name: &'static str, value: String, reason: String },
    #[error("The link's settings are unusable. {0}")]
    Parameters(String),
    #[error("{0}")]
    Unusable(String),
    #[error("The link's “seed” is unusable. {0}")]
    Seed(#[from] SeedError),
    #[error("The link's “v” is {}, but this release knows only version 1. Reload to get the latest.", quoted(.0))]
    Version(String),
}

/// A query string, still encoded. Each `name=value` pair in it is called a part.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(String);

impl Query {
    pub fn new(encoded: &str) -> Self {
        Self(encoded.into())
    }

    /// Builds a query from a link that a user opened. This undoes what mail programs and sites do to links:
    /// it unescapes `&amp;` and drops tracking parameters.
    pub fn received(encoded: &str) -> Self {
        let separated = encoded.replace("?utm_", "&utm_");
        let parts = separated.split('&').map(without_html_escapes).filter(|part| !is_tracking(name_of(part)));
        Self(parts.collect::<Vec<_>>().join("&"))
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: &dyn Display) -> Self {
        form_urlencoded::Serializer::for_suffix(&mut self.0, 0).append_pair(name, &value.to_string());
        self
    }

    /// Every value given for `name`, in order.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Result<String, LinkError>> + 'a {
        self.parts()
            .filter(move |part| name_of(part).eq_ignore_ascii_case(name))
            .map(move |part| value_of(part).ok_or_else(|| LinkError::Garbled(name.into())))
    }

    /// The value of `name`, if any. Two different values for one name are an error.
    pub fn get(&self, name: &str) -> Result<Option<String>, LinkError> {
        let mut values = self.all(name);
        let first = values.next().transpose()?;
        if values.any(|other| other.ok() != first) {
            return Err(LinkError::Repeated(name.into()));
        }
        Ok(first)
    }

    /// Parses the value of `name`. If `parse` returns `None`, the error says that the value "must be
    /// `expected`".
    pub fn read<T>(
        &self,
        name: &'static str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(name)? else { return Ok(None) };
        match parse(value.trim()) {
            None => Err(LinkError::Value { name, value, reason: format!("must be {expected}") }),
            parsed => Ok(parsed),
        }
    }

    pub fn seed(&self) -> Result<Option<Seed>, LinkError> {
        Ok(self.get("seed")?.map(|text| text.parse()).transpose()?)
    }

    /// Refuses any link version but 1. A link without `v` is version 1, and always will be.
    pub fn check_version(&self) -> Result<(), LinkError> {
        match self.get("v")? {
            Some(version) if version != "1" => Err(LinkError::Version(version)),
            _ => Ok(()),
        }
    }

    /// The name of the first part that is not among the `known`.
    pub fn unknown_name(&self, known: &[&str]) -> Option<&str> {
        let is_known = |name: &str| known.iter().chain(&["v"]).any(|known| known.eq_ignore_ascii_case(name));
        self.parts().map(name_of).find(|name| !is_known(name))
    }

    /// Refuses any part whose name is not in `known`. Use this when a link has no seed, because an unknown
    /// name may then be a misspelling of `seed`.
    pub fn check_names(&self, known: &[&str]) -> Result<(), LinkError> {
        self.unknown_name(known).map_or(Ok(()), |name| Err(LinkError::UnknownPart(name.into())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn parts(&self) -> impl Iterator<Item = &str> {
        self.0.split('&').filter(|part| !part.is_empty())
    }
}

/// Writes the query with a leading `?`, or nothing if it is empty.
impl Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { Ok(()) } else { write!(f, "?{}", self.0) }
    }
}

/// Strips what an HTML-escaped `&`, such as `&amp;`, leaves at the start of a part. The link may have been
/// escaped more than once.
fn without_html_escapes(mut part: &str) -> &str {
    while let Some(rest) =
        ["amp;", "amp%3B", "#38;", "#038;", "#x26;"].iter().find_map(|end| part.strip_prefix(end))
    {
        part = rest;
    }
    part
}

fn is_tracking(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["utm_", "mc_", "_hs", "_ga", "_gl", "mkt_"].iter().any(|start| name.starts_with(start))
        || name.ends_with("clid")
        || ["igsh", "igshid", "si", "ref", "usp", "authuser"].contains(&name.as_str())
}

fn name_of(part: &str) -> &str {
    part.split_once('=').map_or(part, |(name, _)| name)
}

fn value_of(part: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let (_, value) = form_urlencoded::parse(part.as_bytes()).next()?;
    // The decoder replaces invalid UTF-8 with U+FFFD. A real U+FFFD arrives as `%EF%BF%BD`, so any extra one
    // means that the value is damaged.
    let is_lossless = value.matches('\u{fffd}').count() == part.matches("%EF%BF%BD").count();
    (part.split('%').skip(1).all(is_escape) && is_lossless).then(|| value.into_owned())
}

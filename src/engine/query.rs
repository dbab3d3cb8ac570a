//! The `name=value&…` part of a link.
//!
//! Values are form-encoded. Names ignore letter case. A value with a broken `%` escape is an error
//! rather than a guess, because a link that was cut short must not open a different puzzle.

use std::fmt::{self, Display};

use super::{
    seed::{Seed, SeedError},
    text::quoted,
};

/// Longer links are cut short by some chat and mail programs.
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
    #[error("The link's “{name}” cannot be {}: it must be {expected}.", quoted(value))]
    Value { name: &'static str, value: String, expected: String },
    #[error("The link's “seed” is unusable. {0}")]
    Seed(#[from] SeedError),
    #[error("The link's “v” is {}, but this release knows only version 1. Reload to get the latest.", quoted(.0))]
    Version(String),
    #[error("The link is too long: the limit is {0}.")]
    TooLong(&'static str),
}

/// The parts of a link, still encoded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(String);

impl Query {
    pub fn new(encoded: &str) -> Self {
        Self(encoded.into())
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

    /// The one value given for `name`.
    pub fn get(&self, name: &str) -> Result<Option<String>, LinkError> {
        let mut values = self.all(name);
        let first = values.next().transpose()?;
        if values.any(|other| other.ok() != first) {
            return Err(LinkError::Repeated(name.into()));
        }
        Ok(first)
    }

    /// The value of `name` as `parse` reads it; `expected` completes "it must be …".
    pub fn read<T>(
        &self,
        name: &'static str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(name)? else { return Ok(None) };
        match parse(value.trim()) {
            None => Err(LinkError::Value { name, value, expected: expected.into() }),
            parsed => Ok(parsed),
        }
    }

    pub fn seed(&self) -> Result<Option<Seed>, LinkError> {
        Ok(self.get("seed")?.map(|text| text.parse()).transpose()?)
    }

    /// No `v` means version 1, for good.
    pub fn check_version(&self) -> Result<(), LinkError> {
        match self.get("v")? {
            Some(version) if version != "1" => Err(LinkError::Version(version)),
            _ => Ok(()),
        }
    }

    /// For a link without a seed: there, a part that is not `known` may be the seed, misspelt.
    pub fn check_names(&self, known: &[&str]) -> Result<(), LinkError> {
        let is_known = |name: &str| name == "v" || known.iter().any(|known| known.eq_ignore_ascii_case(name));
        match self.parts().map(name_of).find(|name| !is_known(name)) {
            Some(name) => Err(LinkError::UnknownPart(name.into())),
            None => Ok(()),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn parts(&self) -> impl Iterator<Item = &str> {
        self.0.split('&').filter(|part| !part.is_empty())
    }
}

/// With its leading `?`, unless it is empty.
impl Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { Ok(()) } else { write!(f, "?{}", self.0) }
    }
}

fn name_of(part: &str) -> &str {
    part.split_once('=').map_or(part, |(name, _)| name)
}

fn value_of(part: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let (_, value) = form_urlencoded::parse(part.as_bytes()).next()?;
    // The decoder writes U+FFFD for bytes that are not UTF-8; one that was meant arrives escaped.
    let is_lossless = value.matches('\u{fffd}').count() == part.matches("%EF%BF%BD").count();
    (part.split('%').skip(1).all(is_escape) && is_lossless).then(|| value.into_owned())
}

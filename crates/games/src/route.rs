//! The addresses of the menu, the games and the record.

use std::{fmt, str::FromStr};

use sameseed_base::{
    query::LinkError,
    route::{self, Route},
};

use super::{GameLink, Kind, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub enum GamesRoute {
    Menu,
    Game(GameLink),
    /// Becomes that day's run on opening.
    Daily,
    Stats,
    /// The list of labs, which needs none of their code.
    Labs,
}

impl Route for GamesRoute {
    fn part_names(&self) -> Vec<&'static str> {
        match self {
            Self::Menu | Self::Daily | Self::Stats | Self::Labs => Vec::new(),
            Self::Game(link) => link.part_names(),
        }
    }
}

impl From<Puzzle> for GamesRoute {
    fn from(puzzle: Puzzle) -> Self {
        Self::Game(puzzle.into())
    }
}

impl FromStr for GamesRoute {
    type Err = LinkError;

    fn from_str(address: &str) -> Result<Self, LinkError> {
        let (path, query) = route::split(address)?;
        match path.as_str() {
            "" => Ok(Self::Menu),
            "daily" => Ok(Self::Daily),
            "stats" => Ok(Self::Stats),
            "labs" => Ok(Self::Labs),
            name => match Kind::named(name) {
                Some(kind) => GameLink::parse(kind, &query).map(Self::Game),
                None => Err(LinkError::UnknownPage(path)),
            },
        }
    }
}

impl fmt::Display for GamesRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Self::Menu => Ok(()),
            Self::Game(link) => link.fmt(f),
            Self::Daily => f.write_str("daily"),
            Self::Stats => f.write_str("stats"),
            Self::Labs => f.write_str("labs"),
        }
    }
}

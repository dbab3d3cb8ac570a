//! Reading a paste, as a job for the worker. Only a teacher needs that code, so a player's page does not hold it.

use sameseed_base::{
    job::{Job, Progress},
    text::{counted, quoted},
};
use serde::{Deserialize, Serialize};

use super::{
    OwnError, OwnSecrets,
    paste::{Corrections, Paste, Row},
};
use crate::{
    GameLink, GamesRoute, Mode, Puzzle,
    spelling::{Spelling, capitals},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AskPreview {
    /// The id of a puzzle with the game and the settings for the link.
    pub puzzle: String,
    pub text: String,
    pub accents_count: bool,
    pub corrections: Corrections,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The paste as it was understood, without its repeats.
    pub paste: Paste,
    /// How many entries there are, or what is wrong with them, and then any repeats that had another clue.
    pub summary: String,
    /// The address that plays the list, or the reason why there is none.
    pub address: Result<String, String>,
}

impl Job for AskPreview {
    const NAME: &'static str = "preview";
    type Output = Preview;

    fn run(self, _: Progress) -> Preview {
        let puzzle: Puzzle = self.puzzle.parse().expect("it is a puzzle's id");
        let kind = puzzle.kind.own.expect("only a game that takes own lists has the form");
        let spelling = if self.accents_count { Spelling::WithAccents } else { Spelling::IgnoringAccents };
        let paste = Paste::read(&self.text, kind, &puzzle.settings, &self.corrections);
        let secrets = (paste.as_ref().map_err(OwnError::clone))
            .and_then(|paste| OwnSecrets::new(&paste.entries(), kind, spelling, &puzzle.settings));

        let mut summary = match &secrets {
            Ok(secrets) => format!("Understood as {}.", counted(secrets.entries().len(), "entry", "entries")),
            Err(error) => error.to_string(),
        };
        let mut paste = paste.unwrap_or_default();
        let repeats = remove_repeats(&mut paste.rows);
        if !repeats.is_empty() {
            summary += &format!(
                " Repeated with another clue: {}. The first clue is used. Leave it out to use the next.",
                repeats.join(", ")
            );
        }
        let address = secrets.map(|secrets| route_to(secrets, puzzle).to_string());
        Preview { paste, summary, address: address.map_err(|error| error.to_string()) }
    }
}

/// Removes each kept row that repeats an earlier word. Returns, in quotation marks, the words that lost a clue.
fn remove_repeats(rows: &mut Vec<Row>) -> Vec<String> {
    let (mut seen, mut repeats) = (Vec::<(String, String)>::new(), Vec::new());
    rows.retain(|Row { entry, is_kept, .. }| {
        let word = capitals(&entry.text);
        let Some((_, clue)) = seen.iter().find(|(other, _)| *is_kept && *other == word) else {
            seen.extend(is_kept.then(|| (word, entry.clue.clone())));
            return true;
        };
        let name = quoted(&entry.text);
        if !entry.clue.is_empty() && entry.clue != *clue && !repeats.contains(&name) {
            repeats.push(name);
        }
        false
    });
    repeats
}

/// A list's link has no seed, so that it opens where each student stopped.
fn route_to(secrets: OwnSecrets, mut puzzle: Puzzle) -> GamesRoute {
    let is_list = secrets.entries().len() > 1;
    (puzzle.settings.mode, puzzle.settings.own) = (Mode::Classic, Some(secrets));
    if is_list { GamesRoute::Game(GameLink::without_seed(puzzle)) } else { puzzle.into() }
}

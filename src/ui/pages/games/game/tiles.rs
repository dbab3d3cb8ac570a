//! Letters and digits as tiles.

use leptos::prelude::*;
use sameseed_games::{Mark, board::Place, spelling::is_right_to_left};

const PEG_CLASSES: [&str; 8] =
    ["peg p1", "peg p2", "peg p3", "peg p4", "peg p5", "peg p6", "peg p7", "peg p8"];
/// A longer word or phrase gets the smallest tiles, and takes room from the rest of the board.
pub const MAX_ROOMY_TILES: usize = 10;
/// More tiles than this would be too narrow to read on a phone.
const MAX_TILES_IN_A_LINE: usize = 20;
const BLANK: &str = "blank";

#[derive(Clone)]
pub struct Tile {
    pub face: String,
    pub class: &'static str,
}

impl Tile {
    pub fn blank() -> Self {
        Self { face: "-".into(), class: BLANK }
    }

    /// With `discloses`, a letter that was not found shows too.
    pub fn of_place(place: &Place, discloses: bool) -> Self {
        match place {
            Place::Letter { shown, is_seen: true } => Self { face: shown.clone(), class: "in" },
            Place::Letter { shown, .. } if discloses => Self { face: shown.clone(), class: "" },
            Place::Letter { .. } => Self::blank(),
            Place::Punctuation(mark) => Self { face: mark.clone(), class: "punctuation" },
        }
    }

    pub fn spoken(&self) -> &str {
        match self.face.as_str() {
            _ if self.class == BLANK => BLANK,
            "-" => "hyphen",
            face => face,
        }
    }
}

/// A row of tiles, which a screen reader spells out.
#[component]
pub fn Tiles(tiles: Vec<Tile>) -> impl IntoView {
    view! {
        <div class="tiles" role="img" aria-label=spelt(tiles.iter().map(Tile::spoken))>
            {tiles.iter().map(|tile| view! { <span class=tile.class>{tile.face.clone()}</span> }).collect_view()}
        </div>
    }
}

/// A secret's places, word by word, all in one size.
#[component]
pub fn Phrase(places: Vec<Place>, discloses: bool) -> impl IntoView {
    let tiles: Vec<Tile> = places.iter().map(|place| Tile::of_place(place, discloses)).collect();
    let is_reversed =
        places.iter().any(|place| matches!(place, Place::Letter { shown, .. } if is_right_to_left(shown)));
    let lines: Vec<_> = tiles.split(|tile| tile.face == " ").flat_map(lines_of).collect();
    let narrowing = match lines.iter().map(Vec::len).max().unwrap_or(0) {
        ..=12 => "",
        13..=14 => "across-14",
        15..=17 => "across-17",
        _ => "across-20",
    };
    view! {
        <div class=format!("phrase {} {narrowing}", size_class(tiles.len())) dir=is_reversed.then_some("rtl")>
            {lines.into_iter().map(|tiles| view! { <Tiles tiles /> }).collect_view()}
        </div>
    }
}

/// A word as one line of tiles. If it is too long for that, each line but the last ends in a mark that it goes on.
fn lines_of(word: &[Tile]) -> Vec<Vec<Tile>> {
    let count =
        if word.len() > MAX_TILES_IN_A_LINE { word.len().div_ceil(MAX_TILES_IN_A_LINE - 1) } else { 1 };
    let mut lines: Vec<_> = word.chunks(word.len().div_ceil(count).max(1)).map(Vec::from).collect();
    for line in lines.iter_mut().rev().skip(1) {
        line.push(Tile { face: "…".into(), class: "punctuation goes-on" });
    }
    lines
}

/// The class that makes this many tiles fit a phone.
pub fn size_class(count: usize) -> &'static str {
    match count {
        ..=6 => "up-to-6",
        7..=8 => "up-to-8",
        9..=MAX_ROOMY_TILES => "up-to-10",
        _ => "many",
    }
}

/// Letters as a screen reader should say them, such as `S blank R`.
pub fn spelt<'a>(faces: impl Iterator<Item = &'a str>) -> String {
    faces.collect::<Vec<_>>().join(" ")
}

pub fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Unknown => "",
        Mark::Out => "out",
        Mark::In => "in",
    }
}

/// The class that colours a digit's peg. It is empty for a letter.
pub fn peg_class(face: &str) -> &'static str {
    face.parse::<usize>().ok().and_then(|digit| PEG_CLASSES.get(digit.checked_sub(1)?)).unwrap_or(&"")
}

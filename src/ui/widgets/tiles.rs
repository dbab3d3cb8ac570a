use leptos::prelude::*;

use super::span;

pub struct Tile {
    /// `None` is an empty place, shown as a dash.
    pub face: Option<char>,
    pub class: &'static str,
}

/// A row of letters or digits, which a screen reader spells out.
pub fn tiles(tiles: &[Tile]) -> AnyView {
    let spoken = spelt(tiles.iter().map(|tile| tile.face));
    let tile = |tile: &Tile| {
        let class = if tile.face.is_some() { tile.class } else { "blank" };
        span(class, &String::from(tile.face.unwrap_or('-')))
    };
    view! {
        <div class="tiles" role="img" aria-label=spoken>{tiles.iter().map(tile).collect::<Vec<_>>()}</div>
    }
    .into_any()
}

/// `S blank R`.
pub fn spelt(faces: impl Iterator<Item = Option<char>>) -> String {
    faces.map(|face| face.map_or("blank".into(), String::from)).collect::<Vec<_>>().join(" ")
}

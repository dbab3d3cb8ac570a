use leptos::prelude::*;

#[derive(Clone)]
pub struct Tile {
    /// `None` is an empty place, shown as a dash.
    pub face: Option<char>,
    pub class: &'static str,
}

/// A row of letters or digits, which a screen reader spells out.
#[component]
pub fn Tiles(tiles: Vec<Tile>) -> impl IntoView {
    let spoken = spelt(tiles.iter().map(|tile| tile.face));
    let tile = |Tile { face, class }| {
        view! { <span class=if face.is_some() { class } else { "blank" }>{String::from(face.unwrap_or('-'))}</span> }
    };
    view! { <div class="tiles" role="img" aria-label=spoken>{tiles.into_iter().map(tile).collect_view()}</div> }
}

/// `S blank R`.
pub fn spelt(faces: impl Iterator<Item = Option<char>>) -> String {
    faces.map(|face| face.map_or("blank".into(), String::from)).collect::<Vec<_>>().join(" ")
}

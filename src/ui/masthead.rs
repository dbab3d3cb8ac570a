//! The header of every page.

use leptos::{either::Either, prelude::*};

const PLAY: &str = "Play";
const SECTIONS: [(&str, &str); 5] = [
    (PLAY, "#/"),
    ("Labs", "#/labs"),
    ("Java", "#/java"),
    ("Assignments", "#/assignment"),
    ("Teach", "#/teach"),
];

/// The section that a page belongs to, or `None` for a game.
fn section_of(path: &str) -> Option<&'static str> {
    Some(match path.split('/').next().unwrap_or_default() {
        "" | "stats" => PLAY,
        "labs" | "lab" => "Labs",
        "java" | "check" | "random" => "Java",
        "assignment"
            if !path.ends_with("/new") && !path.ends_with("/class") && !path.ends_with("/preview") =>
        {
            "Assignments"
        }
        "assignment" | "teach" | "pack" => "Teach",
        _ => return None,
    })
}

/// A game has one way out, so that a slip of the thumb leads nowhere else.
#[component]
pub fn Masthead(
    /// The page's path, or `None` if its link is broken.
    path: Memo<Option<String>>,
) -> impl IntoView {
    let section = Memo::new(move |_| path.read().as_deref().map_or(Some(""), section_of));
    let is_game = Memo::new(move |_| section.get().is_none());
    // Each page but the menu has one link whose name says "Main menu". In a game it is written out.
    let is_way_to_menu = move || !is_game.get() && path.read().as_deref() != Some("");
    let link = move |(name, href): (&'static str, &'static str)| {
        view! { <a href=href aria-current=move || (section.get() == Some(name)).then_some("true")>{name}</a> }
    };
    view! {
        <header class="masthead">
            <a class="brand" href="#/" aria-label=move || is_way_to_menu().then_some("Sameseed: Main menu")>
                <svg viewBox="0 0 48 48" aria-hidden="true">
                    <path d="M23 29C13 29 9 23 9 14c9 0 14 5 14 15Zm2 0c10 0 14-6 14-15-9 0-14 5-14 15Zm-2.5-2h3v12h-3Z" />
                </svg>
                "Sameseed"
            </a>
            {move || match is_game.get() {
                true => Either::Left(view! { <a href="#/">"Main menu"</a> }),
                false => Either::Right(view! { <nav aria-label="Site">{SECTIONS.into_iter().map(link).collect_view()}</nav> }),
            }}
        </header>
    }
}

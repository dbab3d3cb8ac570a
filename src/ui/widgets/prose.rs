//! Text that holds code.

use leptos::{either::Either, prelude::*};

/// A paragraph in which text between backticks is code.
#[component]
pub fn Prose(#[prop(into)] text: String, #[prop(optional)] class: &'static str) -> impl IntoView {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => Either::Left(part.to_owned()),
        _ => Either::Right(view! { <code><Wrappable code=part.to_owned() after='·' /></code> }),
    };
    view! { <p class=class>{text.split('`').enumerate().map(part).collect_view()}</p> }
}

/// Several lines of code or output.
#[component]
pub fn Listing(code: String) -> impl IntoView {
    view! { <pre class="listing"><Wrappable code after='(' /></pre> }
}

/// Lets a narrow screen wrap `code` after a character, rather than in mid-word.
#[component]
fn Wrappable(code: String, after: char) -> impl IntoView {
    // Only between parts: a break at either end would leave an empty line, or the code's padding, on its own.
    let part =
        |(index, part): (usize, &str)| view! { {(index > 0).then(|| view! { <wbr /> })} {part.to_owned()} };
    code.split_inclusive(after).enumerate().map(part).collect_view()
}

//! Plain elements as functions. Each is compiled once, where a `view!` is compiled wherever it stands.

use leptos::prelude::*;

/// A paragraph that shows `text` as it is.
pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    inline(class, vec![text.to_owned().into_any()])
}

/// A paragraph in which text between backticks is code.
pub fn prose(class: &'static str, text: &str) -> AnyView {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned().into_any(),
        _ => view! { <code>{wrappable(part, '·')}</code> }.into_any(),
    };
    inline(class, text.split('`').enumerate().map(part).collect())
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub fn link(class: &'static str, address: String, text: &str) -> AnyView {
    view! { <a class=class href=address>{text.to_owned()}</a> }.into_any()
}

/// Several lines of code or output.
pub fn listing(text: &str) -> AnyView {
    view! { <pre class="listing">{wrappable(text, '(')}</pre> }.into_any()
}

pub fn disclosure(summary: String, is_open: bool, content: AnyView) -> AnyView {
    view! {
        <details open=is_open>
            <summary>{summary}</summary>
            {content}
        </details>
    }
    .into_any()
}

/// A narrow screen may then wrap code after `mark`, rather than in mid-word.
fn wrappable(code: &str, mark: char) -> AnyView {
    // Only between parts: a break at either end would leave an empty line, or the code's padding, on its own.
    let part = |(index, part): (usize, &str)| {
        view! { {(index > 0).then(|| view! { <wbr /> }.into_any())} {part.to_owned()} }.into_any()
    };
    code.split_inclusive(mark).enumerate().map(part).collect::<Vec<_>>().into_any()
}

fn inline(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <p class=class>{children}</p> }.into_any()
}

//! Small views that the classroom pages share.

use leptos::{attr::custom::custom_attribute, prelude::*};

/// Several labelled lines of text, which a phone neither capitalises nor corrects.
pub(super) fn text_area(
    label: &'static str,
    rows: &'static str,
    hint: &'static str,
    text: RwSignal<String>,
) -> AnyView {
    view! {
        <label class="lines">
            <span>{label}</span>
            <textarea
                rows=rows
                placeholder=hint
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                {custom_attribute("autocorrect", "off")}
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
        </label>
    }
    .into_any()
}

/// A paragraph in which text between backticks is code.
pub(super) fn prose(class: &'static str, text: &str) -> AnyView {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned().into_any(),
        _ => view! { <code>{part.to_owned()}</code> }.into_any(),
    };
    view! { <p class=class>{text.split('`').enumerate().map(part).collect_view()}</p> }.into_any()
}

pub(super) fn heading(text: &'static str) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}

pub(super) fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub(super) fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub(super) fn listing(text: String) -> AnyView {
    view! { <pre class="listing">{text}</pre> }.into_any()
}

pub(super) fn disclosure(summary: String, content: AnyView) -> AnyView {
    view! {
        <details>
            <summary>{summary}</summary>
            {content}
        </details>
    }
    .into_any()
}

/// A view that follows the signals that `view` reads.
pub(super) fn live(view: Box<dyn Fn() -> Vec<AnyView> + Send>) -> AnyView {
    (move || view()).into_any()
}

pub(super) fn text_row(cells: &[&str]) -> Vec<AnyView> {
    cells.iter().map(|&cell| cell.to_owned().into_any()).collect()
}

pub(super) fn spaced(numbers: &[i32]) -> String {
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}

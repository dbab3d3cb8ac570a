//! A table of a whole class, a page at a time.

use leptos::prelude::*;

use super::{Button, LongList};

const ROWS_A_PAGE: usize = 500;

#[component]
pub fn PagedTable<V: IntoView + 'static>(
    count: usize,
    row: impl Fn(usize) -> V + Clone + Send + 'static,
    #[prop(into)] headings: Signal<Vec<String>>,
    class: &'static str,
    #[prop(optional)] label: Option<&'static str>,
    /// The labels of the buttons that turn the page.
    earlier: &'static str,
    later: &'static str,
    /// The word that comes before "1 to 500 of 600".
    #[prop(optional)]
    prefix: &'static str,
) -> impl IntoView {
    let first = RwSignal::new(0);
    let shown = move || first.get()..count.min(first.get() + ROWS_A_PAGE);
    let (is_first, is_last) =
        (Signal::derive(move || first.get() == 0), Signal::derive(move || shown().end == count));

    view! {
        <Show when=move || { count > ROWS_A_PAGE }>
            <div class="row level">
                <Button label=earlier disabled=is_first on_click=move || *first.write() -= ROWS_A_PAGE />
                <Button label=later disabled=is_last on_click=move || *first.write() += ROWS_A_PAGE />
                <p class="note">{move || format!("{prefix}{} to {} of {count}", first.get() + 1, shown().end)}</p>
            </div>
        </Show>
        <table class=class aria-label=label>
            <thead><tr>{move || headings.get().into_iter().map(|heading| view! { <th>{heading}</th> }).collect_view()}</tr></thead>
            <tbody>{move || view! { <LongList indices=shown() row=row.clone() /> }}</tbody>
        </table>
    }
}

use leptos::prelude::*;

use super::{classroom, labs};
use crate::ui::widgets::{Card, Page};

pub(super) fn page() -> AnyView {
    view! {
        <Page title="Same seed, same game" lead="">
            {shelf("Labs", "Console exercises: see what your program should print.", labs::cards())}
            {shelf("Classroom", "Find out why output differs, and grade a class.", classroom::cards())}
        </Page>
    }
    .into_any()
}

fn shelf(title: &'static str, summary: &'static str, cards: Vec<Card>) -> AnyView {
    let is_empty = cards.is_empty();
    view! {
        <section class="shelf" hidden=is_empty>
            <h2>{title}</h2>
            <p class="note">{summary}</p>
            <ul>{cards.into_iter().map(Card::view).collect_view()}</ul>
        </section>
    }
    .into_any()
}

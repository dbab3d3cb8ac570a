//! The class grouped by cause, with one comment for everyone who has the same mistake.

use std::collections::HashSet;

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::marks::Cause;

use super::marking::ClassMarking;
use crate::ui::{
    browser::{database::storage, focus},
    pages::classroom::assignment::OpenedAssignment,
    widgets::{Alert, AlertBox, Button, Prose, TextArea},
};

const MAX_CAUSES: usize = 12;

#[component]
pub fn Causes() -> impl IntoView {
    let ClassMarking { totals, .. } = expect_context();
    let names = move || {
        totals.read().causes.iter().take(MAX_CAUSES).map(|cause| cause.name.clone()).collect::<Vec<_>>()
    };
    let named = move |name: &str| totals.read().causes.iter().find(|cause| cause.name == name).cloned();
    // The chosen cause is kept by name, because more students join it while causes are being found.
    let chosen = RwSignal::new(None::<String>);
    let cause = Memo::new(move |_| named(&chosen.get()?));
    let row = move |name: String| {
        let (label, name) = (format!("Comment on: {}", name.replace('`', "")), StoredValue::new(name));
        let open = move |_| {
            chosen.set(Some(name.get_value()));
            request_animation_frame(|| _ = focus::move_to(".group-comment textarea"));
        };
        view! {
            <tr>
                <td><Prose text=name.get_value() /></td>
                <td>{move || named(&name.read_value()).map(|cause| cause.students.len().to_string())}</td>
                <td><button type="button" aria-label=label on:click=open>"Comment"</button></td>
            </tr>
        }
    };
    let without_cause = move || totals.read().without_cause;
    view! {
        <div class="stack">
            <table class="commonest" aria-label="Commonest mistakes" hidden=move || totals.read().causes.is_empty()>
                <thead><tr><th>"Commonest mistakes"</th> <th>"Students"</th> <td></td></tr></thead>
                <tbody><For each=names key=String::clone children=row /></tbody>
            </table>
            <p class="note" hidden=move || without_cause() == 0>
                {move || format!("We found no cause for {}.", counted(without_cause(), "student", "students"))}
            </p>
            {move || chosen.get().map(|name| view! { <GroupComment name cause on_close=move || chosen.set(None) /> })}
        </div>
    }
}

#[component]
fn GroupComment(
    name: String,
    cause: Memo<Option<Cause>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (ClassMarking { book, .. }, OpenedAssignment { assignment, .. }) =
        (expect_context(), expect_context());
    let (text, done, alert) = (RwSignal::new(String::new()), RwSignal::new(String::new()), Alert::new());
    let left_out = RwSignal::new(HashSet::new());
    let students = move || cause.get().map(|cause| cause.students).unwrap_or_default();
    let student = move |index: usize| {
        let entry = book.read_untracked().entries.get(index)?.clone();
        let line = cause.get_untracked()?.line_of(&assignment.read_value(), &entry);
        let choose = move |event| {
            _ = if event_target_checked(&event) {
                left_out.write().remove(&index)
            } else {
                left_out.write().insert(index)
            }
        };
        Some(view! {
            <li><label><input type="checkbox" checked on:change=choose />{entry.label().to_owned()}" "{line.map(|line| view! { <code>{line}</code> })}</label></li>
        })
    };
    let add = move || {
        let indexes: Vec<_> =
            students().into_iter().filter(|index| !left_out.read().contains(index)).collect();
        let added = book.read_untracked().add_comment(storage(), &indexes, &text.get());
        let count = counted(indexes.len(), "student", "students");
        done.set(if added.is_ok() {
            format!("The comment is in the feedback of {count}.")
        } else {
            String::new()
        });
        alert.report(added);
    };
    view! {
        <section class="group-comment stack" aria-label="Comment for a group">
            <Prose text=format!("{name}. Untick anyone whom your comment does not fit.") />
            <ul><For each=students key=|index| *index children=student /></ul>
            <TextArea label="What to tell them" rows=2 placeholder="It is added to any comment that they have" text />
            <div class="row compact">
                <Button label="Add the comment" class="primary" on_click=add />
                <Button label="Close" on_click=on_close />
            </div>
            <p class="note" aria-live="polite">{done}</p>
            <AlertBox alert />
        </section>
    }
}

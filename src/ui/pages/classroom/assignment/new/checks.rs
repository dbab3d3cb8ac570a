//! Lists a draft's checks, its own and the proposed ones, for the teacher to weigh, hide or remove.

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::{
    assignment::{Case, CaseKind},
    draft::{Adjustment, MadeAssignment, Row, joined, parse_points, split, split_calls},
};

use super::{super::results::one_line, form::Form};
use crate::ui::{
    browser::focus,
    widgets::{Button, Listing, Prose, announce},
};

#[component]
pub fn Checks(made: Signal<Option<MadeAssignment>>) -> impl IntoView {
    let form: Form = expect_context();
    // Each check comes with whether it is the first of its method, which holds the method's points.
    let rows = move || {
        let Some(MadeAssignment { assignment, rows, .. }) = made.get() else { return Vec::new() };
        let mut all: Vec<_> = assignment.cases.into_iter().zip(rows).collect();
        let groups: Vec<_> = all.iter().map(|(case, _)| (case.is_call(), case.group.clone())).collect();
        all.sort_by_key(|(case, _)| {
            groups.iter().position(|(is_call, group)| (*is_call, group) == (case.is_call(), &case.group))
        });
        let mut last = None;
        let row = |(case, row): (Case, Row)| {
            (last.replace(row.points_key.clone()).as_ref() != Some(&row.points_key), case, row)
        };
        all.into_iter().map(row).collect()
    };
    let removed = move || made.read().as_ref().map(|made| made.removed).filter(|&count| count > 0);
    let uncalled = move || {
        let names: Vec<_> =
            made.read().as_ref()?.uncalled_methods.iter().take(3).map(|name| format!("`{name}`")).collect();
        (!names.is_empty()).then(|| {
            format!(
                "The checks only run `main`. Does your task also ask for methods, such as {}?",
                names.join(", ")
            )
        })
    };
    let skips_main = move || made.read().as_ref().is_some_and(|made| made.skips_main);
    view! {
        <ShowLet some=uncalled let:text>
            <div class="row level compact">
                <Prose class="note beside" text />
                <Button label="Check its methods too" on_click=move || form.proposals.set("methods".into()) />
            </div>
        </ShowLet>
        <div class="row level compact" hidden=move || !skips_main()>
            <p class="note beside">"Your main seems only to demonstrate the methods, so we do not check what a student’s main prints."</p>
            <Button label="Check what main prints too" on_click=move || form.examples.set(joined(&["\n".into()])) />
        </div>
        <ul class="draft-checks">
            <For
                each=rows
                key=|(is_first, case, row)| (*is_first, case.name.clone(), case.expected.clone(), case.is_hidden, row.typed.clone(), row.reason.clone(), phrases(case))
                children=|(is_first, case, row)| view! { <CheckRow is_first case row /> }
            />
        </ul>
        <div class="row level compact">
            <ShowLet some=removed let:count>
                <p class="note">"You have removed "{counted(count, "proposed check", "proposed checks")}"."</p>
                <Button label="Bring them back" on_click=move || form.adjustments.update(|all| *all = Adjustment::Removed.clear(all)) />
            </ShowLet>
        </div>
    }
}

fn phrases(case: &Case) -> Option<String> {
    case.run_details().filter(|run| !run.phrases.is_empty()).map(|run| run.phrases.join(" | "))
}

#[component]
fn CheckRow(is_first: bool, case: Case, row: Row) -> impl IntoView {
    let form: Form = expect_context();
    let (phrases, is_call, is_proposed) = (phrases(&case), case.is_call(), !row.reason.is_empty());
    let Case { name, kind, group, expected, is_hidden, .. } = case;
    let Row { typed, key, points_key, reason } = row;
    let (typed, key) = (StoredValue::new(typed), StoredValue::new(key));
    let remove = move || {
        form.adjust(Adjustment::Removed, &key.read_value(), "yes");
        announce("The check is removed.");
        focus::move_to("#own-cases");
    };
    let swap = move || {
        let (split, fields): (fn(&str) -> Vec<String>, _) = if is_call {
            (split_calls, [form.calls, form.hidden_calls])
        } else {
            (split, [form.examples, form.hidden])
        };
        let (from, to) = (fields[usize::from(is_hidden)], fields[usize::from(!is_hidden)]);
        let mut inputs = split(&from.read());
        if let Some(index) = inputs.iter().position(|input| *input == *typed.read_value()) {
            inputs.remove(index);
            from.set(joined(&inputs));
        }
        to.update(|text| *text = joined(&[split(text), vec![typed.get_value()]].concat()));
        announce(if is_hidden { "Students now see the check." } else { "The check is hidden." });
        focus::move_to("#own-cases");
    };
    let can_move = !matches!(kind, CaseKind::Test(_)) && !typed.read_value().is_empty();
    let content = match kind {
        CaseKind::Run(_) => view! { <details><summary>{format!("{name}: {}", one_line(&typed.read_value()))}</summary><Listing code=expected /></details> }.into_any(),
        CaseKind::Call(_) => view! { <p><code>{name.clone()}</code>" → "<code class="value">{expected}</code></p> }.into_any(),
        CaseKind::Test(_) => view! { <p>{name.clone()}</p> }.into_any(),
    };
    let points = is_first
        .then(|| view! { <Points name=if is_call { group.clone() } else { name.clone() } key=points_key /> });
    let (of_method, of_check) = if is_call { (points, None) } else { (None, points) };
    view! {
        {of_method.map(|points| view! { <li class="method"><h3>{group}</h3>{points}</li> })}
        <li class:proposal=is_proposed>
            <div class="what">
                {content}
                <p class="note">{is_hidden.then_some("Hidden. ")}{is_proposed.then_some("Proposed. ")}{reason}</p>
                {phrases.map(|phrases| view! { <Phrases key=key.get_value() phrases /> })}
            </div>
            {can_move.then(|| view! { <Button label=if is_hidden { "Show it" } else { "Hide it" } class="quiet" on_click=swap /> })}
            {is_proposed.then(|| view! { <Button label="Remove" class="quiet" on_click=remove /> })}
            {of_check}
        </li>
    }
}

#[component]
fn Points(name: String, key: String) -> impl IntoView {
    let text = expect_context::<Form>().bind_adjustment(Adjustment::Points, key);
    let is_invalid = move || !text.read().trim().is_empty() && parse_points(&text.read()).is_none();
    view! {
        <label class="points">
            <input type="text" inputmode="decimal" placeholder="1" aria-label=format!("Points for {name}") aria-invalid=move || is_invalid().then_some("true") bind:value=text />
            <span>{move || if is_invalid() { "not valid, so 1 point" } else { "points" }}</span>
        </label>
    }
}

/// `phrases` are those in use, which are the teacher's own only if the solution prints them.
#[component]
fn Phrases(key: String, phrases: String) -> impl IntoView {
    let form: Form = expect_context();
    let typed = Adjustment::Phrases.get(&form.adjustments.read_untracked(), &key).to_owned();
    let (key, in_use) = (StoredValue::new(key), phrases.clone());
    let is_unused = move || {
        let typed =
            Adjustment::Phrases.get(&form.adjustments.read(), &key.read_value()).replace([' ', '|'], "");
        !typed.is_empty() && typed != in_use.replace([' ', '|'], "")
    };
    view! {
        <label class="phrases">
            <span>"Must contain"</span>
            <input type="text" placeholder=phrases value=typed on:change:target=move |event| form.adjust(Adjustment::Phrases, &key.read_value(), &event.target().value()) />
        </label>
        <p class="note" hidden=move || !is_unused()>"Your solution does not print this text, so we look for the last line of its output instead."</p>
    }
}

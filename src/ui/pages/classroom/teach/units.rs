//! Puts several assignments in order, to hand out together.

use leptos::prelude::*;
use sameseed_classroom::{
    assignment::{AssignmentLink, BuiltIn},
    course::{PackUnit, Taught, TaughtUnit},
};

use crate::ui::{
    browser::{
        confirm,
        database::{self, storage, watched},
        focus, worker,
    },
    pages::classroom::{
        assignment::{Handout, href},
        keeping::OtherVersions,
    },
    widgets::{Alert, AlertBox, Button, TextInput},
};

/// How long typing must pause before a unit's link is made, in milliseconds.
const PAUSE: u32 = 100;

#[component]
pub fn Units(taught: Memo<Vec<Taught>>) -> impl IntoView {
    let units = Memo::new(|_| TaughtUnit::all(watched()));
    // The id and title of each assignment that has a link.
    let offered = Memo::new(move |_| {
        let own = taught
            .get()
            .into_iter()
            .filter(|one| BuiltIn::named(&one.id).is_none())
            .filter_map(|one| Some((one.id, one.links?.title)));
        own.chain(BuiltIn::ALL.map(|built_in| (built_in.name(), built_in.title().into()))).collect::<Vec<_>>()
    });
    view! {
        <section class="panel">
            <h2 id="units" tabindex="-1">"Units"</h2>
            <p class="note">"A unit hands out several assignments in order, as one link or one file."</p>
            <For each=move || units.get() key=|unit| unit.key("") let:unit><UnitCard unit offered /></For>
            <div class="row compact"><Button label="Make a unit" on_click=|| _ = TaughtUnit::create(storage()) /></div>
        </section>
    }
}

#[component]
fn UnitCard(unit: TaughtUnit, offered: Memo<Vec<(String, String)>>) -> impl IntoView {
    let (title, alert) = (database::bind_key(unit.key("title")), Alert::new());
    let unit = StoredValue::new(unit);
    let members = Memo::new(move |_| {
        unit.read_value()
            .assignments(watched())
            .into_iter()
            .map(|(id, links)| (id, links.title))
            .collect::<Vec<_>>()
    });
    let member = move |(id, title): (String, String)| {
        let id = StoredValue::new(id);
        let is_first = Signal::derive(move || {
            members.read().first().is_some_and(|(first, _)| *first == *id.read_value())
        });
        view! {
            <li>
                <span>{title}</span>
                <Button label="Move up" class="quiet" disabled=is_first on_click=move || unit.read_value().move_up(storage(), &id.read_value()) />
                <Button label="Remove" class="quiet" on_click=move || unit.read_value().remove(storage(), &id.read_value()) />
            </li>
        }
    };
    let others = move || {
        let others =
            offered.get().into_iter().filter(|(id, _)| members.read().iter().all(|(member, _)| member != id));
        others.map(|(id, title)| view! { <option value=id>{title}</option> }).collect_view()
    };
    let choice = NodeRef::<leptos::html::Select>::new();
    let add = move || {
        _ = choice
            .get()
            .map(|choice| choice.value())
            .filter(|id| !id.is_empty())
            .map(|id| alert.report(unit.read_value().add(storage(), &id)))
    };
    let delete = move || {
        if confirm("Delete this unit? Its assignments stay.") {
            unit.read_value().delete(storage());
            focus::move_to("#units");
        }
    };
    let versions = Memo::new(move |_| {
        let others = watched().other_versions(&unit.read_value().key("")).into_iter();
        others
            .map(|other| (unit.read_value().describe(storage(), &other), other))
            .map(|(text, other)| (other, text))
            .collect::<Vec<_>>()
    });

    let (for_students, packed) =
        (Memo::new(move |_| unit.read_value().for_students(watched())), RwSignal::new(None));
    worker::on_pause(PAUSE, move |turn| {
        let (unit, is_empty) = (for_students.get(), members.read().is_empty());
        packed.set(None);
        async move {
            let result = turn
                .run(PackUnit((!is_empty).then(|| unit.clone())?))
                .await?
                .map_err(|failure| failure.to_string());
            let link = alert.report_late(
                result.and_then(|packed| packed.ok_or("This unit is too large. Split it in two.".into())),
            )?;
            packed.set(Some((AssignmentLink::Unit(link), unit)));
            Some(())
        }
    });

    view! {
        <div class="stack unit" role="group" aria-label=title>
            <TextInput label="Unit title" text=title />
            <ol><For each=move || members.get() key=|member| member.clone() children=member /></ol>
            <div class="row compact">
                <select aria-label="Assignment to add" node_ref=choice>{others}</select>
                <Button label="Add" on_click=add />
            </div>
            <AlertBox alert />
            <OtherVersions versions />
            <div class="row level compact">
                <ShowLet some=packed let((link, unit))>
                    <a class="button" href=href(link.clone())>"Unit link"</a>
                    <Handout link unit />
                </ShowLet>
                <Button label="Delete this unit" class="quiet" on_click=delete />
            </div>
        </div>
    }
}

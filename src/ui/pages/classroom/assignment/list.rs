//! `#/assignment` and `#/assignment/unit`: a student's assignments, and how far each has come.

use leptos::{prelude::*, task::spawn_local};
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, BuiltIn},
    course::{MAX_UNIT_BYTES, OpenUnit, OpenedUnit, Received, ReceivedUnit, UnitSource},
};
use web_sys::File;

use super::{Heading, href};
use crate::ui::{
    browser::{
        address, confirm,
        database::{storage, watched},
        files, focus, worker,
    },
    pages::classroom::keeping::{Backups, FileButton, TroubleNotice, read_file},
    widgets::{Alert, AlertBox, Button, Page, announce},
};

const LEAD: &str = "Write a program, and see what is wrong as you type. Your work is saved in this browser.";

#[component]
pub fn ListPage() -> impl IntoView {
    let (units, singles) =
        (Memo::new(|_| ReceivedUnit::all(watched())), Memo::new(|_| Received::all(watched())));
    let ours = Memo::new(|_| {
        BuiltIn::ALL.iter().filter_map(|built_in| Received::load(watched(), &built_in.name())).collect()
    });
    let unit = |unit: ReceivedUnit| view! { <h3>{unit.title}</h3> <Rows assignments=unit.assignments is_ordered=true /> };
    view! {
        <Page title="Assignments" lead=LEAD class="course">
            <TroubleNotice />
            <div class="main-and-side">
                <div class="stack">
                    <h2 id="received" tabindex="-1">"From your teacher"</h2>
                    <p class="note" hidden=move || !units.read().is_empty() || !singles.read().is_empty()>
                        "Open your teacher’s link or file once, and it is listed here."
                    </p>
                    {move || view! { <Rows assignments=singles.get() /> }}
                    {move || units.get().into_iter().map(unit).collect_view()}
                    <HandoutFile />
                    <h2>"To practise on"</h2>
                    {move || view! { <Rows assignments=ours.get() /> }}
                </div>
                <div class="stack">
                    <Backups what="One file holds all your programs and assignments, to take to another computer." />
                    <section class="panel">
                        <h2>"For teachers"</h2>
                        <div class="row compact">
                            <a class="button" href=ClassroomRoute::Teach.to_string()>"Mark a class"</a>
                            <a class="button" href=href(AssignmentLink::New(None))>"Make an assignment"</a>
                        </div>
                    </section>
                </div>
            </div>
        </Page>
    }
}

#[component]
pub fn UnitPage(unit: OpenedUnit) -> impl IntoView {
    ReceivedUnit::keep(storage(), &unit);
    let ids: Vec<_> = unit.assignments.into_iter().map(|(id, ..)| id).collect();
    let assignments = Memo::new(move |_| ids.iter().filter_map(|id| Received::load(watched(), id)).collect());
    view! {
        <div class="page narrow course">
            <Heading title=unit.title link=AssignmentLink::List link_name="All assignments" />
            <TroubleNotice />
            <p class="note">"Work through these in order. You can come back to them from Assignments."</p>
            {move || view! { <Rows assignments=assignments.get() is_ordered=true /> }}
        </div>
    }
}

#[component]
fn Rows(assignments: Vec<Received>, #[prop(optional)] is_ordered: bool) -> impl IntoView {
    let row = |received: Received| {
        let Received { id, title, origin, progress: (progress, class), .. } = received.clone();
        let built_in = BuiltIn::named(&id);
        let delete = move || {
            if confirm(&format!("Delete “{}” and your program for it? It cannot be undone.", received.title))
            {
                received.delete(storage());
                announce("Deleted.");
                focus::move_to("#received");
            }
        };
        view! {
            <li>
                <a href=href(AssignmentLink::Student(origin))>{title}</a>
                <span class=format!("badge {class}")>{progress}</span>
                {built_in.map(|built_in| view! { <p class="note">{built_in.summary()}</p> })}
                {built_in.is_none().then(|| view! { <Button label="Delete" class="quiet" on_click=delete /> })}
            </li>
        }
    };
    let is_empty = assignments.is_empty();
    view! { <ol class="assignments" class:ordered=is_ordered hidden=is_empty>{assignments.into_iter().map(row).collect_view()}</ol> }
}

/// Opens the file that a teacher has handed out. It can also be dropped anywhere.
#[component]
fn HandoutFile() -> impl IntoView {
    let alert = Alert::new();
    let open = move |file: File| {
        spawn_local(async move {
            let opening = async {
                worker::attempt(OpenUnit(UnitSource::File(read_file(&file, MAX_UNIT_BYTES as u64).await?)))
                    .await
            };
            let Some(unit) = alert.report(opening.await) else { return };
            ReceivedUnit::keep(storage(), &unit);
            match &unit.assignments[..] {
                [(.., origin)] if unit.id.is_empty() => {
                    address::go(&ClassroomRoute::Assignment(AssignmentLink::Student(origin.clone())))
                }
                _ => announce(&format!("{} is on your list.", unit.title)),
            }
        });
    };
    files::on_drop(move |dropped| dropped.into_iter().take(1).for_each(|(_, file)| open(file)));
    view! {
        <div class="row compact"><FileButton label="Open your teacher’s file" on_choose=open /></div>
        <AlertBox alert />
    }
}

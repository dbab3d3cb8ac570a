//! `#/teach`: a teacher's assignments, classes and units.

mod taught;
mod units;

use leptos::prelude::*;
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{AssignmentLink, BuiltIn, Origin},
    course::{self, Taught},
};

use self::{taught::TaughtCard, units::Units};
use super::{
    assignment::href,
    keeping::{Backups, TroubleNotice},
};
use crate::ui::{
    browser::database::{storage, watched},
    widgets::{LongList, Page},
};

const LEAD: &str = "Set an assignment, hand out its link, and drop the class’s work to mark it. Nothing leaves this browser.";

#[component]
pub fn TeachPage() -> impl IntoView {
    let taught = Memo::new(|_| Taught::all(watched()));
    let count = Memo::new(move |_| taught.read().len());
    let card = move |index| {
        let own = Memo::new(move |_| taught.read().get(index).cloned());
        view! { <ShowLet some=own let:taught><TaughtCard taught /></ShowLet> }
    };
    let ours = |built_in: BuiltIn| {
        view! { <a class="button" href=href(AssignmentLink::Class(Origin::BuiltIn(built_in), None))><span class="unseen">"Mark a class on "</span>{built_in.title()}</a> }
    };
    view! {
        <Page title="Teach" lead=LEAD class="course">
            <TroubleNotice />
            <div class="main-and-side">
                <div class="stack">
                    <div class="row level spread">
                        <h2 id="taught" tabindex="-1">"Your assignments"</h2>
                        <a class="button primary" href=edit(course::new_id(storage())).to_string()>"Make an assignment"</a>
                    </div>
                    <ol class="steps" hidden=move || { count.get() > 0 }>
                        <li>"Paste your solution and a few inputs. What it prints becomes the tests."</li>
                        <li>"Give students the link. They see what is wrong as they type."</li>
                        <li>"Drop your course site’s download here, and upload the marks."</li>
                    </ol>
                    {move || view! { <LongList indices=0..count.get() row=card rows_a_frame=4 /> }}
                </div>
                <div class="stack">
                    <section class="panel">
                        <h2>"Or mark one of ours"</h2>
                        <div class="row compact ours">{BuiltIn::ALL.map(ours)}</div>
                    </section>
                    <Units taught />
                    <Backups what="One file holds all your assignments, classes, marks and programs." />
                </div>
            </div>
        </Page>
    }
}

fn edit(id: String) -> ClassroomRoute {
    ClassroomRoute::Assignment(AssignmentLink::New(Some(id)))
}

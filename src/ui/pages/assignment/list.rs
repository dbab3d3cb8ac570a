//! `#/assignment`: our assignments, and the way to one's own.

use leptos::prelude::*;
use sameseed_base::icon::Icon;
use sameseed_classroom::assignment::{AssignmentLink, Origin, Sheet};

use super::href;
use crate::ui::{
    route::Route,
    widgets::{Card, Page},
};

const LEAD: &str =
    "Students see which line is wrong as they type. Teachers drop a class’s download, and get its marks.";
const CLIPBOARD: Icon =
    Icon { tint: "M10 9h28v34H10Z", ink: "M18 9h-8v34h28V9h-8M18 5h12v8H18ZM17 28l5 5 9-11" };

#[component]
pub fn AssignmentsCard() -> impl IntoView {
    let summary = "Check a program as you type, mark a class, or set your own.";
    view! { <Card title="Assignments" summary route=Route::Assignment(AssignmentLink::List) icon=CLIPBOARD /> }
}

#[component]
pub fn ListPage() -> impl IntoView {
    let row = |sheet: Sheet| {
        view! {
            <li>
                <a href=href(AssignmentLink::Student(Origin::Sheet(sheet)))>{sheet.title()}</a>
                <p class="note">{sheet.summary()}</p>
                <a class="button" href=href(AssignmentLink::Class(Origin::Sheet(sheet)))>
                    "Mark a class"<span class="unseen">" on "{sheet.title()}</span>
                </a>
            </li>
        }
    };
    view! {
        <Page title="Assignments" lead=LEAD>
            <div class="columns">
                <ul class="sheets">{Sheet::ALL.map(row)}</ul>
                <section class="panel">
                    <h2>"Your own assignment"</h2>
                    <p>"Paste a solution and some inputs. You get a link for your students, and one that marks the class."</p>
                    <div class="row"><a class="button" href=href(AssignmentLink::New)>"Make an assignment"</a></div>
                </section>
            </div>
        </Page>
    }
}

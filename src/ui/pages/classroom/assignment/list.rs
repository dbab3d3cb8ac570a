//! `#/assignment`: the built-in assignments, and a link for making one's own.

use leptos::prelude::*;
use sameseed_classroom::assignment::{AssignmentLink, BuiltIn, Origin};

use super::href;
use crate::ui::widgets::Page;

const LEAD: &str =
    "Students see which line is wrong as they type. Teachers drop a class’s download, and get its marks.";

#[component]
pub fn ListPage() -> impl IntoView {
    let row = |built_in: BuiltIn| {
        view! {
            <li>
                <a href=href(AssignmentLink::Student(Origin::BuiltIn(built_in)))>{built_in.title()}</a>
                <p class="note">{built_in.summary()}</p>
                <a class="button" href=href(AssignmentLink::Class(Origin::BuiltIn(built_in)))>
                    "Mark a class"<span class="unseen">" on "{built_in.title()}</span>
                </a>
            </li>
        }
    };
    view! {
        <Page title="Assignments" lead=LEAD>
            <div class="columns">
                <ul class="assignments">{BuiltIn::ALL.map(row)}</ul>
                <section class="panel">
                    <h2>"Your own assignment"</h2>
                    <p>"Paste a solution and some inputs. You get a link for your students, and one that marks the class."</p>
                    <div class="row"><a class="button" href=href(AssignmentLink::New)>"Make an assignment"</a></div>
                </section>
            </div>
        </Page>
    }
}

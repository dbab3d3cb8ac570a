//! The form's fields for the task, the code and the checks.

use leptos::prelude::*;
use sameseed_classroom::{draft::MadeAssignment, playground::EditedSource};

use super::form::Form;
use crate::ui::{
    pages::classroom::java::{CodeField, ShownFile},
    widgets::{Button, Prose, TextArea, TextInput},
};

const SOLUTION: &str = "A whole program, or just its classes and methods. Students never get it.";
const FILES: &str = "For several files, paste them one after another, or start each with a line such as \
    `=== Dog.java`. To leave the editor, press Escape and then Tab.";
const INPUTS: &str = "Type the input for each run, with a line of `---` between runs. A first line such as \
    `args: 3 4` gives arguments, and `=== scores.txt` starts a data file for that run.";
const CALLS: &str = "daysInMonth(2, 2024)\n---\nvar c = new Card(20); c.pay(3); c.balance()";

#[component]
pub fn Fields(made: Signal<Option<MadeAssignment>>) -> impl IntoView {
    let form: Form = expect_context();
    let offered = Memo::new(move |_| {
        made.read()
            .as_ref()
            .map(|made| made.offered_starter.clone())
            .filter(|_| form.starter.read().trim().is_empty())
    });
    let starter_note =
        move || match made.read().as_ref().map(|made| made.assignment.materials.starter.is_empty()) {
            _ if !form.starter.read().trim().is_empty() => "Students start from this, and edit it.",
            Some(false) => {
                "While this is empty, students start from your solution with the code inside its \
                methods removed."
            }
            _ => "While this is empty, students start from an empty main.",
        };
    let add_template = move || {
        let template = form.draft().random_template();
        form.tests.update(|tests| {
            *tests = if tests.trim().is_empty() {
                template
            } else {
                format!("{tests}\n=== RandomTest.java\n{template}")
            }
        });
    };
    view! {
        <Solution />
        <div id="solution-keys"><Prose class="note" text=FILES /></div>
        <TextInput label="Title" text=form.title placeholder="Assignment" />
        <TextArea label="Task" rows=4 placeholder="What to write, in Markdown. Put code between `backticks`." text=form.task />

        <h2>"Your own checks"</h2>
        <p class="note">"Use inputs, calls or JUnit tests. What your solution does becomes the expected result. Students never see a hidden check."</p>
        <div class="pair">
            <TextArea label="Example inputs" rows=5 placeholder="3\n4\n---\n10\n-2" text=form.examples />
            <TextArea label="Hidden inputs" rows=5 placeholder="Optional" text=form.hidden />
        </div>
        <Prose class="note" text=INPUTS />
        <div class="pair">
            <TextArea label="Calls" rows=4 placeholder=CALLS text=form.calls />
            <TextArea label="Hidden call checks" rows=4 placeholder="Optional" text=form.hidden_calls />
        </div>
        <div class="pair">
            <TextArea label="JUnit tests" rows=4 placeholder="Test classes, for JUnit 4 or 5" text=form.tests />
            <TextArea label="Hidden tests" rows=4 placeholder="Optional" text=form.hidden_tests />
        </div>
        <div class="row compact"><Button label="Add a test for a random program" on_click=add_template /></div>

        <h2>"What students get"</h2>
        <TextArea label="Starter code" rows=5 placeholder="Optional" text=form.starter />
        <div class="row level compact">
            <ShowLet some=offered let:text>
                <Button label="Make it from my solution" on_click=move || form.starter.set(text.clone()) />
            </ShowLet>
            <p class="note beside">{starter_note}</p>
        </div>
        <TextArea label="Given files" rows=3 placeholder="Optional: classes and data that students can read but not change.\n=== scores.txt\n90 72" text=form.given />
    }
}

#[component]
fn Solution() -> impl IntoView {
    let Form { reference, given, .. } = expect_context();
    let file = Signal::derive(move || ShownFile { index: 0, text: reference.get(), is_java: true });
    let source =
        Signal::derive(move || Some(EditedSource::Solution { text: reference.get(), given: given.get() }));
    let edit = move |text, _| {
        reference.set(text);
        true
    };
    view! {
        <div class="solution">
            <span aria-hidden="true">"Reference solution"</span>
            <CodeField id="solution" label="Reference solution" placeholder=SOLUTION described_by="solution-keys" file source on_edit=edit />
        </div>
    }
}

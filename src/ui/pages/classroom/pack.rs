//! `#/pack`: tests for Guess, to preview and download.

use leptos::prelude::*;

use crate::{
    engine::{
        classroom::{
            ClassroomLink,
            pack::{self, CASES_RULE, Case, Format},
        },
        route::Route,
        seed::Seed,
        text::{quoted, spaced},
    },
    ui::{
        browser::{address, files, random_seed},
        widgets::{
            Alert, Button, Field, Keyboard, Page, SeedField, disclosure, effect, gradually, group, heading,
            listing, live, prose,
        },
    },
};

const LEAD: &str = "Tests for Guess: both of the assignment’s examples, the secrets 1 and 100, and as many more \
                    as you like. The same seed always gives the same tests.";

/// Each format's heading, button and instructions.
const FORMATS: [(Format, [&str; 3]); 3] = [
    (
        Format::Plain,
        [
            "On your computer",
            "Download plain pack",
            "Unzip it and run `java Grade.java submissions/` to mark a class by the rubric. It needs only JDK 11 \
             or later. It is not a sandbox: students’ programs run with your rights.",
        ],
    ),
    (
        Format::Gradescope,
        [
            "Gradescope",
            "Download Gradescope pack",
            "Upload the zip as the autograder of a programming assignment worth 100 points. Not yet tried on \
             the live service.",
        ],
    ),
    (
        Format::Moodle,
        [
            "Moodle VPL",
            "Download Moodle VPL cases",
            "Paste `vpl_evaluate.cases` into the activity’s test cases. It judges output only. Not yet tried on \
             a live site.",
        ],
    ),
];

pub(super) fn page(seed: Option<Seed>, count: usize) -> AnyView {
    let seed = seed.unwrap_or_else(random_seed);
    let route = |seed, cases| Route::Classroom(ClassroomLink::Pack { seed: Some(seed), cases });
    let (value, shown) = (seed.value(), StoredValue::new(seed.clone()));

    // The count applies as it is typed, so that a download never has another than the field shows.
    let text = RwSignal::new(count.to_string());
    let count = RwSignal::new(count);
    let alert = Alert::new();
    effect(move || {
        if let Some(typed) = text.with(|text| pack::parse_cases(text)) {
            alert.clear();
            count.set(typed);
            address::replace(&route(shown.get_value(), typed));
        }
    });
    let is_usable = move || {
        let text = text.get_untracked();
        let refusal = || format!("The number of cases cannot be {}: it must be {CASES_RULE}.", quoted(&text));
        alert.report(pack::parse_cases(&text).ok_or_else(refusal))
    };
    let open = move |seed| address::go(&route(seed, count.get_untracked()));

    let offer = move |&(format, [title, label, instructions]): &(Format, [&'static str; 3])| {
        let download = move |()| {
            if is_usable() {
                files::download(
                    format.file_name(),
                    &format.write(&pack::cases(value, count.get_untracked())),
                );
            }
        };
        let button = view! { <Button label class="primary" on_click=download /> }.into_any();
        group("panel", vec![heading(title), prose("note", instructions), button])
    };
    let preview = live(move || gradually(Box::new(pack::cases(value, count.get()).into_iter().map(case))));

    view! {
        <Page title="Test pack" lead=LEAD>
            <div class="columns">
                <SeedField seed=Some(seed) on_apply=open>
                    <Button label="New seed" on_click=move |()| open(random_seed()) />
                </SeedField>
                <div class="seed">
                    <Field label="Number of cases" text keyboard=Keyboard::Digits on_submit=move |()| _ = is_usable() />
                    {alert.view()}
                </div>
            </div>
            {group("formats", FORMATS.iter().map(offer).collect())}
            {heading("The cases")}
            {prose("note", "Open one to see its expected output.")}
            {group("cases", vec![preview])}
        </Page>
    }
    .into_any()
}

fn case(case: Case) -> AnyView {
    let summary = format!("{}: seed {}, guesses {}", case.name, case.seed, spaced(&case.guesses));
    disclosure(summary, false, listing(&case.answer()))
}

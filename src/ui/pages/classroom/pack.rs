//! `#/pack`: tests for Guess, to preview and download.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    engine::{
        classroom::{
            ClassroomLink,
            pack::{self, CASES_RULE, Case, Format, WritePack},
        },
        route::Route,
        seed::Seed,
        text::{quoted, spaced},
    },
    ui::{
        browser::{address, random_seed, worker},
        widgets::{Alert, AlertBox, Button, InputMode, Listing, LiveFields, Page, Prose, SeedField},
    },
};

const LEAD: &str = "Tests for Guess: both of the assignment’s examples, the secrets 1 and 100, and as many more \
                    as you like. The same seed always gives the same tests.";

#[component]
pub fn PackPage(seed: Option<Seed>, cases: usize) -> impl IntoView {
    let (seed, count) = (RwSignal::new(seed.unwrap_or_else(random_seed)), RwSignal::new(cases));
    Effect::new(move || {
        address::replace(&Route::Classroom(ClassroomLink::Pack {
            seed: Some(seed.get()),
            cases: count.get(),
        }))
    });

    let draw_seed = move || {
        address::add_step();
        seed.set(random_seed());
    };
    let set_count = move |texts: Vec<String>| {
        let refusal =
            || format!("The number of cases cannot be {}: it must be {CASES_RULE}.", quoted(&texts[0]));
        pack::parse_cases(&texts[0]).map(|typed| count.set(typed)).ok_or_else(refusal)
    };
    let alert = Alert::new();
    let on_download = Callback::new(move |format: Format| {
        let job = WritePack { format, seed: seed.read().value(), cases: count.get() };
        spawn_local(async move {
            _ = worker::download(format.file_name(), job).await.map_err(|failure| alert.show(failure))
        });
    });
    let cases = move || pack::cases(seed.read().value(), count.get());

    view! {
        <Page title="Test pack" lead=LEAD>
            <div class="columns">
                <SeedField seed=seed.into() on_change=move |typed| seed.set(typed)>
                    <Button label="New seed" on_click=draw_seed />
                </SeedField>
                <LiveFields
                    labels=vec!["Number of cases"]
                    values=Signal::derive(move || vec![count.get().to_string()])
                    on_change=set_count
                    input_mode=InputMode::Digits
                />
            </div>
            <div class="formats">
                <PackOffer
                    format=Format::Plain
                    title="On your computer"
                    button="Download plain pack"
                    instructions="Unzip it and run `java Grade.java submissions/` to mark a class by the rubric. It needs only \
                                  JDK 11 or later. It is not a sandbox: students’ programs run with your rights."
                    on_download
                />
                <PackOffer
                    format=Format::Gradescope
                    title="Gradescope"
                    button="Download Gradescope pack"
                    instructions="Upload the zip as the autograder of a programming assignment worth 100 points. Not yet \
                                  tried on the live service."
                    on_download
                />
                <PackOffer
                    format=Format::Moodle
                    title="Moodle VPL"
                    button="Download Moodle VPL cases"
                    instructions="Paste `vpl_evaluate.cases` into the activity’s test cases. It judges output only. Not yet \
                                  tried on a live site."
                    on_download
                />
            </div>
            <AlertBox alert />
            <h2>"The cases"</h2>
            <p class="note">"Open one to see its expected output."</p>
            <div class="cases">{move || cases().into_iter().map(|case| view! { <CasePreview case /> }).collect_view()}</div>
        </Page>
    }
}

#[component]
fn PackOffer(
    format: Format,
    title: &'static str,
    button: &'static str,
    instructions: &'static str,
    on_download: Callback<Format>,
) -> impl IntoView {
    view! {
        <div class="panel">
            <h2>{title}</h2>
            <Prose class="note" text=instructions />
            <Button label=button class="primary" on_click=move || on_download.run(format) />
        </div>
    }
}

#[component]
fn CasePreview(case: Case) -> impl IntoView {
    view! {
        <details>
            <summary>{format!("{}: seed {}, guesses {}", case.name, case.seed, spaced(&case.guesses))}</summary>
            <Listing code=case.answer() />
        </details>
    }
}

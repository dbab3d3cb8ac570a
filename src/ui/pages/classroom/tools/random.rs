//! `#/random`: the values that Java's `Random` gives for a seed and some calls.

use leptos::prelude::*;
use sameseed_base::text::{counted, spaced};
use sameseed_classroom::{
    ClassroomRoute, ToolLink,
    calls::{self, LongSeed, Replay, ReplayCalls},
};

use crate::ui::{
    browser::{address, random_seed, worker::use_job},
    widgets::{
        Alert, AlertBox, Button, CopyButton, Field, InputMode, Listing, Page, Prose, SeedField, TextArea,
        TextInput, TypedSeed, announce,
    },
};

const LEAD: &str =
    "For any assignment that uses new Random(seed): write its calls in order, and see what Java gives.";
const CALLS: &str = "Write one call on each line. It can be part of any Java expression. Or paste lines from \
    your program, such as `int roll = dice.nextInt(6) + 1;`.";
const VERSIONS: &str = "Every JDK gives these values, but before JDK 19 a rare `double` or `float` prints \
                        with a different last digit.";
const NEEDS_17: &str = "`nextInt(origin, bound)` needs JDK 17 or later. When `bound - origin` is a power of \
    two, it gives different numbers from `origin + nextInt(bound - origin)`.";

impl TypedSeed for LongSeed {
    const PLACEHOLDER: &'static str = "A number or a word";

    fn explanation(&self) -> Option<String> {
        match self {
            Self::Usual(seed) => seed.explanation(),
            Self::Long(_) => None,
        }
    }
}

#[component]
pub fn RandomPage(seed: Option<LongSeed>, calls: String, times: usize) -> impl IntoView {
    let seed = RwSignal::new(seed.unwrap_or_else(|| LongSeed::Usual(random_seed())));
    let opened_with = calls.clone();
    let (calls, times) = (RwSignal::new(calls), RwSignal::new(times.to_string()));
    let job = use_job(move || {
        Some(ReplayCalls { seed: seed.read().value(), list: calls.get(), times: times.get() })
    });
    let replay = move || Some(job.latest.get()?.unwrap_or_else(|failure| Err(failure.to_string())));

    let alert = Alert::new();
    Effect::new(move |was_shown: Option<bool>| {
        let Some(replay) = replay() else { return false };
        // Announce every result but the first, and the first too if the list was edited before it arrived.
        let is_news = was_shown == Some(true) || *calls.read_untracked() != opened_with;
        if let Some(Replay { values, .. }) = alert.report_late(replay)
            && let Some((_, last)) = values.last().filter(|_| is_news)
        {
            announce(&format!("{}, ending with {last}.", counted(values.len(), "value", "values")));
        }
        true
    });
    Effect::new(move || {
        let times = calls::parse_times(&times.read()).unwrap_or(1);
        // Leave a list that is over the limit out of the address, since it could be megabytes long.
        if calls.read().len() <= calls::MAX_LIST_LENGTH {
            address::replace(&ClassroomRoute::Tool(ToolLink::Random {
                seed: Some(seed.get()),
                calls: calls.get(),
                times,
            }));
        }
    });
    let draw_seed = move || {
        address::add_step();
        seed.set(LongSeed::Usual(random_seed()));
    };

    view! {
        <Page title="Java’s Random" lead=LEAD>
            <div class="columns">
                <div class="stack">
                    <SeedField seed=seed.into() on_change=move |typed| seed.set(typed)>
                        <Button label="New seed" on_click=draw_seed />
                    </SeedField>
                    <TextArea label="Calls" rows=6 placeholder="nextInt(6) + 1" text=calls />
                    <Prose class="note" text=CALLS />
                    <TextInput label="Times to run the list" text=times input_mode=InputMode::Digits />
                    <AlertBox alert />
                </div>
                <div class="stack">
                    <ShowLet some=move || replay()?.ok() let:replay><Values replay /></ShowLet>
                    <SeedFinder />
                </div>
            </div>
        </Page>
    }
}

#[component]
fn Values(replay: Replay) -> impl IntoView {
    let Replay { values, program, needs_jdk_17, notes } = replay;
    let row = |(index, (call, value)): (usize, (String, String))| {
        view! { <tr><td>{(index + 1).to_string()}</td> <td>{call}</td> <td>{value}</td></tr> }
    };
    view! {
        <div class="panel">
            <h2>"Values"</h2>
            <table class="values">
                <thead><tr><th>"No."</th> <th>"Call"</th> <th>"Value"</th></tr></thead>
                <tbody>{values.into_iter().enumerate().map(row).collect_view()}</tbody>
            </table>
            {notes.into_iter().map(|text| view! { <Prose class="note" text /> }).collect_view()}
        </div>
        <div class="panel">
            <h2>"Confirm it in Java"</h2>
            <Listing code=program.clone() />
            <div class="row"><CopyButton label="Copy Java" text=move || program.clone() /></div>
            <Prose class="note" text=format!("Save it as `Calls.java` and run `java Calls.java`. {VERSIONS}") />
            {needs_jdk_17.then(|| view! { <Prose class="notice" text=NEEDS_17 /> })}
        </div>
    }
}

#[component]
fn SeedFinder() -> impl IntoView {
    let (text, found) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let alert = Alert::new();
    let find = move || {
        let seeds = alert.report(calls::seeds_for_secret(&text.read()));
        found.set(seeds.map(|seeds| format!("These seeds give it: {}", spaced(&seeds))).unwrap_or_default());
    };
    view! {
        // Clear the seeds when the secret is edited, so that they are never shown beside the wrong one.
        <div class="panel" on:input=move |_| found.set(String::new())>
            <h2>"Seeds for a secret"</h2>
            <Prose class="note" text="Seeds for which `new Random(seed).nextInt(100) + 1` is the number that you want." />
            <Field label="Secret" text button="Find seeds" placeholder="1 to 100" input_mode=InputMode::Digits on_submit=find />
            <p role="status" aria-label="Seeds found">{found}</p>
            <AlertBox alert />
        </div>
    }
}

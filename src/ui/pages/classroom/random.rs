//! `#/random`: the values that Java's `Random` gives for a seed and some calls.

use leptos::prelude::*;

use crate::{
    engine::{
        classroom::{
            ClassroomLink,
            calls::{self, LongSeed, Replay, TIMES_RULE},
        },
        route::Route,
        text::{counted, quoted, spaced},
    },
    ui::{
        browser::{address, random_seed},
        widgets::{
            Alert, Button, CopyButton, Field, Keyboard, Page, announce, effect, group, heading, listing,
            live, on_change, paragraph, prose, table, text_area, text_cells,
        },
    },
};

const LEAD: &str =
    "For any assignment that uses new Random(seed): write its calls in order, and see what Java gives.";
const CALLS: &str = "One a line. `nextInt`, `nextLong`, `nextDouble`, `nextFloat` and `nextBoolean` work, \
                     with arithmetic, casts and `Math.abs`.";
const VERSIONS: &str = "Every JDK gives these values, but before JDK 19 a rare `double` or `float` prints \
                        with a different last digit.";
const NEEDS_17: &str = "`nextInt(origin, bound)` needs JDK 17 or later. Where its width is a power of two, it is not \
                        `origin + nextInt(bound - origin)`.";

pub(super) fn page(seed: Option<LongSeed>, list: String, times: usize) -> AnyView {
    let seed = seed.unwrap_or_else(|| LongSeed::Usual(random_seed()));
    let (value, shown) = (seed.value(), StoredValue::new(seed.clone()));
    let [seed_text, list, times] = [seed.to_string(), list, times.to_string()].map(RwSignal::new);
    let route = move |seed| {
        let times = calls::parse_times(&times.read_untracked()).unwrap_or(1);
        Route::Classroom(ClassroomLink::Random { seed: Some(seed), calls: list.get_untracked(), times })
    };

    let (seed_alert, alert) = (Alert::new(), Alert::new());
    let replay = Memo::new(move |_| {
        let times = times.read();
        calls::parse_times(&times)
            .ok_or_else(|| format!("The list cannot run {} times: it must be {TIMES_RULE}.", quoted(&times)))
            .and_then(|times| calls::replay(value, &list.read(), times))
    });
    effect(move || {
        // Other text can give the same values, and the address follows the text.
        list.track();
        times.track();
        if alert.report(replay.read().as_ref()) {
            address::replace(&route(shown.get_value()));
        }
    });
    on_change(replay, move || {
        if let Ok(Replay { values, .. }) = &*replay.read()
            && let Some((_, last)) = values.last()
        {
            announce(&format!("{}, ending with {last}.", counted(values.len(), "value", "values")));
        }
    });
    let apply = move |()| {
        seed_alert.report(seed_text.get_untracked().parse().map(|seed| address::go(&route(seed))));
    };
    let hashed = match &seed {
        LongSeed::Usual(seed) => seed.explanation(),
        LongSeed::Long(_) => None,
    };

    view! {
        <Page title="Java’s Random" lead=LEAD>
            <div class="columns">
                <div class="stack">
                    <div class="row">
                        <Field label="Seed" text=seed_text button="Go" placeholder="Any long, or a word" on_submit=apply />
                        <Button label="New seed" on_click=move |()| address::go(&route(LongSeed::Usual(random_seed()))) />
                    </div>
                    {seed_alert.view()}
                    {hashed.map(|text| paragraph("note", &text))}
                    {text_area("Calls", "6", "nextInt(6) + 1", list)}
                    {prose("note", CALLS)}
                    <Field label="Times to run the list" text=times keyboard=Keyboard::Digits on_submit=|()| () />
                    {alert.view()}
                </div>
                <div class="stack">
                    {live(move || replay.read().as_ref().ok().map(results).into_any())}
                    {seed_finder()}
                </div>
            </div>
        </Page>
    }
    .into_any()
}

fn results(replay: &Replay) -> AnyView {
    let rows = replay
        .values
        .iter()
        .zip(1..)
        .map(|((call, value), number)| text_cells(&[&number.to_string(), call, value]));
    let program = replay.program.clone();
    let copy = view! { <CopyButton label="Copy Java" text=move |()| program.clone() /> }.into_any();
    let mut confirm = vec![
        heading("Confirm it in Java"),
        listing(&replay.program),
        group("row", vec![copy]),
        prose("note", &format!("Save it as `Calls.java` and run `java Calls.java`. {VERSIONS}")),
    ];
    confirm.extend(replay.needs_jdk_17.then(|| prose("notice", NEEDS_17)));
    let values = table("values", &["No.", "Call", "Value"], rows.collect());
    vec![group("panel", vec![heading("Values"), values]), group("panel", confirm)].into_any()
}

fn seed_finder() -> AnyView {
    let (text, found) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let alert = Alert::new();
    let find = move |()| {
        let seeds = calls::seeds_for_secret(&text.read_untracked());
        let sentence = |seeds: &Vec<i32>| format!("These seeds give it: {}", spaced(seeds));
        found.set(seeds.as_ref().map(sentence).unwrap_or_default());
        alert.report(seeds);
    };
    let form = view! {
        <Field label="Secret" text button="Find seeds" placeholder="1 to 100" keyboard=Keyboard::Digits on_submit=find />
        <p role="status" aria-label="Seeds found">{move || found.get()}</p>
    };
    let about =
        prose("note", "Seeds for which `new Random(seed).nextInt(100) + 1` is the number that you want.");
    group("panel", vec![heading("Seeds for a secret"), about, form.into_any(), alert.view()])
}

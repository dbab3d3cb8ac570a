//! What a class was read from, and the ways to take something out of it.

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::{course::Given, storage::UNKNOWN_TIME, submissions::FileStatus};
use web_sys::HtmlInputElement;

use super::{classes, marking::ClassMarking};
use crate::ui::{
    browser::{
        address, clock, confirm,
        database::{storage, watched},
        files,
    },
    pages::classroom::{assignment::OpenedAssignment, keeping::RiskNote},
    widgets::{Button, Listing},
};

const MAX_FILES_LISTED: usize = 2000;

#[component]
pub fn Files() -> impl IntoView {
    let marking @ ClassMarking { class, exists, given, book, totals, .. } = expect_context();
    let origin = expect_context::<OpenedAssignment>().origin;
    let drop_row = |Given { key, label, time, is_roster }| {
        let question = format!("Remove {label} from this class? Your marks and comments stay.");
        let about =
            [is_roster.then(|| "the roster".into()), (time > UNKNOWN_TIME).then(|| clock::moment(time))];
        let text = [Some(label)].into_iter().chain(about).flatten().collect::<Vec<_>>().join(", ");
        view! { <Item text button="Remove" on_click=move || _ = confirm(&question).then(|| storage().remove_whole(&key)) /> }
    };
    let owners = Memo::new(move |_| book.read().named_owners(watched()));
    let owner_row = move |(key, text): (String, String)| view! { <Item text button="Undo" on_click=move || class.read_value().set_owner(storage(), &key, "") /> };
    let leftovers =
        Memo::new(move |_| if marking.is_reading() { Vec::new() } else { book.read().leftovers(watched()) });
    let leftover_row = |(key, text): (String, String)| {
        view! { <Item text button="Delete" on_click=move || _ = confirm("Delete this? It cannot be undone.").then(|| storage().remove_whole(&key)) /> }
    };
    let replace = move |field: HtmlInputElement| {
        let chosen: Vec<_> = files::take_chosen(&field).into_iter().map(|file| (file.name(), file)).collect();
        if !chosen.is_empty()
            && confirm(
                "Replace all of this class’s files with these? The roster, your marks and your comments stay.",
            )
        {
            marking.receive(chosen, None, |class, taken| class.replace_files(storage(), taken));
        }
    };
    let forget = move || {
        let class = class.get_value();
        if confirm(&format!(
            "Forget {}, with its files, your marks and your comments? It cannot be undone.",
            class.name(storage())
        )) {
            marking.stop();
            class.forget(storage());
            address::reopen(&classes::route(origin.get_value(), None));
        }
    };
    view! {
        <Show when=move || exists.get()>
            <section class="stack choices">
                <h2>"What this class is made of"</h2>
                <ul>
                    {move || given.get().into_iter().map(drop_row).collect_view()}
                    {move || owners.get().into_iter().map(owner_row).collect_view()}
                </ul>
                <Show when=move || !leftovers.read().is_empty()>
                    <p class="note">"These marks and comments are for work that is no longer in this class. They are used again if you add that work back."</p>
                    <ul>{move || leftovers.get().into_iter().map(leftover_row).collect_view()}</ul>
                </Show>
                <Show when=move || { totals.read().students > 0 }><Statuses /></Show>
                <div class="row level compact">
                    <label class="button file-button">
                        "Replace all files"
                        <input type="file" class="unseen" multiple on:change:target=move |event| replace(event.target()) />
                    </label>
                    <Button label="Forget this class" on_click=forget />
                    <p class="note beside">"The class is kept in this browser until you press “Forget this class”. You can back it up on the Teach page."</p>
                </div>
                <RiskNote />
            </section>
        </Show>
    }
}

#[component]
fn Item(text: String, button: &'static str, #[prop(into)] on_click: Callback<()>) -> impl IntoView {
    view! { <li class="row level compact"><p>{text}</p> <Button label=button on_click /></li> }
}

/// What was done with each file.
#[component]
fn Statuses() -> impl IntoView {
    let ClassMarking { read, .. } = expect_context();
    let heading = move || {
        let class = read.read();
        let strays = class.files.iter().filter(|(_, status)| *status == FileStatus::NotUnderstood).count();
        format!("{}, {strays} with no known student", counted(class.files.len(), "file", "files"))
    };
    let listing = move || {
        let mut files = read.read().files.clone();
        files.sort_by_key(|(_, status)| *status != FileStatus::NotUnderstood);
        let lines =
            files.iter().take(MAX_FILES_LISTED).map(|(path, status)| format!("{path}: {}\n", status.text()));
        view! { <Listing code=lines.chain((files.len() > MAX_FILES_LISTED).then(|| "…".into())).collect() /> }
    };
    let is_unfolded = RwSignal::new(false);
    view! {
        <details on:toggle=move |_| is_unfolded.set(true)>
            <summary>{heading}</summary>
            {move || is_unfolded.get().then(listing)}
        </details>
    }
}

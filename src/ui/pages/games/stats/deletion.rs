use leptos::{prelude::*, task::spawn_local};
use sameseed_games::record::{self, Deletion};

use crate::ui::{
    browser::{focus, frames, storage::BrowserStore, taps},
    widgets::{Alert, AlertBox, Button, announce},
};

#[component]
pub fn DeletionPanel(#[prop(into)] on_delete: Callback<()>) -> impl IntoView {
    let (asked, alert) = (RwSignal::new(None), Alert::new());
    let ask = move |deletion| {
        taps::ignore_repeat();
        asked.set(Some(deletion));
        focus::reveal(".confirmation");
    };
    let delete = move |deletion| {
        asked.set(None);
        spawn_local(async move {
            let deleted = record::delete(&BrowserStore, deletion, frames::pauses()).await;
            alert
                .report(deleted.map_err(|error| format!("Nothing was deleted: {error}.")))
                .inspect(|()| announce("Deleted."));
            on_delete.try_run(());
        });
    };
    let question = |deletion| match deletion {
        Deletion::OwnLists => {
            "Delete every game and result that was played on an own list? It cannot be undone."
        }
        Deletion::Everything => {
            "Delete every saved game, result and streak in this browser? It cannot be undone."
        }
    };

    view! {
        <section class="panel">
            <h2>"Make room"</h2>
            <div class="row">
                <Button label="Delete own lists" on_click=move || ask(Deletion::OwnLists) />
                <Button label="Delete everything" on_click=move || ask(Deletion::Everything) />
            </div>
            <div class="confirmation" aria-live="polite">
                <ShowLet some=asked let:deletion>
                    <div class="notice row level">
                        <p>{question(deletion)}</p>
                        <Button label="Yes, delete" on_click=move || delete(deletion) />
                        <Button label="Keep it" on_click=move || asked.set(None) />
                    </div>
                </ShowLet>
            </div>
            <AlertBox alert />
        </section>
    }
}

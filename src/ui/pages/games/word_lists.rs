//! The word lists, which are downloaded only for a page that needs them.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use sameseed_games::words;

use crate::ui::{browser::loader, widgets::NotLoaded};

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("The word lists could not be downloaded. Check your connection, then try again.")]
pub struct DownloadFailed;

/// Must succeed before a word game is started or replayed.
pub async fn load() -> Result<(), DownloadFailed> {
    if words::are_loaded() {
        return Ok(());
    }
    words::load(loader::word_lists().await.ok_or(DownloadFailed)?).or(Err(DownloadFailed))
}

/// Stands in for a word game until the lists have come.
#[component]
pub fn WordsLoading(title: String, is_ready: RwSignal<bool>) -> impl IntoView {
    let failure = RwSignal::new(None);
    let attempt = Trigger::new();
    Effect::new(move || {
        attempt.track();
        failure.set(None);
        spawn_local_scoped_with_cancellation(async move {
            match load().await {
                Ok(()) => is_ready.set(true),
                Err(error) => failure.set(Some(error.to_string())),
            }
        });
    });

    view! {
        <ShowLet some=failure fallback=|| view! { <p class="lead loading">"Loading the words…"</p> } let:cause>
            <NotLoaded title=title.clone() cause on_retry=move || attempt.notify() />
        </ShowLet>
    }
}

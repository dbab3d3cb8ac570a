//! What the pages that store things share: waiting for storage, saying when it is not safe, and backups.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation, task::spawn_local};
use sameseed_classroom::{
    course::{self, TEACH},
    draft::UpgradeDraft,
    storage::{MAX_BACKUP_BYTES, OtherVersion, ReadBackup, WriteBackup},
};
use web_sys::File;

use crate::ui::{
    browser::{
        clock,
        database::{self, Risk, Trouble, storage},
        files, worker,
    },
    widgets::{Alert, AlertBox, Button},
};

/// Shows its children once `loading` has ended.
#[component]
pub fn Loaded(loading: impl Future<Output = ()> + 'static, children: Children) -> impl IntoView {
    let (is_loaded, mut children) = (RwSignal::new(false), Some(children));
    spawn_local_scoped_with_cancellation(async move {
        loading.await;
        is_loaded.set(true);
    });
    move || match children.take_if(|_| is_loaded.get()) {
        Some(children) => untrack(children),
        None => view! { <p class="note loading">"Opening…"</p> }.into_any(),
    }
}

/// Loads the teacher's lists, and gives an id to the draft that an earlier release kept.
pub async fn load_teaching() {
    database::load(&[TEACH]).await;
    if let Some(draft) = course::earlier_draft(storage())
        && let Ok(upgraded) = worker::run(UpgradeDraft(draft), |_| ()).await
    {
        database::load(&[""]).await;
        course::take_upgraded_draft(storage(), &upgraded);
    }
}

/// Says so if changes are not being saved.
#[component]
pub fn TroubleNotice() -> impl IntoView {
    let alert = Alert::new();
    let text = |trouble| match trouble {
        Trouble::Blocked => {
            "This is not being saved, because the browser’s storage is blocked. Download your work before you leave."
        }
        Trouble::Full => {
            "This is not being saved, because the browser’s storage is full. What was saved earlier is safe. Download your work, \
             or delete something that you no longer need."
        }
    };
    view! {
        <ShowLet some=database::trouble let:trouble>
            <div class="notice row level compact trouble">
                <p role="alert">{text(trouble)}</p>
                <Button label="Download a backup" on_click=move || back_up(alert) />
                <AlertBox alert />
            </div>
        </ShowLet>
    }
}

/// Says when the browser may clear what is saved.
#[component]
pub fn RiskNote() -> impl IntoView {
    let text = || match database::risk() {
        Some(Risk::InFrame) => {
            "This page is inside another site. Work that you save here does not appear when you open \
             Sameseed in its own tab, and the browser may delete it when you leave. Download your work, or \
             open this page in a tab of its own."
        }
        Some(Risk::Safari) => {
            "Safari deletes your saved work if you do not visit this site for a week. Download your work \
             before a holiday."
        }
        Some(Risk::LowSpace) => {
            "The browser may delete your saved work when the disk is nearly full, or when a guest or private \
             window closes. Download a copy to be safe."
        }
        None => "Your work stays until you clear this browser’s data.",
    };
    let class =
        || if matches!(database::risk(), Some(Risk::InFrame | Risk::Safari)) { "notice" } else { "note" };
    view! { <p class=class>{text}</p> }
}

#[component]
pub fn Backups(what: &'static str) -> impl IntoView {
    let (alert, message) = (Alert::new(), RwSignal::new(String::new()));
    let open = move |file: File| {
        message.set("Restoring…".into());
        spawn_local(
            async move { _ = message.try_set(alert.report(restore(file).await).unwrap_or_default()) },
        );
    };
    view! {
        <section class="panel">
            <h2>"Keep it safe"</h2>
            <p>{what}" Restoring a backup adds to what is here, and replaces nothing that is newer."</p>
            <div class="row compact">
                <Button label="Back up everything" on_click=move || back_up(alert) />
                <FileButton label="Restore a backup" on_choose=open />
            </div>
            <AlertBox alert />
            <p role="status" aria-label="Backup" class="outcome">{message}</p>
            <RiskNote />
        </section>
    }
}

fn back_up(alert: Alert) {
    spawn_local(async move {
        database::load(&[""]).await;
        let name = format!("sameseed-backup-{}.json", clock::today());
        alert.report(worker::download(&name, WriteBackup(storage().everything())).await);
    });
}

async fn restore(file: File) -> Result<String, String> {
    let entries = worker::attempt(ReadBackup(read_file(&file, MAX_BACKUP_BYTES).await?)).await?;
    database::load(&[""]).await;
    let restored = storage().restore(entries);
    load_teaching().await;
    Ok(restored.message())
}

pub async fn read_file(file: &File, max_bytes: u64) -> Result<Vec<u8>, String> {
    if file.size() > max_bytes as f64 {
        return Err(format!("That file is too large: the limit is {} MB.", max_bytes >> 20));
    }
    files::read_bytes(file).await.ok_or("That file could not be read. Choose it again.".into())
}

/// A field for one file that looks like a button.
#[component]
pub fn FileButton(label: &'static str, #[prop(into)] on_choose: UnsyncCallback<File>) -> impl IntoView {
    view! {
        <label class="button file-button">
            {label}
            <input type="file" class="unseen" on:change:target=move |event| _ = files::take_chosen(&event.target()).pop().map(|file| on_choose.run(file)) />
        </label>
    }
}

/// Lets the user choose between what is in use and the second versions that a backup has brought.
#[component]
pub fn OtherVersions(#[prop(into)] versions: Signal<Vec<(OtherVersion, String)>>) -> impl IntoView {
    let row = |(version, description): (OtherVersion, String)| {
        let version = StoredValue::new(version);
        view! {
            <li class="row level compact">
                <p>{description}</p>
                <Button label="Use this one" on_click=move || version.get_value().take(storage()) />
                <Button label="Discard it" on_click=move || version.get_value().discard(storage()) />
            </li>
        }
    };
    view! {
        <Show when=move || !versions.read().is_empty()>
            <section class="panel choices">
                <h2>"Other versions"</h2>
                <p class="note">"These were changed in two places. The newer version is in use, and the older one is shown here. Choose whether to use it or discard it."</p>
                <ul>{move || versions.get().into_iter().map(row).collect_view()}</ul>
            </section>
        </Show>
    }
}

use leptos::prelude::*;

use super::{Button, PageTitle};

/// Stands in for a page that needs something which could not be downloaded.
#[component]
pub fn NotLoaded(
    #[prop(into)] title: String,
    cause: String,
    #[prop(into)] on_retry: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="page narrow">
            <PageTitle title />
            <p class="alert" role="alert">{cause}</p>
            <div class="row"><Button label="Try again" on_click=move || on_retry.run(()) /></div>
        </div>
    }
}

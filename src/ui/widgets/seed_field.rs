use leptos::prelude::*;

use super::{Action, Alert, Field, paragraph};
use crate::engine::seed::Seed;

#[component]
pub fn SeedField(
    /// The seed in use, if there is one yet.
    seed: Option<Seed>,
    #[prop(into)] on_apply: Action<Seed>,
    #[prop(default = "Go")] button: &'static str,
    /// Further buttons for the same row.
    children: Children,
) -> impl IntoView {
    let text = RwSignal::new(seed.as_ref().map(Seed::to_string).unwrap_or_default());
    let alert = Alert::new();
    let apply = move |()| {
        alert.report(text.get_untracked().parse().map(|seed| on_apply.run(seed)));
    };

    view! {
        <div class="seed">
            <div class="row">
                <Field label="Seed" text button placeholder="0, 42 or tiger" on_submit=apply />
                {children()}
            </div>
            {alert.view()}
            {seed.as_ref().and_then(Seed::explanation).map(|text| paragraph("note", &text))}
        </div>
    }
}

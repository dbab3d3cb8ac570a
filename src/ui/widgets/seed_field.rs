use std::{fmt::Display, str::FromStr};

use leptos::prelude::*;
use sameseed_base::seed::Seed;

use super::LiveFields;

/// A seed as it can be typed.
pub trait TypedSeed: FromStr<Err: Display> + Display + PartialEq + Send + Sync + 'static {
    const PLACEHOLDER: &'static str;

    /// Says which number a word became. It is `None` for a seed that was typed as a number.
    fn explanation(&self) -> Option<String>;
}

impl TypedSeed for Seed {
    const PLACEHOLDER: &'static str = "0, 42 or tiger";

    fn explanation(&self) -> Option<String> {
        self.explanation()
    }
}

/// The seed in use. Each one that is typed is a step for back and forward.
#[component]
pub fn SeedField<S: TypedSeed>(
    seed: Signal<S>,
    on_change: impl Fn(S) + Send + Sync + 'static,
    #[prop(optional, into)] on_submit: Option<Callback<()>>,
    /// Further buttons for the same row.
    children: Children,
) -> impl IntoView {
    let values = Signal::derive(move || vec![seed.read().to_string()]);
    let on_change = move |texts: Vec<String>| {
        let typed = texts[0].parse::<S>().map_err(|error| error.to_string())?;
        if typed != *seed.read() {
            on_change(typed);
        }
        Ok(())
    };
    let explanation = move || seed.read().explanation();

    view! {
        <div class="seed">
            <LiveFields labels=vec!["Seed"] values on_change on_submit is_step=true button="Go" placeholder=S::PLACEHOLDER>
                {children()}
            </LiveFields>
            <p class="note" hidden=move || explanation().is_none()>{explanation}</p>
        </div>
    }
}

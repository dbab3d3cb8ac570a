use leptos::prelude::*;

use super::Action;

/// One of a few options, as a row of radio buttons.
#[component]
pub fn Choice(
    /// Unique on the page.
    legend: &'static str,
    options: &'static [&'static str],
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Action<usize>,
) -> impl IntoView {
    let option = |(index, label): (usize, &&'static str)| {
        let on_choose = on_choose.clone();
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| on_choose.run(index)
                />
                {*label}
            </label>
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            {options.iter().enumerate().map(option).collect_view()}
        </fieldset>
    }
}

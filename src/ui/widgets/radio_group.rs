use leptos::prelude::*;

/// One of a few options, as a row of radio buttons.
#[component]
pub fn RadioGroup(
    /// Unique on the page.
    legend: &'static str,
    options: Vec<String>,
    /// An index into the options.
    #[prop(into)]
    chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let option = |(index, label)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| on_choose.run(index)
                />
                {label}
            </label>
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            {options.into_iter().enumerate().map(option).collect_view()}
        </fieldset>
    }
}

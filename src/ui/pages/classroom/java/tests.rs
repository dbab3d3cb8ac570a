//! The list of a run's JUnit tests.

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::playground::{TestRow, TestStatus};

use super::{result::RemarkBox, work::Workbench};

#[component]
pub fn TestResults() -> impl IntoView {
    let Workbench { runner, .. } = expect_context();
    let rows =
        move || runner.tests.read().rows.iter().cloned().map(|row| view! { <Row row /> }).collect_view();
    let left_out = move || runner.tests.read().left_out;

    view! {
        <section class="tests" aria-label="Tests" tabindex="0" hidden=move || runner.tests.read().rows.is_empty()>
            <ul>{rows}</ul>
            <p class="note" hidden=move || left_out() == 0>
                {move || format!("The list leaves out {}.", counted(left_out(), "more test", "more tests"))}
            </p>
        </section>
    }
}

#[component]
fn Row(row: TestRow) -> impl IntoView {
    let work: Workbench = expect_context();
    let TestRow { status, title, place, message, values, remark, failure } = row;
    let can_debug = move || status == TestStatus::Failed && work.can_debug_last_run();
    let compared = |[expected, actual]: [String; 2]| {
        view! {
            <dl>
                <dt>"Expected"</dt>
                <dd>{expected}</dd>
                <dt>"Actual"</dt>
                <dd>{actual}</dd>
            </dl>
        }
    };

    view! {
        <li class=status.class()>
            <p class="test-heading">
                <strong>{status.label()}</strong>
                " "
                <button type="button" on:click=move |_| _ = place.map(|place| work.go_to(place))>{title}</button>
            </p>
            <p class="test-message" hidden=message.is_empty()>{message.clone()}</p>
            {values.map(compared)}
            {remark.map(|remark| view! { <RemarkBox remark /> })}
            <button type="button" hidden=move || !can_debug() on:click=move |_| work.debug_last_run(failure.clone())>
                "See the variables at the failure"
            </button>
        </li>
    }
}

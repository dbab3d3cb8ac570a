use leptos::prelude::*;
use sameseed_classroom::playground::{Remark, RunReport, debugging::Failure};

use super::work::Workbench;
use crate::ui::widgets::Prose;

/// Shows a run's report. It takes up no room while the headline is empty.
#[component]
pub fn ReportBox(name: &'static str, report: RwSignal<RunReport>) -> impl IntoView {
    let work: Workbench = expect_context();
    let remarks = Memo::new(move |_| report.read().remarks.clone());
    view! {
        <div role="status" aria-label=name aria-atomic="false" class=move || report.read().phase.class()>
            <p class="standing">{move || report.read().headline.clone()}</p>
            {move || remarks.get().into_iter().map(|remark| view! { <RemarkBox remark /> }).collect_view()}
            <Show when=move || report.read().has_crashed() && work.can_debug_last_run()>
                <button type="button" class="to-debugger" on:click=move |_| work.debug_last_run(Failure::Ending)>
                    "See the variables at the crash"
                </button>
            </Show>
        </div>
    }
}

#[component]
pub fn RemarkBox(remark: Remark) -> impl IntoView {
    let work: Workbench = expect_context();
    let Remark { kind, place, place_name, listing, message, advice } = remark;
    view! {
        <div class=kind.class() data-line=place.map(|place| place.line.to_string())>
            <button type="button" hidden=place.is_none() on:click=move |_| _ = place.map(|place| work.go_to(place))>
                {place_name}
            </button>
            <pre>{listing}</pre>
            {(!message.is_empty()).then(|| view! { <Prose text=message /> })}
            {(!advice.is_empty()).then(|| view! { <Prose class="advice" text=advice /> })}
        </div>
    }
}

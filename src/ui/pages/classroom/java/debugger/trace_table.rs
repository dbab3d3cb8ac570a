//! The trace table of the loop that the run is in.

use leptos::prelude::*;
use sameseed_classroom::playground::debugging::Goal;
use sameseed_machine::debug::{self, TraceRow};

use super::Debugger;
use crate::ui::browser::focus;

#[component]
pub fn TraceTable(debugger: Debugger) -> impl IntoView {
    let table = Memo::new(move |_| debugger.scene.read().trace_table.clone());
    view! {
        <section class="view" aria-label="Trace table" tabindex="0">
            <ShowLet some=table let:table fallback=|| view! { <p>"Step into a loop to see what each pass does to the variables."</p> }>
                <Table debugger table />
            </ShowLet>
        </section>
        <p class="note">"Each row shows the variables at the end of a pass. Choose its number to go to its start."</p>
    }
}

#[component]
fn Table(debugger: Debugger, table: debug::TraceTable) -> impl IntoView {
    let debug::TraceTable { line, columns, rows, is_cut } = table;
    let starts: Vec<_> = rows.iter().map(|row| row.first_step).collect();
    let current = Memo::new(move |_| {
        starts.partition_point(|&start| start <= debugger.scene.read().step).saturating_sub(1)
    });
    Effect::new(move || {
        current.track();
        focus::reveal(".trace [aria-current]");
    });
    let row = |(number, TraceRow { first_step, values, .. }): (usize, &TraceRow)| {
        let (first_step, before) = (*first_step, &rows[number.saturating_sub(1)].values);
        let cell = |(value, before): (&String, &String)| view! { <td class:just-set={value != before}>{value.clone()}</td> };
        view! {
            <tr aria-current=move || (current.get() == number).then_some("step") class:later=move || { number > current.get() }>
                <th scope="row">
                    <button type="button" on:click=move |_| debugger.go(Goal::Step(first_step))>
                        {if number == 0 { "Before".into() } else { number.to_string() }}
                    </button>
                </th>
                {values.iter().zip(before).map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="trace">
            <caption>"The loop on line " {line}</caption>
            <thead>
                <tr><th scope="col">"Pass"</th> {columns.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{rows.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
        <p hidden=!is_cut>"The later passes are left out."</p>
    }
}

//! The panel in which a run is stepped through: its buttons, its slider, and what there is to see at a step.

mod call_tree;
mod diagram;
mod opening;
mod state;
mod trace_table;

use leptos::{
    either::EitherOf3,
    ev::{self, KeyboardEvent},
    prelude::*,
};
use sameseed_base::text::grouped;
use sameseed_classroom::playground::debugging::{Goal, Tab};
use web_sys::Element;

pub use self::state::Debugger;
use self::{call_tree::Calls, diagram::Variables, trace_table::TraceTable};
use super::work::Workbench;
use crate::ui::widgets::Prose;

/// Each move, with its button and its key.
const MOVES: [(Goal, &str, &str); 5] = [
    (Goal::Back, "Step back", "B"),
    (Goal::Forward, "Step", "S"),
    (Goal::Over, "Step over", "O"),
    (Goal::Out, "Step out", "U"),
    (Goal::Continue, "Continue", "C"),
];
const TABS: [(Tab, &str); 3] =
    [(Tab::Variables, "Variables"), (Tab::TraceTable, "Trace table"), (Tab::Calls, "Calls")];

#[component]
pub fn StepThroughButton() -> impl IntoView {
    let work: Workbench = expect_context();
    view! { <button type="button" class="step-through" on:click=move |_| work.step_through()>"Step through"</button> }
}

/// It is in the page only while a run is being stepped through.
#[component]
pub fn DebugPanel() -> impl IntoView {
    let Workbench { debugger, .. } = expect_context();
    view! { <Show when=move || debugger.is_open.get()><Panel debugger /></Show> }
}

#[component]
fn Panel(debugger: Debugger) -> impl IntoView {
    let Debugger { scene, tab, is_searching, .. } = debugger;
    let resizing = window_event_listener(ev::resize, move |_| debugger.redraw());
    on_cleanup(move || resizing.remove());
    let on_key = move |event: KeyboardEvent| {
        let is_in_slider = event_target::<Element>(&event).tag_name() == "INPUT";
        let goal = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => None,
            "ArrowLeft" if !is_in_slider => Some(Goal::Back),
            "ArrowRight" if !is_in_slider => Some(Goal::Forward),
            pressed => {
                MOVES.into_iter().find(|(.., key)| key.eq_ignore_ascii_case(pressed)).map(|(goal, ..)| goal)
            }
        };
        if let Some(goal) = goal {
            event.prevent_default();
            debugger.go(goal);
        }
    };
    let position = Memo::new(move |_| match scene.read().position.as_str() {
        _ if is_searching.get() => "Running…".to_owned(),
        position => position.to_owned(),
    });
    let tab_button = move |(own, name): (Tab, &'static str)| {
        let choose = move |_| {
            tab.set(own);
            debugger.redraw();
        };
        view! { <button type="button" aria-pressed=move || (tab.get() == own).to_string() on:click=choose>{name}</button> }
    };

    view! {
        <section class="debugger" aria-label="Debugger" on:keydown=on_key>
            <div class="moves">{MOVES.map(|(goal, name, key)| view! { <MoveButton debugger goal name key /> })}</div>
            <Time debugger />
            <div role="status" aria-label="Position">{move || view! { <Prose text=position.get() /> }}</div>
            <div class="views">
                <div class="view-names" role="group" aria-label="Views">{TABS.map(tab_button)}</div>
                <div class="room"><div class="ruler"></div></div>
                {move || match tab.get() {
                    Tab::Variables => EitherOf3::A(view! { <Variables debugger /> }),
                    Tab::TraceTable => EitherOf3::B(view! { <TraceTable debugger /> }),
                    Tab::Calls => EitherOf3::C(view! { <Calls debugger /> }),
                }}
            </div>
        </section>
    }
}

#[component]
fn MoveButton(debugger: Debugger, goal: Goal, name: &'static str, key: &'static str) -> impl IntoView {
    let (is_back, is_primary) = (goal == Goal::Back, goal == Goal::Forward);
    view! {
        <button
            type="button"
            class:primary=is_primary
            class:at-end=move || debugger.step.get() == if is_back { 0 } else { debugger.last_step.get() }
            aria-keyshortcuts=key
            on:click=move |_| debugger.go(goal.clone())
        >
            {name}
            <kbd aria-hidden="true" data-key=key></kbd>
        </button>
    }
}

#[component]
fn Time(debugger: Debugger) -> impl IntoView {
    let Debugger { step, last_step, .. } = debugger;
    let count = move || {
        format!("Step {} of {}", grouped(step.get() as usize + 1), grouped(last_step.get() as usize + 1))
    };
    let slide = move |event| _ = event_target_value(&event).parse().map(|step| debugger.go(Goal::Step(step)));
    view! {
        <div class="time">
            <input
                type="range"
                aria-label="Time"
                aria-valuetext=count
                min="0"
                prop:max=move || last_step.get().to_string()
                // A browser clamps the value to the old maximum, so it is set again with each new one.
                prop:value=move || step.get().min(last_step.get()).to_string()
                on:input=slide
            />
            <span aria-hidden="true">{count}</span>
        </div>
    }
}

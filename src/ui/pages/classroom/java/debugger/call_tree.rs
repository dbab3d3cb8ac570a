//! The tree of a recursion's calls.

use leptos::prelude::*;
use sameseed_classroom::playground::debugging::Goal;
use sameseed_machine::debug::{CallNode, CallTree};

use super::Debugger;
use crate::ui::browser::focus;

#[component]
pub fn Calls(debugger: Debugger) -> impl IntoView {
    let tree = Memo::new(move |_| debugger.scene.read().call_tree.clone().unwrap_or_default());
    let step = Memo::new(move |_| debugger.scene.read().step);
    // The innermost call in progress is the last of those that have begun and not ended.
    let current = Memo::new(move |_| tree.read().calls.iter().rposition(|call| is_open(call, step.get())));
    Effect::new(move || {
        current.track();
        focus::reveal(".calls [aria-current]");
    });
    view! {
        <section class="view calls" aria-label="Calls" tabindex="0">
            {move || branches(&tree.read(), 0, Marks { debugger, step, current })}
            <p hidden=move || !tree.read().is_cut>"The later calls are left out."</p>
        </section>
        <p class="note">"Each call is under the one that makes it. Choose a call to go to its first step."</p>
    }
}

fn is_open(call: &CallNode, step: u64) -> bool {
    call.first_step <= step && call.end.is_none_or(|end| step < end)
}

#[derive(Clone, Copy)]
struct Marks {
    debugger: Debugger,
    step: Memo<u64>,
    current: Memo<Option<usize>>,
}

/// The call at index `first` and those that follow it on its level, each with the calls that it makes.
fn branches(
    tree: &CallTree,
    first: usize,
    marks @ Marks { debugger, step, current }: Marks,
) -> Option<AnyView> {
    let level = tree.calls.get(first)?.level;
    let rest = tree.calls.iter().enumerate().skip(first).take_while(|(_, call)| call.level >= level);
    let branch = |(index, call): (usize, &CallNode)| {
        let CallNode { first_step, end, .. } = *call;
        let has_calls = tree.calls.get(index + 1).is_some_and(|next| next.level > level);
        let result = call.result.clone().map(|result| {
            view! { <span class:later=move || end.is_none_or(|end| step.get() < end)>" returns " <code>{result}</code></span> }
        });
        view! {
            <li>
                <button
                    type="button"
                    aria-current=move || (current.get() == Some(index)).then_some("step")
                    class:later=move || { step.get() < first_step }
                    on:click=move |_| debugger.go(Goal::Step(first_step))
                >
                    {call.heading.clone()}
                </button>
                {result}
                {has_calls.then(|| branches(tree, index + 1, marks))}
            </li>
        }
    };
    Some(
        view! { <ul>{rest.filter(|(_, call)| call.level == level).map(branch).collect_view()}</ul> }
            .into_any(),
    )
}

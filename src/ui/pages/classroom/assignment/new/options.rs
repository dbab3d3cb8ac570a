//! The form's choices of comparison, rules, marking and help.

use leptos::prelude::*;
use sameseed_classroom::draft::{
    CALL_MARKINGS, COMPARISONS, COMPLETIONS, DRAWS, HELPS, MARKINGS, OPENING_COMMENTS, PROPOSALS, chosen,
};

use super::form::Form;
use crate::ui::widgets::{Prose, RadioGroup, TextInput};

/// One for each of the comparisons.
const COMPARISON_NOTES: [&str; COMPARISONS.len()] = [
    "Every word and space must be the same as yours, including the prompts.",
    "The words must be the same as yours, including the prompts. Capital letters and spacing do not matter.",
    "Students choose their own words. Every number must match yours, in order, even in a prompt or where the \
     input is printed back.",
    "Students choose their own prompts and labels. The words and numbers that depend on the input must be \
     the same as yours, in order.",
    "The output must contain the text that you pick beside each run. Put | between several phrases.",
];
const TERMS: &str = "List keywords, classes or methods, such as `for`, `Random`, `Math.min` or a method of \
    your solution. You can also write `loop`, `array`, `method` and `recursion`.";

#[component]
pub fn Options() -> impl IntoView {
    let form: Form = expect_context();
    view! {
        <h2>"Marking"</h2>
        <Choice legend="Proposed checks" options=&PROPOSALS value=form.proposals />
        <Choice legend="Compare output" options=&COMPARISONS value=form.comparison />
        <p class="note">{move || COMPARISON_NOTES[chosen(&COMPARISONS, &form.comparison.read())]}</p>
        <TextInput label="Tolerance" text=form.tolerance placeholder="Two decimals for printed numbers, and six digits for a call" />
        <Choice legend="A method earns points" options=&CALL_MARKINGS value=form.call_marking />
        <Choice legend="Marking" options=&MARKINGS value=form.marking />
        <Choice legend="Help for students" options=&HELPS value=form.help />
        <div class="pair">
            <TextInput label="Must use" text=form.must_use placeholder="for, printf" />
            <TextInput label="Must not use" text=form.must_not_use placeholder="Arrays.sort" />
        </div>
        <Prose class="note" text=TERMS />
        <div class="pair">
            <TextInput label="Class name" text=form.class_name placeholder="Any" />
            <Choice legend="Opening comment" options=&OPENING_COMMENTS value=form.opening_comment />
        </div>
        <div class="pair">
            <Show when=move || *form.marking.read() != "rubric">
                <TextInput label="Deduction for a broken rule" text=form.deduction placeholder="25% of the total" />
            </Show>
            <TextInput label="Time limit, in million steps" text=form.time_limit placeholder="100, about a second" />
        </div>
        <div class="pair">
            <TextInput label="Total points" text=form.total placeholder="100" />
            <Choice legend="Completion in the editor" options=&COMPLETIONS value=form.completion />
        </div>
        <Choice legend="Random numbers" options=&DRAWS value=form.draws />
    }
}

#[component]
fn Choice(
    legend: &'static str,
    options: &'static [(&'static str, &'static str)],
    value: RwSignal<String>,
) -> impl IntoView {
    view! {
        <RadioGroup
            legend
            options=options.iter().map(|(_, label)| (*label).into()).collect()
            chosen=Signal::derive(move || chosen(options, &value.read()))
            on_choose=move |index: usize| value.set(options[index].0.into())
        />
    }
}

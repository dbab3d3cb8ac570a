//! The picture of the variables and objects. Choosing a value goes to the step that set it.

use leptos::{ev::KeyboardEvent, prelude::*};
use sameseed_classroom::playground::{
    Phase,
    debugging::{
        Goal,
        diagram::{Arrow, Figure, Label, Rect, TEXT_SIZE, ValueBox},
    },
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Debugger;
use crate::ui::browser::focus;

const VALUES: &str = ".diagram [role=button]";
const REGION: &str = ".debugger [aria-label=Variables]";
/// A diagram that is too wide shrinks to this share of its size, and then scrolls.
const SMALLEST_SCALE: f64 = 0.7;

#[component]
pub fn Variables(debugger: Debugger) -> impl IntoView {
    let diagram = Memo::new(move |_| debugger.scene.read().diagram.clone());
    let width = move || {
        let own = f64::from(diagram.read().width);
        let shown = f64::from(debugger.width.get()).clamp(own * SMALLEST_SCALE, own);
        format!("{}em", (shown * 100.0 / f64::from(TEXT_SIZE)).floor() / 100.0)
    };
    Effect::new(move || {
        let has_change =
            diagram.read().figures.iter().flat_map(|figure| &figure.boxes).any(|value| value.is_changed);
        // At the end of a run the user may be typing in the console, which must stay in view.
        if debugger.scene.read_untracked().report.phase == Phase::Paused {
            focus::reveal(if has_change { ".diagram .just-set" } else { ".diagram .innermost" });
        }
    });
    let on_key = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowUp" => -1,
            "ArrowDown" => 1,
            _ => return,
        };
        event.prevent_default();
        focus::neighbour(VALUES, ".diagram :focus", step)
            .map(|value| value.unchecked_into::<HtmlElement>().focus());
    };
    let arrow = |Arrow { line, head, is_changed }| {
        view! { <g class="arrow" class:just-set=is_changed><path d=line /><path d=head /></g> }
    };

    view! {
        <section class="view" aria-label="Variables" aria-describedby="diagram-keys" tabindex="0" on:keydown=on_key>
            <svg class="diagram" width=width viewBox=move || format!("0 0 {} {}", diagram.read().width, diagram.read().height)>
                <For each=move || diagram.read().figures.clone() key=Figure::clone let:figure>
                    <FigureView debugger figure />
                </For>
                <g aria-hidden="true">{move || diagram.get().arrows.into_iter().map(arrow).collect_view()}</g>
            </svg>
        </section>
        <p class="note" id="diagram-keys">"Click a value, or choose it with Up, Down and Enter, to see the line that set it."</p>
    }
}

#[component]
fn FigureView(debugger: Debugger, figure: Figure) -> impl IntoView {
    let Figure { rect: Rect { x, y, width, height }, class, name, labels, boxes } = figure;
    let label = |Label { x, y, text, style }| view! { <text x=x y=y class=style.class()>{text}" "</text> };
    view! {
        <g role="group" aria-label=name class=class transform=format!("translate({x} {y})")>
            <rect width=width height=height rx="6" />
            <g aria-hidden="true">{labels.into_iter().map(label).collect_view()}</g>
            {boxes.into_iter().map(|value| view! { <Value debugger value /> }).collect_view()}
        </g>
    }
}

#[component]
fn Value(debugger: Debugger, value: ValueBox) -> impl IntoView {
    let ValueBox { rect, text, class, name, description, cell, target, .. } = value;
    let (centre_x, centre_y) = rect.centre();
    let choose = move || {
        // The box may not be in the next picture, and the keys must go on working.
        focus::move_to(REGION);
        debugger.go(Goal::LastWrite(cell, name.clone()));
    };
    let on_click = choose.clone();
    let on_key = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | " ") {
            event.prevent_default();
            choose();
        }
    };
    view! {
        <g role="button" tabindex="-1" class=class on:click=move |_| on_click() on:keydown=on_key>
            {leptos::svg::title().child(description)}
            <rect x=rect.x y=rect.y width=rect.width height=rect.height />
            <text x=centre_x y=centre_y + 1>{text}" "</text>
            {target.map(|_| view! { <circle cx=centre_x cy=centre_y r="3.5" /> })}
        </g>
    }
}

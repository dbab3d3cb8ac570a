use leptos::prelude::*;
use sameseed_base::drawing::{Drawing, Label, Length};

#[component]
pub fn Picture(drawing: Drawing) -> impl IntoView {
    let Drawing { width, height, description, paths, labels } = drawing;
    let number = |value| Length(value).to_string();
    let label = |label: Label| {
        let squeezed = label.squeezed_width(width).map(number);
        let adjust = squeezed.is_some().then_some("spacingAndGlyphs");
        view! {
            <text class=label.class x=number(label.x) y=number(label.y) textLength=squeezed lengthAdjust=adjust>
                {label.text}
            </text>
        }
    };
    view! {
        <svg class="picture" role="img" aria-label=description viewBox=format!("0 0 {} {}", number(width), number(height))>
            {paths.into_iter().map(|(class, data)| view! { <path class=class d=data /> }).collect_view()}
            {labels.into_iter().map(label).collect_view()}
        </svg>
    }
}

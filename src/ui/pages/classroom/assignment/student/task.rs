//! The task, with an example run and the files that the student can only read.

use leptos::prelude::*;
use sameseed_classroom::assignment::Materials;
use sameseed_compiler::source::SourceFile;

use crate::ui::{
    pages::classroom::assignment::OpenedAssignment,
    widgets::{Listing, Prose},
};

#[component]
pub fn Task(
    /// The task as HTML, which the engine has made safe.
    html: String,
    example: Option<Vec<[String; 2]>>,
) -> impl IntoView {
    let assignment = expect_context::<OpenedAssignment>().assignment.get_value();
    let Materials { given, tests, .. } = assignment.materials.clone();
    let files: Vec<_> = given
        .into_iter()
        .chain(tests.into_iter().filter(|test| !test.is_hidden).map(|test| test.file))
        .collect();
    let exchange = |[printed, typed]: [String; 2]| view! { {printed}<kbd>{typed}</kbd> };
    let example = example.map(|pairs| {
        view! {
            <h3>"An example run"</h3>
            <pre class="example">{pairs.into_iter().map(exchange).collect_view()}</pre>
        }
    });
    view! {
        <section class="task" aria-labelledby="task-heading" tabindex="0">
            <h2 id="task-heading">"The task"</h2>
            <div class="markdown" inner_html=html></div>
            {example}
            {(!files.is_empty()).then(|| view! { <h3>"Files that you can read"</h3> })}
            {files.into_iter().map(|file| view! { <ReadOnlyFile file /> }).collect_view()}
            <h3>"How it is marked"</h3>
            {Some(assignment.rules_text()).filter(|text| !text.is_empty()).map(|text| view! { <Prose text /> })}
            <Prose class="note" text=assignment.description() />
        </section>
    }
}

/// A file can be long, so its text is drawn only while it is open.
#[component]
fn ReadOnlyFile(file: SourceFile) -> impl IntoView {
    let (SourceFile { name, text }, is_open) = (file, RwSignal::new(false));
    view! {
        <details on:toggle:target=move |event| is_open.set(event.target().has_attribute("open"))>
            <summary>{name}</summary>
            {move || is_open.get().then(|| view! { <Listing code=text.clone() /> })}
        </details>
    }
}

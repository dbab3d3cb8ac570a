//! What a class's files add up to, and a row for each.

use leptos::prelude::*;
use sameseed_classroom::{
    batch::{ClassReport, Summary},
    csv,
    output_check::Mistake,
};

use super::report::verdict_class;
use crate::ui::{
    browser::files,
    widgets::{Button, PagedTable},
};

/// The HTML id of the button in a file's row.
pub fn row_id(index: usize) -> String {
    format!("file-{index}")
}

#[component]
pub fn ClassTable(
    class: ClassReport,
    /// Gets the index of a file.
    #[prop(into)]
    on_choose: Callback<usize>,
) -> impl IntoView {
    let ClassReport { overall, commonest, summaries } = class;
    let count = summaries.len();
    let summaries = StoredValue::new(summaries);
    let download = move || files::download_text("guess-class.csv", &csv::write(&summaries.read_value()));
    let row =
        move |index: usize| view! { <FileRow index file=summaries.read_value()[index].clone() on_choose /> };

    view! {
        <div class="panel">
            <h2>"The class"</h2>
            <p>{overall.reason}</p>
            {(!commonest.is_empty()).then(|| view! { <CommonestMistakes commonest /> })}
            <div class="row"><Button label="Download CSV" class="primary" on_click=download /></div>
            <PagedTable
                count
                row
                headings=["File", "Verdict", "Why"].map(String::from).to_vec()
                class="files"
                earlier="Earlier files"
                later="Later files"
                prefix="Files "
            />
        </div>
    }
}

#[component]
fn CommonestMistakes(commonest: Vec<(Mistake, usize)>) -> impl IntoView {
    let row = |(mistake, count): (Mistake, usize)| view! { <tr><td>{mistake.title()}</td> <td>{count.to_string()}</td></tr> };
    view! {
        <table class="commonest">
            <thead><tr><th>"Commonest mistakes"</th> <th>"Files"</th></tr></thead>
            <tbody>{commonest.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn FileRow(index: usize, file: Summary, on_choose: Callback<usize>) -> impl IntoView {
    view! {
        <tr>
            <td><button type="button" id=row_id(index) on:click=move |_| on_choose.run(index)>{file.name}</button></td>
            <td><span class=verdict_class(file.verdict)>{file.verdict.text()}</span></td>
            <td>{file.reason}</td>
        </tr>
    }
}

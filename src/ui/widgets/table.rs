use leptos::prelude::*;

use super::gradually;

pub fn table(class: &'static str, headings: &[&'static str], rows: Vec<Vec<AnyView>>) -> AnyView {
    let heading = |&heading: &&'static str| view! { <th>{heading}</th> }.into_any();
    let cell = |cell: AnyView| view! { <td>{cell}</td> }.into_any();
    let rows = rows.into_iter().map(move |cells| row(cells.into_iter().map(cell).collect()));
    view! {
        <table class=class>
            <thead>{row(headings.iter().map(heading).collect())}</thead>
            <tbody>{gradually(Box::new(rows))}</tbody>
        </table>
    }
    .into_any()
}

pub fn text_cells(cells: &[&str]) -> Vec<AnyView> {
    cells.iter().map(|&cell| cell.to_owned().into_any()).collect()
}

fn row(cells: Vec<AnyView>) -> AnyView {
    view! { <tr>{cells}</tr> }.into_any()
}

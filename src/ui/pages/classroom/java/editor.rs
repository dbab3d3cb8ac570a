//! The editor of a workbench: its shown file, with the marks that a run or a check leaves on the lines.

use leptos::prelude::*;
use sameseed_classroom::playground::EditedSource;
use sameseed_machine::Place;
use serde_json::json;

use super::{
    code_field::{CodeField, ShownFile},
    work::Workbench,
};
use crate::ui::browser::database::storage;

#[component]
pub fn Editor(#[prop(into, default = true.into())] has_completion: Signal<bool>) -> impl IntoView {
    let work @ Workbench { space, alert, editor, .. } = expect_context();
    let file = Memo::new(move |_| {
        let space = space.read();
        let (index, file) = (space.shown(), space.file());
        ShownFile { index, text: file.text.clone(), is_java: !file.is_data, is_read_only: false }
    });
    let source = Memo::new(move |_| {
        let space = space.read();
        (!space.file().is_data).then(|| EditedSource { files: space.sources(), shown: space.shown() })
    });
    let edit = move |text, is_all_new| {
        let result = space.write().edit(storage(), text, is_all_new);
        alert.report(result).is_some()
    };
    mark_lines(work);

    view! {
        <CodeField id="program" label="Program" described_by="editor-keys" file source has_completion on_edit=edit editor_ref=editor />
    }
}

fn mark_lines(Workbench { space, runner, problems, editor, .. }: Workbench) {
    let mut revealed = None;
    Effect::new(move |_: Option<Option<()>>| {
        // The editor notifies after each change of its file, and marks made before that would be for the wrong text.
        let (view, space) = (editor.get()?, space.read_untracked());
        let (report, chosen, ran) = (runner.report.read(), runner.chosen.get(), runner.ran.read_value());
        let line_of = |place: Place| (usize::from(place.file.0) == space.shown()).then_some(place.line);
        let line_now = |place: Option<Place>| line_of(space.find(&ran, place?)?);

        let mut lines: Vec<_> = problems.read().iter().map(|&place| (line_of(place), "problem")).collect();
        lines.extend(report.remarks.iter().map(|remark| (line_now(remark.place), remark.kind.class())));
        lines.push((line_now(chosen), "chosen"));
        let lines =
            lines.into_iter().filter_map(|(line, class)| Some(json!({ "line": line?, "class": class })));
        view.mark(&json!({ "lines": lines.collect::<Vec<_>>() }).to_string());

        // Scroll once to the line that the user chose, or else to the first problem.
        let wanted = chosen.or(report.first_problem());
        if std::mem::replace(&mut revealed, wanted) != wanted {
            view.reveal(line_now(wanted)?);
        }
        Some(())
    });
}

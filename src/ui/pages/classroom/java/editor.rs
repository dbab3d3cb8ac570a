//! The editor of a workbench: its shown file, with the marks that a run or a check leaves on the lines.

use leptos::prelude::*;
use sameseed_classroom::playground::EditedSource;
use sameseed_compiler::source::FileId;
use sameseed_machine::Place;
use serde_json::json;

use super::{
    code_field::{CodeField, ShownFile},
    work::Workbench,
};
use crate::ui::browser::database::storage;

#[component]
pub fn Editor(#[prop(into, default = true.into())] has_completion: Signal<bool>) -> impl IntoView {
    let work @ Workbench { space, alert, editor, debugger, .. } = expect_context();
    let file = Memo::new(move |_| {
        let space = space.read();
        let (index, file) = (space.shown(), space.file());
        ShownFile { index, text: file.text.clone(), is_java: !file.is_data }
    });
    let source = Memo::new(move |_| {
        let space = space.read();
        (!space.file().is_data).then(|| EditedSource::of(&space))
    });
    let edit = move |text, is_all_new| {
        let result = space.write().edit(storage(), text, is_all_new);
        alert.report(result).is_some()
    };
    let set_breakpoints = move |lines: Vec<u32>| {
        let (file, mut breakpoints) =
            (FileId(space.read_untracked().shown() as u16), debugger.breakpoints.write());
        breakpoints.retain(|place| place.file != file);
        breakpoints.extend(lines.into_iter().map(|line| Place { file, line }));
    };
    mark_lines(work);

    view! {
        <CodeField id="program" label="Program" placeholder="Type or paste Java here" described_by="editor-keys" file source has_completion on_edit=edit on_breakpoints=set_breakpoints editor_ref=editor />
    }
}

fn mark_lines(Workbench { space, runner, problems, editor, debugger, .. }: Workbench) {
    let mut revealed = (None, 0);
    Effect::new(move |_: Option<Option<()>>| {
        // The editor notifies after each change of its file, and marks made before that would be for the wrong text.
        let (view, space) = (editor.get()?, space.read_untracked());
        let (report, chosen, ran) = (runner.report.read(), runner.chosen.get(), runner.ran.read_value());
        let line_of = |place: Place| (usize::from(place.file.0) == space.shown()).then_some(place.line);
        let line_now = |place: Option<Place>| line_of(space.find(&ran, place?)?);

        let mut lines: Vec<_> = problems.read().iter().map(|&place| (line_of(place), "problem")).collect();
        lines.extend(report.remarks.iter().map(|remark| (line_now(remark.place), remark.kind.class())));
        lines.push((line_now(chosen), "chosen"));
        lines.extend(debugger.breakpoints.read().iter().map(|&place| (line_of(place), "breakpoint")));
        let lines =
            lines.into_iter().filter_map(|(line, class)| Some(json!({ "line": line?, "class": class })));
        let (mut lines, scene) = (lines.collect::<Vec<_>>(), debugger.scene.read());
        let next = scene.place.filter(|_| debugger.is_open.get());
        lines.extend(
            next.and_then(line_of)
                .map(|line| json!({ "line": line, "class": "next", "note": scene.condition })),
        );
        view.mark(
            &json!({ "lines": lines, "statement": next.and_then(line_of).and(scene.part) }).to_string(),
        );

        // Scroll once to the line that runs next, or else to the one that the user chose, or else to the first problem.
        let wanted = (next.or(chosen).or(report.first_problem()), scene.step);
        if std::mem::replace(&mut revealed, wanted) != wanted {
            view.reveal(line_now(wanted.0)?);
        }
        Some(())
    });
}

use leptos::prelude::*;
use sameseed_base::text::counted;
use sameseed_classroom::assignment::{Report, Verdict};

use super::checking::Checking;
use crate::ui::{
    pages::classroom::{assignment::OpenedAssignment, java::Workbench},
    widgets::Prose,
};

const NOT_BEGUN: &str = "Can't tell yet. Write or paste your program, and we will check it as you type.";
const STARTER: &str = "You have not changed the starter yet. We will check your code as you type.";

#[component]
pub fn VerdictBox(checking: Checking) -> impl IntoView {
    let assignment = expect_context::<OpenedAssignment>().assignment;
    let (withheld, has_starter) =
        assignment.with_value(|one| (one.cases_withheld, !one.materials.starter.is_empty()));
    let space = expect_context::<Workbench>().space;
    let is_begun = Memo::new(move |_| space.read().is_edited());
    let is_judged = move || is_begun.get() || has_starter;
    let report = move || checking.report.get().filter(|_| checking.is_current.get() && is_judged());
    let sentences = move |Report { verdict, reason, mark, resume_at, .. }| {
        let mark = match (mark.map(|mark| assignment.read_value().mark_text(mark.into())), withheld) {
            (None, _) if resume_at.is_some() => "We are still running the other cases.".into(),
            (None, _) => "There is no automatic mark, so your teacher would mark this.".into(),
            (Some(mark), 0) => format!("It would get {mark}."),
            (Some(mark), _) => format!(
                "It would get {mark} here. Your teacher will also check {}.",
                counted(withheld, "more case", "more cases")
            ),
        };
        let reason = if verdict == Verdict::Differs && !is_begun.get() { STARTER } else { &reason };
        view! { <Prose text=format!("{}. {reason}", verdict.text()) /> <p class="mark">" "{mark}</p> }
    };
    let class = move || {
        format!("verdict {}", report().filter(|_| is_begun.get()).map_or("", |report| report.verdict.class()))
    };
    view! {
        <div role="status" aria-label="Verdict" aria-busy=move || (!checking.is_current.get()).then_some("true") class=class>
            {move || report().map(sentences)}
            {move || if is_judged() { report().is_none().then_some("Checking…") } else { Some(NOT_BEGUN) }}
        </div>
    }
}

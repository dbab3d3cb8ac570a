//! One assignment on the teacher's list.

use leptos::{prelude::*, task::spawn_local};
use sameseed_base::text::counted;
use sameseed_classroom::{
    assignment::AssignmentLink,
    course::{Class, Links, Taught, Unit},
};

use super::edit;
use crate::ui::{
    browser::{
        address, confirm,
        database::{self, storage, watched},
        focus,
    },
    pages::classroom::assignment::{Handout, href},
    widgets::{Button, announce},
};

#[component]
pub fn TaughtCard(taught: Taught) -> impl IntoView {
    let Taught { id, title, links, has_draft, is_edited, classes, other_versions } = taught.clone();
    let taught = StoredValue::new(taught);
    let note = match &links {
        _ if other_versions > 0 => Some(
            "A backup has different versions of parts of this assignment. Open \
            it to choose which to keep.",
        ),
        None if has_draft => Some("This is a draft. Edit it, and make its link."),
        None => Some("Its marks are kept. Open its teacher link once to see them."),
        Some(_) if is_edited => {
            Some("It has changes that are not in its links yet. Edit it, and make the link again.")
        }
        Some(links) if !links.is_whole => Some(
            "Only the students’ link has been opened here, and it has no hidden cases. Open the \
                teacher’s link before you mark.",
        ),
        Some(_) => None,
    };
    let class_row = |links: &Links, class: Class| {
        let (link, revision) =
            (AssignmentLink::Class(links.for_teacher.clone(), Some(class.id.clone())), links.revision);
        let about = Memo::new(move |_| (class.name(watched()), class.progress(storage()).text(revision)));
        view! { <li><a href=href(link)>{move || about.get().0}</a>" "<span>{move || about.get().1}</span></li> }
    };
    let rows = links
        .as_ref()
        .map(|links| classes.iter().map(|class| class_row(links, class.clone())).collect_view());
    let handout = |Links { title, for_students, for_teacher, .. }| {
        let (unit, link) = (Unit::of_one(&title, &for_students), AssignmentLink::Student(for_students));
        view! {
            <div class="row level compact">
                <a class="button" href=href(AssignmentLink::Class(for_teacher, None))>"Mark a class"</a>
                <a class="button" href=href(link.clone())>"Student link"</a>
                <Handout link unit />
            </div>
        }
    };
    let copy = move || address::go(&edit(taught.read_value().copy(storage())));
    let delete = move || {
        let taught = taught.get_value();
        let classes = counted(taught.classes.len(), "class", "classes");
        if confirm(&format!(
            "Delete “{}”, with its {classes}, your marks and your comments? It cannot be undone.",
            taught.title
        )) {
            spawn_local(async move {
                database::load(&[&Class::prefix_of_all(&taught.id)]).await;
                taught.delete(storage());
                announce("Deleted.");
                focus::move_to("#taught");
            });
        }
    };
    view! {
        <article class="panel taught" aria-label=title.clone()>
            <div class="row level compact">
                <h3>{title.clone()}</h3>
                {has_draft.then(|| view! { <a class="button quiet" href=edit(id).to_string()>"Edit"</a> <Button label="Make a copy" class="quiet" on_click=copy /> })}
                <Button label="Delete" class="quiet" on_click=delete />
            </div>
            {note.map(|note| view! { <p class="note">{note}</p> })}
            <ul hidden=classes.is_empty()>{rows}</ul>
            {links.map(handout)}
        </article>
    }
}

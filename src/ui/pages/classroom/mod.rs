//! The pages for students and teachers.

use leptos::prelude::*;

use crate::{engine::classroom::ClassroomLink, ui::widgets::Card};

pub(super) fn page(link: ClassroomLink) -> AnyView {
    match link {}
}

pub(super) fn cards() -> Vec<Card> {
    Vec::new()
}

//! What the user has brought to the checker. No address holds it, so it is kept for back and forward.

use std::cell::RefCell;

use leptos::prelude::*;

use crate::{engine::classroom::Output, ui::browser::address};

/// What the verdict is about.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Subject {
    #[default]
    Paste,
    File(usize),
    Class,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub text: RwSignal<String>,
    pub input: RwSignal<String>,
    pub outputs: RwSignal<Vec<Output>>,
    pub subject: RwSignal<Subject>,
}

thread_local! {
    /// With an owner that is no page's.
    static LATEST: RefCell<Option<(Owner, Work)>> = const { RefCell::new(None) };
}

impl Work {
    pub fn open() -> Self {
        let kept = LATEST.take().filter(|_| address::returned_from().is_some());
        let (owner, work) = kept.unwrap_or_else(|| {
            let owner = Owner::default();
            let work = owner.with(Self::default);
            (owner, work)
        });
        LATEST.set(Some((owner, work)));
        work
    }
}

//! A throwaway game, played off screen while the player reads.
//!
//! A browser compiles each wasm function when it is first called, which would double the time that a slow phone
//! takes to open a game, and to show its first move and its last.

use std::{cell::RefCell, iter};

use leptos::{prelude::*, task::spawn_local};

use super::{Coach, Sitting, table_top};
use crate::{
    engine::{
        games::{Kind, Move, Puzzle},
        record::{Store, StoreError},
    },
    ui::{browser::frames, widgets::Alert},
};

/// Most games take one of these, and all refuse some.
const GUESSES: [&str; 4] = ["e", "50", "1234", "crane"];

thread_local! {
    /// Their code stays compiled until the tab is closed or reloaded.
    static REHEARSED: RefCell<Vec<Kind>> = RefCell::default();
}

pub(in crate::ui::pages) fn rehearse(puzzle: Puzzle) {
    if !REHEARSED.with_borrow(|kinds| kinds.contains(&puzzle.kind)) {
        REHEARSED.with_borrow_mut(|kinds| kinds.push(puzzle.kind));
        spawn_local(play_through(puzzle));
    }
}

async fn play_through(puzzle: Puzzle) {
    frames::painted().await;
    // It has no parent, so it outlives a page that is left meanwhile.
    let owner = Owner::default();
    let (sitting, _unmounted) = owner.with(|| {
        Alert::provide();
        let sitting = Sitting::open(&Nowhere, &puzzle);
        (sitting, table_top::view(sitting, Coach::new(sitting.play, None), NodeRef::new()).build())
    });
    for guess in GUESSES {
        frames::painted().await;
        sitting.draft.set(guess.into());
        _ = sitting.submit_draft();
    }
    frames::painted().await;
    _ = sitting.make(Move::GiveUp);
    frames::painted().await;
}

/// Keeps nothing.
struct Nowhere;

impl Store for Nowhere {
    fn keys(&self) -> Result<Box<dyn Iterator<Item = String>>, StoreError> {
        Ok(Box::new(iter::empty()))
    }

    fn get(&self, _: &str) -> Result<Option<String>, StoreError> {
        Ok(None)
    }

    fn set(&self, _: &str, _: &str) -> Result<(), StoreError> {
        Ok(())
    }

    fn remove(&self, _: &str) {}
}

//! The state of a game's page, and the few things that change it. Every change to the play is saved.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    engine::{
        games::{Move, Notes, Play, Puzzle, Refusal},
        record::{self, SaveError, Store},
    },
    ui::{
        browser::{self, clock, frames},
        widgets::{Alert, announce, spelt},
    },
};

#[derive(Clone, Copy)]
pub(super) struct Sitting {
    store: &'static (dyn Store + Sync),
    pub play: RwSignal<Play>,
    pub is_over: Memo<bool>,
    /// The guess that is being typed or tapped.
    pub draft: RwSignal<String>,
    /// Tells Scramble's equal tiles apart, so that the one that dims is the one that was tapped.
    pub tapped: RwSignal<Vec<usize>>,
    pub alert: Alert,
    pub unsaved: RwSignal<Option<SaveError>>,
}

impl Sitting {
    pub fn open(store: &'static (dyn Store + Sync), puzzle: &Puzzle) -> Self {
        let resumed = record::resume(store, puzzle);
        let unsaved = RwSignal::new(resumed.as_ref().err().copied());
        let play = RwSignal::new(resumed.unwrap_or_else(|_| Play::start(puzzle.clone())));
        Self {
            store,
            play,
            is_over: Memo::new(move |_| play.read().outcome().is_some()),
            unsaved,
            draft: RwSignal::default(),
            tapped: RwSignal::default(),
            alert: Alert::new(),
        }
    }

    pub fn puzzle(self) -> Puzzle {
        self.play.read_untracked().puzzle().clone()
    }

    /// A refusal is shown as well as returned.
    pub fn make(self, step: Move) -> Result<(), Refusal> {
        let result = self.play.write().apply(step);
        if self.alert.report(result.clone()) {
            self.save();
        }
        result
    }

    pub fn submit_draft(self) -> Result<(), Refusal> {
        self.make(Move::Guess(browser::composed(&self.draft.read_untracked())))?;
        self.draft.set(String::new());
        self.tapped.set(Vec::new());
        Ok(())
    }

    /// For on-screen keys, whose effect a screen reader would not echo.
    pub fn tap_draft(self, draft: String) {
        announce(&if draft.is_empty() {
            "Your guess is empty.".into()
        } else {
            spelt(draft.chars().map(Some))
        });
        self.draft.set(draft);
    }

    pub fn edit_notes(self, edit: &dyn Fn(&mut Notes)) {
        edit(&mut self.play.write().notes);
        self.save();
    }

    pub fn restart(self) {
        self.play.write().restart();
        self.draft.set(String::new());
        self.tapped.set(Vec::new());
        self.alert.clear();
        self.save();
    }

    fn save(self) {
        let saved = record::save(self.store, &self.play.read_untracked(), clock::now());
        self.unsaved.set(saved.err());
        if saved == Ok(true) {
            let puzzle = self.puzzle();
            // The result is stored by now, so a failure here loses nothing.
            let place = async move { _ = record::place_last(self.store, &puzzle, frames::pauses()).await };
            frames::after_paint(Box::new(|| spawn_local(place)));
        }
    }

    pub fn follow_other_tab(self) {
        // Moves that could not be saved exist only here, and must not give way to an older copy.
        if self.unsaved.get_untracked().is_none()
            && let Ok(play) = record::resume(self.store, &self.puzzle())
            && play.moves().next().is_some()
        {
            self.play.set(play);
        }
    }
}

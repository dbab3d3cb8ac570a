//! The state of a game's page, and the few things that change it. Every change to the play is saved.

use leptos::prelude::*;

use crate::{
    engine::{
        games::{Move, Notes, Play, Puzzle},
        record::{self, SaveError},
    },
    ui::{
        browser::{
            self, clock,
            storage::{self, BrowserStore},
        },
        widgets::Alert,
    },
};

#[derive(Clone, Copy)]
pub(super) struct Sitting {
    pub play: RwSignal<Play>,
    /// The guess that is being typed or tapped.
    pub draft: RwSignal<String>,
    /// Tells Scramble's equal tiles apart, so that the one that dims is the one that was tapped.
    pub tapped: RwSignal<Vec<usize>>,
    pub alert: Alert,
    pub unsaved: RwSignal<Option<SaveError>>,
}

impl Sitting {
    pub fn open(puzzle: &Puzzle) -> Self {
        let resumed = record::resume(&BrowserStore, puzzle);
        let sitting = Self {
            unsaved: RwSignal::new(resumed.as_ref().err().copied()),
            play: RwSignal::new(resumed.unwrap_or_else(|_| Play::start(puzzle.clone()))),
            draft: RwSignal::default(),
            tapped: RwSignal::default(),
            alert: Alert::new(),
        };
        storage::on_change_elsewhere(Box::new(move || sitting.follow_other_tab()));
        sitting
    }

    pub fn puzzle(self) -> Puzzle {
        self.play.read_untracked().puzzle().clone()
    }

    /// False if the move was refused.
    pub fn make(self, step: Move) -> bool {
        let result = self.play.write().apply(step);
        let is_made = self.alert.report(result);
        if is_made {
            self.save();
        }
        is_made
    }

    pub fn submit_draft(self) {
        if self.make(Move::Guess(browser::composed(&self.draft.read_untracked()))) {
            self.draft.set(String::new());
            self.tapped.set(Vec::new());
        }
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
        self.unsaved.set(record::save(&BrowserStore, &self.play.read_untracked(), clock::now()).err());
    }

    fn follow_other_tab(self) {
        // Moves that could not be saved exist only here, and must not give way to an older copy.
        if self.unsaved.get_untracked().is_none()
            && let Ok(play) = record::resume(&BrowserStore, &self.puzzle())
            && play.moves().next().is_some()
        {
            self.play.set(play);
        }
    }
}

//! The state of a game's page, and the few things that change it. Every change to the play is saved.

use leptos::prelude::*;

use crate::{
    engine::{
        games::{Move, Play, Puzzle},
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
    pub rack: RwSignal<Rack>,
    pub alert: Alert,
    pub unsaved: RwSignal<Option<SaveError>>,
}

/// How Scramble's tiles lie.
#[derive(Default)]
pub(super) struct Rack {
    pub shuffles: u32,
    /// Tells equal letters apart, so that the tile that dims is the one that was tapped.
    pub tapped: Vec<usize>,
}

impl Sitting {
    pub fn open(puzzle: &Puzzle) -> Self {
        let resumed = record::resume(&BrowserStore, puzzle);
        let sitting = Self {
            unsaved: RwSignal::new(resumed.as_ref().err().copied()),
            play: RwSignal::new(resumed.unwrap_or_else(|_| Play::start(puzzle.clone()))),
            draft: RwSignal::default(),
            rack: RwSignal::default(),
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
            self.rack.write().tapped.clear();
        }
    }

    pub fn cycle_mark(self, key: char) {
        self.play.write().marks.cycle(key);
        self.save();
    }

    pub fn restart(self) {
        self.play.set(Play::start(self.puzzle()));
        self.draft.set(String::new());
        self.rack.set(Rack::default());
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

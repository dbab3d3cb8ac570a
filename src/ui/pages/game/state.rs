use leptos::{prelude::*, task::spawn_local};

use crate::{
    engine::{
        games::{Move, Notes, Play, Puzzle, Refusal, board::Keys},
        record::{self, SaveError},
    },
    ui::{
        browser::{
            self, address, clock, frames,
            storage::{self, BrowserStore},
        },
        widgets::{Alert, announce, spelt},
    },
};

/// What the parts of a game's page share, as context. Every change to the play is saved.
#[derive(Clone, Copy)]
pub struct GameState {
    pub play: RwSignal<Play>,
    pub puzzle: Memo<Puzzle>,
    pub keys: Memo<Keys>,
    pub is_over: Memo<bool>,
    /// The guess that is being typed or tapped.
    pub draft: RwSignal<String>,
    pub alert: Alert,
    pub unsaved: RwSignal<Option<SaveError>>,
}

impl GameState {
    pub fn new(puzzle: &Puzzle) -> Self {
        let play = RwSignal::new(Play::start(puzzle.clone()));
        let state = Self {
            play,
            puzzle: Memo::new(move |_| play.read().puzzle().clone()),
            keys: Memo::new(move |_| play.with(|play| play.stage().game.keys(&play.notes))),
            is_over: Memo::new(move |_| play.read().outcome().is_some()),
            draft: RwSignal::default(),
            alert: Alert::new(),
            unsaved: RwSignal::default(),
        };
        state.open(puzzle);
        Effect::new(move || address::replace(&state.puzzle.get().into()));
        storage::on_change_elsewhere(move || state.follow_other_tab());
        state
    }

    /// Shows another puzzle, with its saved moves.
    pub fn open(self, puzzle: &Puzzle) {
        let resumed = record::resume(&BrowserStore, puzzle);
        self.unsaved.set(resumed.as_ref().err().copied());
        self.play.set(resumed.unwrap_or_else(|_| Play::start(puzzle.clone())));
        self.draft.set(String::new());
    }

    /// A refusal is shown as well as returned.
    pub fn make(self, step: Move) -> Result<(), Refusal> {
        let result = self.play.write().apply(step);
        self.alert.report(result.clone()).inspect(|()| self.save());
        result
    }

    pub fn submit_draft(self) -> Result<(), Refusal> {
        self.make(Move::Guess(browser::composed(&self.draft.read_untracked())))?;
        self.draft.set(String::new());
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

    pub fn edit_notes(self, edit: impl FnOnce(&mut Notes)) {
        edit(&mut self.play.write().notes);
        self.save();
    }

    pub fn restart(self) {
        self.play.write().restart();
        self.draft.set(String::new());
        self.alert.clear();
        self.save();
    }

    fn save(self) {
        let saved = record::save(&BrowserStore, &self.play.read_untracked(), clock::now());
        self.unsaved.set(saved.err());
        if saved == Ok(true) {
            let puzzle = self.puzzle.get_untracked();
            // The result is stored by now, so a failure here loses nothing.
            let place = async move { _ = record::place_last(&BrowserStore, &puzzle, frames::pauses()).await };
            frames::after_paint(|| spawn_local(place));
        }
    }

    fn follow_other_tab(self) {
        // Moves that could not be saved exist only here, and must not give way to an older copy.
        if self.unsaved.get_untracked().is_none()
            && let Ok(play) = record::resume(&BrowserStore, &self.puzzle.get_untracked())
            && play.moves().next().is_some()
        {
            self.play.set(play);
        }
    }
}

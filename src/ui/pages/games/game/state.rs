use leptos::{prelude::*, task::spawn_local};
use sameseed_games::{
    GamesRoute, Move, Notes, Play, Puzzle, Refusal,
    keyboard::{Draft, Entry, Keyboard},
    record::{self, Round, SaveError},
};

use crate::ui::{
    browser::{
        self, address, clock, frames, random_seed,
        storage::{self, BrowserStore},
        taps,
    },
    widgets::Alert,
};

/// Each key holds a copy of the text that pressing it would give, so a huge paste is cut to this length first.
const MAX_KEYED_TEXT: usize = 200;

/// What the parts of a game's page share, as context. Every change to the play is saved.
#[derive(Clone, Copy)]
pub struct GameState {
    pub play: RwSignal<Play>,
    pub puzzle: Memo<Puzzle>,
    pub keyboard: Memo<Keyboard>,
    pub is_over: Memo<bool>,
    /// Follows `is_over` by one frame, so that the answer to the last move is painted before the result is built.
    pub shows_ending: Memo<bool>,
    is_answer_painted: RwSignal<bool>,
    /// How far the player is through an own list.
    pub round: Memo<Option<Round>>,
    /// The field's text.
    pub text: RwSignal<String>,
    /// What the keys on screen last wrote. The player may have changed `text` since.
    draft: RwSignal<Draft>,
    /// Whether the field holds letters that the player has yet to play as a word or one by one.
    pub is_waiting: Memo<bool>,
    /// Whether a hint is on its way. It becomes a move only once it has come.
    pub is_asking: RwSignal<bool>,
    pub alert: Alert,
    pub unsaved: RwSignal<Option<SaveError>>,
}

impl GameState {
    pub fn new(puzzle: &Puzzle) -> Self {
        let play = RwSignal::new(Play::start(puzzle.clone()));
        let (text, draft) = (RwSignal::new(String::new()), RwSignal::new(Draft::default()));
        let keyboard = Memo::new(move |_| {
            let draft = Draft { text: text.read().chars().take(MAX_KEYED_TEXT).collect(), ..draft.get() };
            play.with(|play| play.stage().game.keyboard(&play.notes, &draft))
        });
        let shown = Memo::new(move |_| play.read().puzzle().clone());
        let is_over = Memo::new(move |_| play.read().outcome().is_some());
        let is_answer_painted = RwSignal::new(true);
        let shows_ending = Memo::new(move |_| is_over.get() && is_answer_painted.get());
        let round = Memo::new(move |_| {
            // The end of a game stores a result, so the round is read again then.
            _ = is_over.get();
            Round::of(&BrowserStore, &shown.read())
        });
        let state = Self {
            play,
            puzzle: shown,
            keyboard,
            is_over,
            shows_ending,
            is_answer_painted,
            round,
            text,
            draft,
            is_waiting: Memo::new(move |_| draft.read().has_waiting_letters()),
            is_asking: RwSignal::new(false),
            alert: Alert::new(),
            unsaved: RwSignal::default(),
        };
        state.open(puzzle);
        Effect::new(move || address::replace(&GamesRoute::from(shown.get())));
        storage::on_change_elsewhere(move || state.follow_other_tab());
        state
    }

    /// Shows another puzzle, with its saved moves.
    pub fn open(self, puzzle: &Puzzle) {
        let resumed = record::resume(&BrowserStore, puzzle);
        self.unsaved.set(resumed.as_ref().err().copied());
        self.play.set(resumed.unwrap_or_else(|_| Play::start(puzzle.clone())));
        self.reset_screen();
    }

    /// Drops what belonged to the position that was on screen: the draft, a hint on its way, and a second tap.
    fn reset_screen(self) {
        self.write(Draft::default());
        self.is_asking.set(false);
        taps::ignore_repeat();
    }

    pub fn write(self, draft: Draft) {
        self.text.set(draft.text.clone());
        self.draft.set(draft);
    }

    pub fn draft(self) -> Draft {
        Draft { text: self.text.get_untracked(), ..self.draft.get_untracked() }
    }

    /// Takes waiting letters for the start of a word, which the player will finish in the field.
    pub fn stop_waiting(self) {
        if self.is_waiting.get_untracked() {
            self.write(Draft { is_waiting: false, is_shifted: true, ..self.draft() });
        }
    }

    /// In Hangman, makes the letter keys type a whole word instead of guessing. Returns false if they already type.
    pub fn begin_word(self) -> bool {
        let guesses_letters = self.keyboard.read_untracked().entry == Entry::Letters;
        if guesses_letters {
            self.draft.write().is_shifted = true;
        }
        guesses_letters
    }

    /// Makes a move and saves it. A refusal is shown as well as returned.
    pub fn make(self, step: Move) -> Result<(), Refusal> {
        let (stage, is_guess) = (self.play.read_untracked().stage_index(), matches!(step, Move::Guess(_)));
        let is_letter_key = self.keyboard.read_untracked().entry == Entry::Letters;
        let result = self.play.write().apply(step);
        if self.alert.report(result.clone()).is_some() {
            self.is_asking.set(false);
            self.save();
            let is_over = self.is_over.get_untracked();
            if is_over {
                self.is_answer_painted.set(false);
                frames::after_paint(move || _ = self.is_answer_painted.try_set(true));
            }
            let is_new_screen = is_over || self.play.read_untracked().stage_index() != stage;
            // Hangman's keys are close together, and a player may well tap two neighbours quickly.
            if is_new_screen || is_guess && !is_letter_key {
                taps::ignore_repeat();
            }
            if is_guess || is_new_screen {
                self.write(Draft::default());
            }
        }
        result
    }

    /// Guesses each letter in turn, until one of them ends the game or its stage.
    pub fn guess_letters(self, letters: &str) {
        self.write(Draft::default());
        for letter in letters.chars() {
            if !self.is_over.get_untracked() && self.keyboard.read_untracked().entry == Entry::Letters {
                _ = self.make(Move::Guess(letter.into()));
            }
        }
    }

    pub fn submit(self) -> Result<(), Refusal> {
        if !self.is_over.get_untracked() && self.begin_word() {
            return Ok(());
        }
        let text = browser::composed(&self.text.read_untracked());
        self.make(Move::Guess(text))
    }

    pub fn ask_hint(self) {
        taps::ignore_repeat();
        let allowed = self.play.read_untracked().check_hint();
        self.is_asking.set(self.alert.report(allowed).is_some());
    }

    pub fn edit_notes(self, edit: impl FnOnce(&mut Notes)) {
        edit(&mut self.play.write().notes);
        self.save();
    }

    pub fn restart(self) {
        self.go_back(Play::restart);
    }

    pub fn take_back(self) {
        self.go_back(Play::take_back);
    }

    fn go_back(self, step: fn(&mut Play)) {
        self.play.update(step);
        self.reset_screen();
        self.alert.clear();
        self.save();
    }

    pub fn play_again(self) {
        let (puzzle, round) = (self.puzzle.get(), self.round.get());
        let is_done = round.as_ref().is_none_or(Round::is_complete);
        let list = is_done.then(|| record::after_practice(&BrowserStore, &puzzle)).flatten();
        let next = list.or(round.map(|round| round.next())).unwrap_or_else(|| puzzle.next(random_seed()));
        address::go(&GamesRoute::from(next));
    }

    pub fn save(self) {
        let saved = record::save(&BrowserStore, &self.play.read_untracked(), clock::now(), clock::today());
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
            && (play.moves().next().is_some()
                || play.notes.is_retry
                || record::is_saved(&BrowserStore, play.puzzle()))
        {
            if !play.moves().eq(self.play.read_untracked().moves()) {
                self.is_asking.set(false);
                self.stop_waiting();
            }
            self.play.set(play);
        }
    }
}

//! A puzzle being played: its stages, its limit and the moves so far. The state can be rebuilt by replaying
//! the moves.

use super::{Game, Kind, Mode, Notes, Puzzle, Refusal, Stages, Unit, game::Effect, spelling::narrowed};

const MAX_GUESS_LENGTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(String),
    Hint,
    GiveUp,
}

impl Move {
    /// The move as it is saved. No game accepts `?` or `!` as a guess, so the text is unambiguous.
    pub fn text(&self) -> &str {
        match self {
            Self::Guess(text) => text,
            Self::Hint => "?",
            Self::GiveUp => "!",
        }
    }

    pub fn from_text(text: String) -> Self {
        [Self::Hint, Self::GiveUp]
            .into_iter()
            .find(|special| special.text() == text)
            .unwrap_or(Self::Guess(text))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The score is counted in the game's [`Unit`].
    Won {
        score: usize,
    },
    Lost,
}

/// One game within a [`Play`]. Only Platypotamus has more than one stage.
pub struct Stage {
    pub kind: &'static Kind,
    pub game: Box<dyn Game>,
}

impl Stage {
    fn deal(kind: &'static Kind, puzzle: &Puzzle) -> Vec<Self> {
        match kind.stages {
            Stages::One(deal) => vec![Self { kind, game: deal(puzzle) }],
            Stages::Several(kinds) => kinds.iter().flat_map(|kind| Self::deal(kind, puzzle)).collect(),
        }
    }
}

pub struct Play {
    puzzle: Puzzle,
    stages: Vec<Stage>,
    stage: usize,
    /// Each move with its effect. The effect is `None` for a hint or for giving up.
    moves: Vec<(Move, Option<Effect>)>,
    outcome: Option<Outcome>,
    feedback: String,
    pub notes: Notes,
}

impl Play {
    pub fn start(puzzle: Puzzle) -> Self {
        let stages = Stage::deal(puzzle.kind, &puzzle);
        Self {
            puzzle,
            stages,
            stage: 0,
            moves: Vec::new(),
            outcome: None,
            feedback: String::new(),
            notes: Notes::default(),
        }
    }

    pub fn replay(puzzle: Puzzle, moves: impl IntoIterator<Item = Move>) -> Result<Self, Refusal> {
        let mut play = Self::start(puzzle);
        moves.into_iter().try_for_each(|step| play.take(step))?;
        Ok(play)
    }

    pub fn restart(&mut self) {
        let is_retry = self.notes.is_retry || !self.moves.is_empty();
        *self = Self::start(self.puzzle.clone());
        self.notes.is_retry = is_retry;
    }

    /// Whether there is an answer to take back. Only a reversed game allows it, since its moves uncover no secret.
    pub fn can_take_back(&self) -> bool {
        self.last_answer().is_some()
    }

    /// Returns to the coach's last question, if [`can_take_back`](Self::can_take_back) allows it.
    pub fn take_back(&mut self) {
        let Some(last) = self.last_answer() else { return };
        if let Ok(earlier) = Self::replay(self.puzzle.clone(), self.moves().take(last).cloned()) {
            *self = Self { notes: self.notes.clone(), ..earlier };
        }
    }

    fn last_answer(&self) -> Option<usize> {
        let is_allowed = self.puzzle.settings.mode == Mode::Reversed && self.outcome != Some(Outcome::Lost);
        self.moves.iter().rposition(|(step, _)| is_allowed && matches!(step, Move::Guess(_)))
    }

    /// Makes a move for the player. A refused move changes nothing.
    pub fn apply(&mut self, mut step: Move) -> Result<(), Refusal> {
        if let (Move::Guess(text), None) = (&mut step, self.outcome)
            && text.chars().nth(MAX_GUESS_LENGTH).is_none()
        {
            // A link from an earlier release may hold full-width words, and its keys are then full-width too.
            let mut entries = self.puzzle.settings.own.iter().flat_map(|own| own.entries());
            if entries.all(|entry| narrowed(&entry.text) == entry.text) {
                *text = narrowed(text);
            }
            self.stage().game.check_new_guess(text)?;
        }
        self.take(step)
    }

    /// Whether a hint may be taken now.
    pub fn check_hint(&self) -> Result<(), Refusal> {
        match self.outcome {
            Some(_) => Err(Refusal::Over),
            None if self.unit() == Unit::Lives && self.left() == Some(1) => Err(Refusal::LastLife),
            None => Ok(()),
        }
    }

    fn take(&mut self, step: Move) -> Result<(), Refusal> {
        match step {
            _ if self.outcome.is_some() => Err(Refusal::Over),
            Move::Guess(text) => self.guess(text.trim()),
            Move::Hint => self.take_hint(),
            Move::GiveUp => {
                self.moves.push((Move::GiveUp, None));
                self.lose("You gave up.");
                Ok(())
            }
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    pub fn stage_index(&self) -> usize {
        self.stage
    }

    pub fn stage(&self) -> &Stage {
        &self.stages[self.stage]
    }

    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.moves.iter().map(|(step, _)| step)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The answer to the last guess, or the outcome with the secret.
    pub fn feedback(&self) -> &str {
        &self.feedback
    }

    /// Whether the last move asked for a hint. The hint's text comes from a separate job, because it may need
    /// a search.
    pub fn awaits_hint(&self) -> bool {
        matches!(self.moves.last(), Some((Move::Hint, _)))
    }

    pub fn hints(&self) -> usize {
        self.moves().filter(|step| **step == Move::Hint).count()
    }

    /// How many guesses, misses or lives have been used.
    pub fn spent(&self) -> usize {
        let misses = self.effects().filter(|&effect| effect == Some(Effect::Miss)).count();
        misses
            + match self.unit() {
                Unit::Guesses => self.effects().filter(|&effect| effect == Some(Effect::Solved)).count(),
                Unit::Misses => 0,
                Unit::Lives => self.hints(),
            }
    }

    pub fn left(&self) -> Option<usize> {
        self.puzzle.limit().map(|limit| limit - self.spent())
    }

    pub(super) fn effects(&self) -> impl Iterator<Item = Option<Effect>> {
        self.moves.iter().filter(|(step, _)| *step != Move::GiveUp).map(|&(_, effect)| effect)
    }

    fn unit(&self) -> Unit {
        self.puzzle.kind.unit
    }

    fn guess(&mut self, text: &str) -> Result<(), Refusal> {
        if text.is_empty() {
            return Err(Refusal::Empty);
        }
        if text.chars().nth(MAX_GUESS_LENGTH).is_some() {
            return Err(Refusal::TooLong(MAX_GUESS_LENGTH));
        }
        let answer = self.stages[self.stage].game.guess(text)?;
        self.moves.push((Move::Guess(text.into()), Some(answer.effect)));
        self.feedback = answer.feedback;
        if answer.effect == Effect::Solved {
            self.finish_stage();
        } else if self.left() == Some(0) {
            self.lose(&format!("{}. You lost.", self.feedback.trim_end_matches('.')));
        }
        Ok(())
    }

    /// Records a hint. Asking again for the same hint does not count as another move.
    fn take_hint(&mut self) -> Result<(), Refusal> {
        self.check_hint()?;
        if self.stages[self.stage].game.deepen_hint() || !self.awaits_hint() {
            self.moves.push((Move::Hint, None));
        }
        Ok(())
    }

    fn finish_stage(&mut self) {
        self.feedback += &format!(" {}", self.stage().game.disclosure());
        if let Some(next) = self.stages.get(self.stage + 1) {
            self.feedback += &format!(" Next: {}. {}", next.kind.title, next.game.invitation());
            self.stage += 1;
            return;
        }
        let score = match self.unit() {
            Unit::Guesses | Unit::Misses => self.spent(),
            Unit::Lives => self.left().unwrap_or_default(),
        };
        if self.stages.len() > 1 {
            self.feedback += &format!(" You won, with {}.", self.unit().score(score));
        }
        self.outcome = Some(Outcome::Won { score });
    }

    fn lose(&mut self, reason: &str) {
        self.feedback = format!("{reason} {}", self.stage().game.disclosure());
        self.outcome = Some(Outcome::Lost);
    }
}

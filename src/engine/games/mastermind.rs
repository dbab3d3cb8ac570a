//! Mastermind: find a code from two counts.

use super::{Game, Refusal, Review, Step, game::Answer};
use crate::engine::{
    codebreaker::{self, Board, Code, HEURISTIC, Score},
    java::printf::fixed,
    text::grouped,
};

#[derive(Clone, Debug)]
pub struct Mastermind {
    board: Board,
    secret: Code,
    rows: Vec<(Code, Score)>,
}

impl Mastermind {
    pub(super) fn new(board: Board, secret: Code) -> Self {
        Self { board, secret, rows: Vec::new() }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn rows(&self) -> &[(Code, Score)] {
        &self.rows
    }
}

impl Game for Mastermind {
    fn guess(&mut self, text: &str) -> Result<Answer, Refusal> {
        let guess = self.board.parse(text)?;
        if self.rows.iter().any(|&(tried, _)| tried == guess) {
            return Err(Refusal::Repeated(guess.to_string()));
        }
        let score = self.secret.score(guess);
        self.rows.push((guess, score));
        Ok(Answer::to_score(score, guess == self.secret))
    }

    fn disclosure(&self) -> String {
        format!("The code was {}.", self.secret)
    }

    fn hint(&self) -> String {
        let advice = codebreaker::advise(self.board, &self.rows);
        let (guess, possible, worst) = (advice.guess, grouped(advice.possible), grouped(advice.worst_case));
        if advice.possible == 1 {
            return format!("Try {guess}. It is the only code that fits.");
        }
        let caveat = if advice.could_win { "" } else { " It cannot be the code, but it tells you more." };
        let reason = match advice.expected {
            Some(guesses) => format!("No guess finishes sooner: {} guesses on average.", fixed(guesses, 2)),
            None => format!("The rule: {HEURISTIC}."),
        };
        format!("Try {guess}. Of {possible} possible codes it leaves at most {worst}.{caveat} {reason}")
    }

    fn review(&self) -> Review {
        let judged = codebreaker::review(self.board, &self.rows);
        let summary = if self.board == Board::CLASSIC {
            let lost = judged.iter().filter_map(|step| step.cost).fold(0.0, |sum, cost| sum + cost);
            format!("Cost is the expected guesses lost against perfect play: {} in all.", fixed(lost, 3))
        } else {
            format!("On this board the coach chooses by a rule of thumb: {HEURISTIC}.")
        };
        let step = |(step, &(guess, _)): (&codebreaker::Step, &(Code, Score))| Step {
            played: guess.to_string(),
            possible: step.possible,
            better: (step.best != guess).then(|| step.best.to_string()),
            cost: step.cost.map(|cost| fixed(cost, 3)),
        };
        Review { summary, steps: judged.iter().zip(&self.rows).map(step).collect() }
    }
}

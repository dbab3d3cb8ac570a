//! Keeps the hint and the review up with the play.

use leptos::prelude::*;

use crate::{
    engine::{
        games::{AskHint, AskReview, Move, Play, Review},
        job::Job,
    },
    ui::{
        browser::worker::{Worker, WorkerFailed},
        widgets::effect,
    },
};

/// `None` until it has been worked out.
type Answer<T> = RwSignal<Option<Result<T, WorkerFailed>>>;

#[derive(Clone, Copy)]
pub(super) struct Coach {
    play: RwSignal<Play>,
    /// Notes change the play too, but no answer.
    moves: Memo<Vec<Move>>,
    worker: Option<Worker>,
}

impl Coach {
    /// Without a worker, it answers on the page's thread.
    pub fn new(play: RwSignal<Play>, worker: Option<Worker>) -> Self {
        Self { play, moves: Memo::new(move |_| play.read().moves().cloned().collect()), worker }
    }

    pub fn hint(self) -> Answer<String> {
        self.follow(|play| play.awaits_hint().then(|| AskHint::from(play)))
    }

    pub fn reviews(self) -> Answer<Vec<Review>> {
        self.follow(|play| play.outcome().map(|_| AskReview::from(play)))
    }

    fn follow<J: Job<Output: Send + Sync>>(self, question: fn(&Play) -> Option<J>) -> Answer<J::Output> {
        let answer = RwSignal::new(None);
        effect(move || {
            _ = self.moves.read();
            answer.set(None);
            match (question(&self.play.read_untracked()), self.worker) {
                (Some(job), Some(worker)) => worker.run(&job, move |output| _ = answer.try_set(Some(output))),
                (Some(job), None) => answer.set(Some(Ok(job.run(&mut |_| {})))),
                (None, _) => {}
            }
        });
        answer
    }
}

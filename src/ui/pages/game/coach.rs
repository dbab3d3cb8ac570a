//! Keeps the hint and the review up with the play.

use leptos::prelude::*;

use crate::{
    engine::{
        games::{AskHint, AskReview, Play, Review, Stage},
        job::Job,
    },
    ui::browser::worker::{Worker, WorkerFailed},
};

/// Each is `None` until it has been worked out.
#[derive(Clone, Copy)]
pub(super) struct Coach {
    pub hint: RwSignal<Option<String>>,
    pub reviews: RwSignal<Option<Result<Vec<Review>, WorkerFailed>>>,
}

impl Coach {
    pub fn watch(play: RwSignal<Play>) -> Self {
        let coach = Self { hint: RwSignal::new(None), reviews: RwSignal::new(None) };
        let worker = play.read_untracked().stages().iter().any(Stage::has_slow_coach).then(Worker::spawn);
        let moves = Memo::new(move |_| play.read().moves().cloned().collect::<Vec<_>>());
        Effect::new(move || {
            _ = moves.read();
            coach.hint.set(None);
            coach.reviews.set(None);
            let play = &*play.read_untracked();
            if play.awaits_hint() {
                ask(worker, AskHint::from(play), move |hint| {
                    coach.hint.set(Some(hint.unwrap_or_else(|failure| failure.to_string())));
                });
            } else if play.outcome().is_some() {
                ask(worker, AskReview::from(play), move |reviews| coach.reviews.set(Some(reviews)));
            }
        });
        coach
    }
}

fn ask<J: Job>(
    worker: Option<Worker>,
    job: J,
    answer: impl FnOnce(Result<J::Output, WorkerFailed>) + 'static,
) {
    match worker {
        Some(worker) => worker.run(&job, answer),
        None => answer(Ok(job.run(&mut |_| {}))),
    }
}

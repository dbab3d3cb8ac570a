//! Runs [`Job`]s in the Web Worker. A page awaits a job, and dropping the future cancels it.

mod thread;

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation, task::spawn_local};
use sameseed_base::job::{self, FileJob, Job};
#[cfg(feature = "classroom")]
use sameseed_classroom::playground::{
    Slice, Step,
    debugging::{DebugRequest, DebugResult},
};

use super::{files, frames};
use thread::Lane;
pub use thread::WorkerFailed;

/// Loads the worker ahead of its first job, unless it is running. A job tries again if this fails.
pub fn start() {
    spawn_local(async { _ = thread::start(Lane::Jobs).await });
}

/// The same for the worker that runs Java programs.
#[cfg(feature = "classroom")]
pub fn start_for_runs() {
    spawn_local(async { _ = thread::start(Lane::Runs).await });
}

/// Runs a job, and calls `progress` with the share of it that is done.
pub async fn run<J: Job>(job: J, progress: impl Fn(f64)) -> Result<J::Output, WorkerFailed> {
    let output = thread::run(Lane::Jobs, J::NAME, &job::encode(&job), &progress).await?;
    Ok(job::decode(&output.to_vec()))
}

/// Runs a job that may refuse, and gives a failure of the worker as one more refusal.
pub async fn attempt<T>(job: impl Job<Output = Result<T, String>>) -> Result<T, String> {
    run(job, |_| ()).await.unwrap_or_else(|failure| Err(failure.to_string()))
}

/// Runs the next slice of the worker's Java program. Cancelling a slice that has begun ends that run.
#[cfg(feature = "classroom")]
pub async fn step(step: &Step) -> Result<Slice, WorkerFailed> {
    Ok(job::decode(&thread::run(Lane::Runs, Step::NAME, &job::encode(step), &|_| ()).await?.to_vec()))
}

/// Moves through the worker's recording of a Java program. Cancelling a request that has begun loses the recording.
#[cfg(feature = "classroom")]
pub async fn debug(request: &DebugRequest) -> Result<DebugResult, WorkerFailed> {
    Ok(job::decode(
        &thread::run(Lane::Runs, DebugRequest::NAME, &job::encode(request), &|_| ()).await?.to_vec(),
    ))
}

/// Saves a job's file among the user's downloads.
pub async fn download<J: FileJob>(name: &str, job: J) -> Result<(), WorkerFailed> {
    files::download(name, &thread::run(Lane::Jobs, J::NAME, &job::encode(&job), &|_| ()).await?);
    Ok(())
}

/// Runs the job that `job` returns whenever a signal that it reads has changed, and cancels the previous job.
/// A `LocalResource` would let an outdated job run to its end first.
pub fn use_job<J: Job>(job: impl Fn() -> Option<J> + 'static) -> JobHandle<J::Output> {
    let (latest, progress) = (RwSignal::new(None), RwSignal::new(None));
    Effect::new(move || {
        let job = job();
        progress.set(job.is_some().then_some(0.0));
        let Some(job) = job else { return latest.set(None) };
        spawn_local_scoped_with_cancellation(async move {
            latest.set(Some(run(job, move |share| progress.set(Some(share))).await));
            progress.set(None);
        });
    });
    JobHandle { latest: latest.read_only(), progress: progress.read_only() }
}

/// Calls `work` whenever a signal that it reads has changed, and awaits its future once no more changes have come for
/// `delay` milliseconds. Its jobs must be short, because they run to their end: cancelling would restart the worker at each key.
pub fn on_pause<F: Future<Output = Option<()>> + 'static>(delay: u32, work: impl Fn(Turn) -> F + 'static) {
    let latest = StoredValue::new(0);
    Effect::new(move || {
        *latest.write_value() += 1;
        let turn = Turn { latest, number: latest.get_value() };
        let work = work(turn);
        spawn_local(async move {
            frames::wait(delay).await;
            if turn.is_latest() {
                work.await;
            }
        });
    });
}

#[derive(Clone, Copy)]
pub struct Turn {
    latest: StoredValue<u64>,
    number: u64,
}

impl Turn {
    pub fn is_latest(self) -> bool {
        self.latest.try_get_value() == Some(self.number)
    }

    /// Runs a job. Returns `None` if a newer turn has begun, or the page was closed.
    pub async fn run<J: Job>(self, job: J) -> Option<Result<J::Output, WorkerFailed>> {
        self.is_latest().then_some(())?;
        Some(run(job, |_| ()).await).filter(|_| self.is_latest())
    }
}

pub struct JobHandle<T: 'static> {
    /// The last output, which stays while a newer job runs.
    pub latest: ReadSignal<Option<Result<T, WorkerFailed>>>,
    /// The share of the running job that is done, or `None` if none is running.
    pub progress: ReadSignal<Option<f64>>,
}

impl<T: Clone + Send + Sync> JobHandle<T> {
    /// The present job's output. It is `None` if there is no job, or if the job is still running.
    pub fn output(self) -> Option<Result<T, WorkerFailed>> {
        if self.progress.get().is_some() { None } else { self.latest.get() }
    }
}

impl<T> Clone for JobHandle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for JobHandle<T> {}

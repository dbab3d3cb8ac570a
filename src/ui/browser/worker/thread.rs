//! The Web Workers, each of which runs one job at a time. `src/worker.js` is their other end.

use std::rc::Rc;

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, unbounded},
    lock::Mutex,
};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::ui::browser::loader;

thread_local! {
    /// A lane's jobs take turns by its lock. It has no thread before its first job, or after a job was cancelled.
    static IDLE: [Rc<Mutex<Option<Thread>>>; 2] = Default::default();
}

/// Each lane has its own thread.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Jobs,
    /// A Java run or its recording, which must outlive any job that is cancelled, and must not wait behind one.
    #[cfg(feature = "classroom")]
    Runs,
}

impl Lane {
    fn idle(self) -> Rc<Mutex<Option<Thread>>> {
        IDLE.with(|lanes| lanes[self as usize].clone())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The background worker could not run. Check your connection and try again, or reload the page.")]
pub struct WorkerFailed;

pub(super) async fn start(lane: Lane) -> Result<(), WorkerFailed> {
    make_ready(&mut *lane.idle().lock().await).await
}

/// Dropping this future ends the thread if the job has begun, so no job has to know about stopping.
pub(super) async fn run(
    lane: Lane,
    name: &str,
    job: &[u8],
    progress: &dyn Fn(f64),
) -> Result<Uint8Array, WorkerFailed> {
    let idle = lane.idle();
    let mut idle = idle.lock().await;
    make_ready(&mut idle).await?;
    let mut thread = idle.take().ok_or(WorkerFailed)?;
    thread.worker.post_message(&Array::of2(&name.into(), &Uint8Array::from(job))).or(Err(WorkerFailed))?;
    loop {
        match thread.messages.next().await {
            Some(Message::Progress(share)) => progress(share),
            Some(Message::Output(bytes)) => {
                *idle = Some(thread);
                return Ok(bytes);
            }
            Some(Message::Ready | Message::Failed) | None => return Err(WorkerFailed),
        }
    }
}

/// Starts a thread if there is none, and waits for it. It stays in `idle` meanwhile, so cancelling a job does not end it.
async fn make_ready(idle: &mut Option<Thread>) -> Result<(), WorkerFailed> {
    *idle = idle.take().or_else(Thread::spawn);
    let thread = idle.as_mut().ok_or(WorkerFailed)?;
    thread.is_ready = thread.is_ready || matches!(thread.messages.next().await, Some(Message::Ready));
    idle.take_if(|thread| !thread.is_ready).map_or(Ok(()), |_| Err(WorkerFailed))
}

enum Message {
    Ready,
    Progress(f64),
    Output(Uint8Array),
    Failed,
}

impl Message {
    /// Reads a message's data. An error event has none, and so becomes `Failed`.
    fn of(data: JsValue) -> Self {
        match data.as_f64() {
            Some(share) => Self::Progress(share),
            None if data == "ready" => Self::Ready,
            None => data.dyn_into().map_or(Self::Failed, Self::Output),
        }
    }
}

struct Thread {
    worker: Worker,
    messages: UnboundedReceiver<Message>,
    is_ready: bool,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Thread {
    fn spawn() -> Option<Self> {
        let worker = loader::start_worker()?;
        let (sender, messages) = unbounded();
        let listener = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
            _ = sender.unbounded_send(Message::of(event.data()));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, messages, is_ready: false, _listener: listener })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

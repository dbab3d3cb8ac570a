//! Runs [`Job`]s in a Web Worker, which loads this same module. See `public/worker.js`.

use js_sys::{Array, Function, JsString, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent, WorkerOptions, WorkerType};

use super::frames;
use crate::engine::{
    classroom, games,
    job::{self, FileJob, Job},
    labs,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_URL: JsString;
}

/// The worker's side.
#[wasm_bindgen]
pub fn run_job(name: &str, job: &[u8], progress: &Function) -> Vec<u8> {
    let mut handlers = [games::JOBS, labs::JOBS, classroom::JOBS].into_iter().flatten();
    let handler = handlers.find(|handler| handler.name == name).expect("every job is listed");
    (handler.run)(job, &mut |share| _ = progress.call1(&JsValue::NULL, &share.into()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The background worker could not run. Reload the page and try again.")]
pub struct WorkerFailed;

type Finish = Box<dyn FnOnce(Result<JsValue, WorkerFailed>)>;

/// The page's side: one job at a time, ended with the component that made it.
#[derive(Clone, Copy)]
pub struct Worker {
    thread: StoredValue<Option<Thread>, LocalStorage>,
    finish: StoredValue<Option<Finish>, LocalStorage>,
    progress: RwSignal<Option<f64>>,
}

impl Worker {
    /// Starts its thread only with the first job.
    pub fn on_demand() -> Self {
        Self {
            thread: StoredValue::new_local(None),
            finish: StoredValue::new_local(None),
            progress: RwSignal::new(None),
        }
    }

    /// Starts the thread once the page shows, so that the first job does not wait for it.
    pub fn spawn() -> Self {
        let worker = Self::on_demand();
        frames::after_paint(Box::new(move || worker.start_thread()));
        worker
    }

    /// Starts `job`, stopping any that is still running.
    pub fn run<J: Job>(self, job: &J, finish: impl FnOnce(Result<J::Output, WorkerFailed>) + 'static) {
        let decode = |output| job::decode(&Uint8Array::from(output).to_vec());
        self.post(J::NAME, &job::encode(job), false, Box::new(move |output| finish(output.map(decode))));
    }

    /// Like [`Self::run`], but the file never enters the page's memory.
    pub fn write<J: FileJob>(self, job: &J, finish: impl FnOnce(Result<Blob, WorkerFailed>) + 'static) {
        self.post(J::NAME, &job::encode(job), true, Box::new(|file| finish(file.map(Blob::from))));
    }

    /// The share of the running job that is done, or `None` when idle. Reactive.
    pub fn progress(self) -> Option<f64> {
        self.progress.get()
    }

    /// Abandons the running job by ending its thread, so no job has to know about stopping.
    pub fn stop(self) {
        if self.take_finish().is_some() {
            self.thread.set_value(None);
        }
    }

    fn post(self, name: &str, job: &[u8], is_file: bool, finish: Finish) {
        self.stop();
        self.finish.set_value(Some(finish));
        self.progress.set(Some(0.0));
        self.start_thread();
        let posted = self.thread.try_with_value(|thread| {
            let message = Array::of3(&name.into(), &Uint8Array::from(job), &is_file.into());
            thread.as_ref()?.worker.post_message(&message).ok()
        });
        if posted.flatten().is_none() {
            self.fail();
        }
    }

    fn start_thread(self) {
        self.thread.update_value(|thread| *thread = thread.take().or_else(|| Thread::spawn(self)));
    }

    fn receive(self, event: &MessageEvent) {
        if event.type_() == "error" {
            self.fail();
        } else if let Some(share) = event.data().as_f64() {
            self.progress.set(Some(share));
        } else if let Some(finish) = self.take_finish() {
            finish(Ok(event.data()));
        }
    }

    fn fail(self) {
        self.thread.set_value(None);
        if let Some(finish) = self.take_finish() {
            finish(Err(WorkerFailed));
        }
    }

    fn take_finish(self) -> Option<Finish> {
        let finish = self.finish.try_update_value(Option::take).flatten()?;
        self.progress.set(None);
        Some(finish)
    }
}

struct Thread {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Thread {
    fn spawn(owner: Worker) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        // The release build gives the script a hashed name.
        let script = document().query_selector("[data-worker]").ok()??.get_attribute("data-worker")?;
        let worker = web_sys::Worker::new_with_options(&script, &options).ok()?;
        let listener = Closure::<dyn Fn(_)>::new(move |event| owner.receive(&event));
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let thread = Self { worker, _listener: listener };
        thread.worker.post_message(&GLUE_URL.with(|glue| Array::of2(glue, &wasm_bindgen::module()))).ok()?;
        Some(thread)
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

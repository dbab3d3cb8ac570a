//! Following the record, which takes many frames to read if it is large.

use futures::future::LocalBoxFuture;
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};

use crate::ui::browser::storage;

/// Calls `read` now, and again whenever another tab writes, a signal that it reads changes, or the returned trigger is
/// notified. The last result stays until the next has come.
///
/// A `LocalResource` would let an outdated read run to its end first, and would add its weight to every game.
pub fn use_record<T, F>(read: impl Fn() -> F + 'static) -> (ReadSignal<Option<T>>, Trigger)
where
    T: Send + Sync + 'static,
    F: Future<Output = T> + 'static,
{
    let (latest, changed) = (RwSignal::new(None), Trigger::new());
    storage::on_change_elsewhere(move || changed.notify());
    start_on_change(
        changed,
        Box::new(move || {
            let reading = read();
            Box::pin(async move { latest.set(Some(reading.await)) })
        }),
    );
    (latest.read_only(), changed)
}

/// This is not generic, so that the module holds one copy of it.
fn start_on_change(changed: Trigger, task: Box<dyn Fn() -> LocalBoxFuture<'static, ()>>) {
    Effect::new(move || {
        changed.track();
        spawn_local_scoped_with_cancellation(task());
    });
}

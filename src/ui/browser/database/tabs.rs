//! Tells this site's other tabs what has changed in storage, which IndexedDB does not.

use js_sys::Array;
use sameseed_classroom::storage::Change;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

pub struct OtherTabs(BroadcastChannel);

impl OtherTabs {
    /// Calls `hear` with other tabs' changes, for as long as this tab is open.
    pub fn listen(hear: fn(Vec<Change>)) -> Option<Self> {
        let channel = BroadcastChannel::new("sameseed").ok()?;
        let change = |pair: JsValue| {
            pair.dyn_ref::<Array>().and_then(|pair| Some((pair.get(0).as_string()?, pair.get(1).as_string())))
        };
        let listener =
            move |event: MessageEvent| hear(Array::from(&event.data()).iter().filter_map(change).collect());
        channel.set_onmessage(Some(Closure::<dyn Fn(_)>::new(listener).into_js_value().unchecked_ref()));
        Some(Self(channel))
    }

    pub fn tell(&self, changes: &[Change]) {
        let pairs: Array =
            changes.iter().map(|(key, text)| Array::of2(&key.into(), &text.as_deref().into())).collect();
        _ = self.0.post_message(&pairs);
    }
}

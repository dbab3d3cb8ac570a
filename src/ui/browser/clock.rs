use std::time::Duration;

use leptos::{ev, prelude::*};
use sameseed_base::date::Date;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The date where the player is.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year() as i32, now.get_month() as i32 + 1, now.get_date() as i32)
        .unwrap_or(Date::LAST)
}

/// A day and a time of day, as people write them where the user is.
pub fn moment(milliseconds: u64) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#).unwrap_or_default();
    js_sys::Date::new(&(milliseconds as f64).into()).to_locale_string("default", &options).into()
}

/// Like [`today`], but it changes at midnight, for as long as the current component lives.
pub fn use_today() -> Memo<Date> {
    let tick = Trigger::new();
    let timer = set_interval_with_handle(move || tick.notify(), Duration::from_secs(20)).ok();
    // A hidden tab's timers may not run, so the date is read again when the tab comes back.
    let listener = window_event_listener(ev::visibilitychange, move |_| tick.notify());
    on_cleanup(move || {
        timer.inspect(IntervalHandle::clear);
        listener.remove();
    });
    Memo::new(move |_| {
        tick.track();
        today()
    })
}

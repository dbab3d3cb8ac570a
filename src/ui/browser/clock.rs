use js_sys::Date;

use crate::engine::games::Day;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The date where the player is.
pub fn today() -> Day {
    let now = Date::new_0();
    Day { year: now.get_full_year() as i32, month: now.get_month() as i32 + 1, day: now.get_date() as i32 }
}

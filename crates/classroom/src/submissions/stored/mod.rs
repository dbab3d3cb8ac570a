//! A drop of files, and a roster, as storage holds them. See `docs/formats.md`.

mod v1;
mod v2;

use super::{finder::FoundFiles, submission::Delivery};
use crate::{
    intake::Upload,
    versioned::{self, Unreadable},
};

/// Above what the limits on a drop allow.
const MAX_JSON: usize = 600 << 20;

pub fn pack_files(found: FoundFiles) -> Option<String> {
    versioned::pack(2, &v2::Files::from(found), MAX_JSON)
}

pub fn pack_roster(roster: &Upload) -> Option<String> {
    versioned::pack(2, &v2::Roster::from(roster), MAX_JSON)
}

pub fn unpack_files(packed: &str) -> Result<Delivery, Unreadable> {
    let json = versioned::unpack(packed, MAX_JSON)?;
    match versioned::version(&json)? {
        1 => versioned::read::<v1::KeptClass>(&json).map(|kept| kept.into_parts().0),
        2 => versioned::read::<v2::Files>(&json).map(|files| Delivery::Files(files.into())),
        _ => Err(Unreadable::Newer),
    }
}

/// Format 1 kept a class's gradebook together with its files.
pub fn gradebook_of_format_1(packed: &str) -> Result<Option<Upload>, Unreadable> {
    let json = versioned::unpack(packed, MAX_JSON)?;
    match versioned::version(&json)? {
        1 => versioned::read::<v1::KeptClass>(&json).map(|kept| kept.into_parts().1),
        _ => Ok(None),
    }
}

pub fn unpack_roster(packed: &str) -> Result<Upload, Unreadable> {
    let json = versioned::unpack(packed, MAX_JSON)?;
    match versioned::version(&json)? {
        2 => versioned::read::<v2::Roster>(&json)?.try_into(),
        _ => Err(Unreadable::Newer),
    }
}

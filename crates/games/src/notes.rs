/// What is known, or believed, of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unknown,
    Out,
    In,
}

/// What is saved with a play besides its moves. None of it changes a rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub ruled_out: String,
    pub ruled_in: String,
    /// How often Scramble's tiles were shuffled.
    pub shuffles: u32,
    /// An earlier attempt had moves, so the player may know more than the board shows.
    pub is_retry: bool,
}

impl Notes {
    pub fn mark(&self, key: char) -> Mark {
        if self.ruled_in.contains(key) {
            Mark::In
        } else if self.ruled_out.contains(key) {
            Mark::Out
        } else {
            Mark::Unknown
        }
    }

    /// From unknown to out, to in, and back.
    pub fn cycle_mark(&mut self, key: char) {
        let mark = self.mark(key);
        self.ruled_out.retain(|other| other != key);
        self.ruled_in.retain(|other| other != key);
        match mark {
            Mark::Unknown => self.ruled_out.push(key),
            Mark::Out => self.ruled_in.push(key),
            Mark::In => {}
        }
    }
}

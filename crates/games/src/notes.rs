/// Whether a letter is known, or marked by the player, to be in the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Unknown,
    Out,
    In,
}

/// State that is saved with a game besides its moves. None of it affects the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub ruled_out: String,
    pub ruled_in: String,
    /// How many times Scramble's tiles were shuffled.
    pub shuffles: u32,
    /// Whether an earlier attempt had moves, so that the player may know more than the board shows.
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

    /// Cycles a letter's mark: unknown, out, in, and unknown again.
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

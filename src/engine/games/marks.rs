/// What is known, or believed, of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unknown,
    Out,
    In,
}

/// The player's own notes on letters. They change no rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub ruled_out: String,
    pub ruled_in: String,
}

impl Marks {
    pub fn of(&self, key: char) -> Mark {
        if self.ruled_in.contains(key) {
            Mark::In
        } else if self.ruled_out.contains(key) {
            Mark::Out
        } else {
            Mark::Unknown
        }
    }

    /// From unknown to out, to in, and back.
    pub fn cycle(&mut self, key: char) {
        let mark = self.of(key);
        self.ruled_out.retain(|other| other != key);
        self.ruled_in.retain(|other| other != key);
        match mark {
            Mark::Unknown => self.ruled_out.push(key),
            Mark::Out => self.ruled_in.push(key),
            Mark::In => {}
        }
    }
}

//! Copies of a run at evenly spread steps. They are thinned out as the run grows, so that their memory has a limit.

use super::replay::Replay;

/// The most memory in all of a recording's snapshots, unless the first one alone takes more.
pub const MAX_SNAPSHOT_BYTES: usize = 96 << 20;
/// How much work, in steps and fuel together, lies between two snapshots at first.
const FIRST_INTERVAL: u64 = 50_000;
/// Copying this many bytes takes about as long as one unit of work.
const BYTES_IN_A_STEP: usize = 32;

pub struct Snapshots {
    kept: Vec<Replay>,
    bytes: usize,
    interval: u64,
    /// The work after which the next is due.
    due_at: u64,
}

impl Default for Snapshots {
    fn default() -> Self {
        Self { kept: Vec::new(), bytes: 0, interval: FIRST_INTERVAL, due_at: 0 }
    }
}

fn work_of(run: &Replay) -> u64 {
    run.machine.steps + run.step()
}

impl Snapshots {
    pub fn is_due(&self, run: &Replay) -> bool {
        work_of(run) >= self.due_at
    }

    /// Copies a run that is paused at a step.
    pub fn add(&mut self, run: &Replay) {
        let bytes = run.machine.snapshot_bytes();
        if self.kept.is_empty() || bytes <= MAX_SNAPSHOT_BYTES / 2 {
            while self.bytes + bytes > MAX_SNAPSHOT_BYTES && self.kept.len() > 1 {
                self.thin_out();
            }
            if self.kept.is_empty() || self.bytes + bytes <= MAX_SNAPSHOT_BYTES {
                self.kept.push(run.snapshot());
                self.bytes += bytes;
            }
        }
        self.due_at = work_of(run) + self.interval.max((bytes / BYTES_IN_A_STEP) as u64);
    }

    fn thin_out(&mut self) {
        self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
        self.bytes = self.kept.iter().map(|kept| kept.machine.snapshot_bytes()).sum();
        self.interval =
            self.interval.saturating_mul(2).max(self.kept.last().map_or(0, work_of) / self.kept.len() as u64);
    }

    /// The latest one that is not after this step.
    pub fn before(&self, step: u64) -> Option<&Replay> {
        self.kept[..self.kept.partition_point(|kept| kept.step() <= step)].last()
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

//! A run that the worker keeps between jobs. Each job is a short slice of it, so that its output streams and it can be stopped.

use std::collections::VecDeque;

use sameseed_labs::Lab;
use sameseed_machine::{DataFile, Outcome, Run, Status, Stream, Tally};
use serde::{Deserialize, Serialize};

use super::{
    PartSource, Phase, Remark, RunReport, Start, TestRow, Transcript,
    comparison::LabComparison,
    launch::Launched,
    report::{self, Sources},
    tests_run,
};

/// A slice ends after this many milliseconds, or after `SLICE_OUTPUT` bytes of output.
const SLICE_TIME: f64 = 20.0;
const SLICE_OUTPUT: usize = 1 << 16;
/// How many steps to run between readings of the clock.
const FUEL: u32 = 20_000;
/// The longest pause that the page is told to make, in milliseconds, so that it can still stop a sleeping program.
const MAX_PAUSE: f64 = 50.0;

/// What the user has done since the last slice.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Step {
    pub start: Option<Start>,
    /// Lines of input. They are queued, and each is shown when the program reads it.
    pub lines: Vec<String>,
    pub ends_input: bool,
    pub stops: bool,
}

impl Step {
    /// The name under which the worker receives a step. A step is not a `Job`, because it needs the worker's
    /// [`Session`] and clock.
    pub const NAME: &str = "step";

    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.lines.is_empty() && !self.ends_input && !self.stops
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Slice {
    pub output: Transcript,
    pub report: RunReport,
    /// How the run compares with its lab, once it has ended.
    pub verdict: RunReport,
    /// Milliseconds to wait before the next step, while the program sleeps.
    pub pause: u32,
    /// The tests that ended in this slice.
    pub tests: Vec<TestRow>,
    /// The files that the run wrote, once it has ended.
    pub written: Vec<DataFile>,
}

/// Holds the run that is under way, if any.
#[derive(Default)]
pub struct Session(Option<LiveRun>);

impl Session {
    /// `now` gives milliseconds since 1970.
    pub fn step(&mut self, step: Step, now: &dyn Fn() -> f64) -> Slice {
        let ended = |report| Slice { report, ..Slice::default() };
        if let Some(start) = step.start {
            self.0 = None;
            match LiveRun::start(start) {
                Ok(live) => self.0 = Some(live),
                Err(report) => return ended(report),
            }
        }
        let Some(live) = &mut self.0 else {
            return ended(RunReport::new(
                Phase::Stopped,
                "Stopped, because the page had to restart Java. Press Run to start again.",
            ));
        };
        live.lines.extend(step.lines);
        live.is_input_ended |= step.ends_input;
        let mut slice = live.slice(step.stops, now);
        slice.report.remarks.extend_from_slice(&live.warnings);
        slice.report.remarks.extend(live.sources.remarks(live.run.warnings()));
        self.0.take_if(|_| !slice.report.phase.is_live());
        slice
    }
}

struct LiveRun {
    run: Run,
    sources: Sources,
    warnings: Vec<Remark>,
    lines: VecDeque<String>,
    is_input_ended: bool,
    wakes_at: f64,
    comparison: Option<LabComparison>,
    /// `None` unless it is a run of tests.
    tally: Option<Tally>,
}

impl LiveRun {
    fn start(start: Start) -> Result<Self, RunReport> {
        let (runs_tests, seed, lab) = (start.runs_tests, start.seed, start.lab.clone());
        let Launched { run, sources, warnings } = start.launch(None)?;
        Ok(Self {
            run,
            tally: runs_tests.then(Tally::default),
            warnings,
            sources,
            lines: VecDeque::new(),
            is_input_ended: false,
            wakes_at: 0.0,
            comparison: lab
                .as_deref()
                .filter(|_| !runs_tests)
                .and_then(Lab::named)
                .map(|lab| LabComparison::new(lab, seed)),
        })
    }

    fn slice(&mut self, stops: bool, now: &dyn Fn() -> f64) -> Slice {
        let mut slice = Slice { report: RunReport::new(Phase::Running, "Running"), ..Slice::default() };
        let began = now();
        loop {
            let time = now();
            if !stops && time < self.wakes_at {
                slice.pause = (self.wakes_at - time).min(MAX_PAUSE).ceil() as u32;
                return slice;
            }
            self.run.set_time(time as i64 * 1_000_000);
            let status = if stops { Status::Ended(self.run.stop()) } else { self.run.step(FUEL) };
            self.take_output(&mut slice.output);
            for result in self.run.take_test_results() {
                self.tally.get_or_insert_default().add(&result.verdict);
                slice.tests.push(TestRow::new(result, &self.sources));
            }
            match status {
                Status::Running => {}
                Status::Sleeping { millis } => self.wakes_at = now() + millis as f64,
                Status::Waiting { read, .. } => match self.lines.pop_front() {
                    Some(line) => self.give(line, &mut slice.output),
                    None if self.is_input_ended => self.run.close_input(),
                    None => return Slice { report: report::waiting(read), ..slice },
                },
                Status::Ended(outcome) => return self.end(&outcome, slice),
            }
            if (now() - began).abs() >= SLICE_TIME || slice.output.bytes() >= SLICE_OUTPUT {
                return slice;
            }
        }
    }

    fn take_output(&mut self, output: &mut Transcript) {
        for piece in self.run.take_output() {
            let place = piece.place.map(|place| self.sources.0.among_all(place));
            let source = if piece.stream == Stream::Out {
                PartSource::Output(place)
            } else {
                PartSource::Error(place)
            };
            output.push(&piece.text, source);
            if let Some(comparison) = &mut self.comparison {
                comparison.hear_output(&piece);
            }
        }
    }

    fn give(&mut self, line: String, output: &mut Transcript) {
        let typed = format!("{line}\n");
        self.run.give_input(typed.as_bytes());
        output.push(&typed, PartSource::Typed);
        if let Some(comparison) = &mut self.comparison {
            comparison.hear_input(line);
        }
    }

    fn end(&self, outcome: &Outcome, slice: Slice) -> Slice {
        let verdict = self.comparison.as_ref().map(|comparison| comparison.verdict(outcome, &self.sources));
        let report = match (self.tally, outcome) {
            (Some(tally), Outcome::Finished { .. }) => tests_run::ended(tally, &self.sources),
            _ => self.sources.ended(outcome),
        };
        Slice { report, verdict: verdict.unwrap_or_default(), written: self.run.written_files(), ..slice }
    }
}

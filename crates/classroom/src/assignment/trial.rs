//! One run of a program on one input, with what the checker needs to know about it.

use std::collections::BTreeSet;

use sameseed_base::encoding::decode;
use sameseed_compiler::{diagnostic::Diagnostic, source::SourceFile};
use sameseed_machine::{
    Clock, Limit, Limits, Outcome, Place, Program, Read, Run, Settings, Status, Stream, TestResult, Verdict,
};

use super::{Case, CaseKind, terminal};

/// The fixed time that programs see, so that runs are repeatable: noon on 1 September 2025, in milliseconds.
const NOW: i64 = 1_756_728_000_000;
const MAX_DRAWS: usize = 20;
/// After each stretch of this many steps, we look whether the program is sure never to end.
const STRETCH: u32 = 1_000_000;

#[derive(Clone, Copy, Default)]
pub struct Conditions {
    pub seed: i32,
    /// See [`Settings::hash_seed`].
    pub hash_seed: i64,
    pub steps: u64,
    pub output_limit: usize,
    /// Whether to add a newline to the output at each line of input, as pressing Enter does in a terminal.
    pub ends_prompts: bool,
}

impl Conditions {
    pub fn start(self, program: &Program) -> Run {
        let Self { seed, hash_seed, steps, output_limit, .. } = self;
        let limits = Limits { steps, output: output_limit as u64, ..Limits::default() };
        let clock = Clock::Frozen(NOW);
        Run::new(program, Settings { seed: seed.into(), hash_seed, clock, limits, records_draws: true })
    }
}

/// Something that can run a compiled program: our own machine, or a JDK.
pub trait Runner {
    fn run(&self, case: &Case, conditions: Conditions) -> Trial;
}

pub struct Trial {
    /// What was printed to `System.out`, with `\r\n` changed to `\n`.
    pub output: String,
    /// The byte offset of the output that follows the last line of input.
    pub answer_start: usize,
    /// The byte offset in the output at which each line of input was read.
    pub typed_at: Vec<usize>,
    /// The value of a call, as `CallValue.java` writes it.
    pub value: String,
    pub written: Vec<SourceFile>,
    pub tests: Vec<TestRun>,
    pub outcome: Outcome,
    /// Whether the run was stopped before its limit, in a loop that was sure never to end.
    pub is_surely_endless: bool,
    /// The kind of value that the program asked for, for each line of input that it was given.
    pub reads: Vec<Read>,
    /// What the program asked for when there was no more input.
    pub unanswered: Option<Read>,
    /// The distinct calls by which the program drew unseeded random numbers, such as `nextInt(6)`.
    pub draws: Vec<String>,
    /// The line that drew the first random number, whether seeded or not.
    pub first_draw: Option<Place>,
    pub has_read_clock: bool,
    pub has_used_hash_seed: bool,
    pub warnings: Vec<Diagnostic>,
    /// Set if the way in which the program was run could have made it fail. It is a sentence that says how.
    pub doubt: Option<String>,
    pub steps: u64,
    /// The lines that ran. It is empty unless the program is traced.
    pub visited: BTreeSet<Place>,
    /// The byte offset of each piece of output, with the line that printed it.
    printers: Vec<(usize, Option<Place>)>,
}

pub struct TestRun {
    pub result: TestResult,
    pub steps: u64,
    /// The line of the teacher's test at which it failed. It is empty if it failed elsewhere.
    pub assertion: String,
    /// The number of that line, or 0.
    pub assertion_line: u32,
    /// The lines that ran in this test. It is empty unless the program is traced.
    pub visited: BTreeSet<Place>,
}

impl Trial {
    /// Runs a program to its end. What the file with the index `value_file` prints to `System.err` is a call's value.
    pub fn watch(mut run: Run, case: &Case, ends_prompts: bool, value_file: Option<usize>) -> Self {
        let are_tests = matches!(case.kind, CaseKind::Test(_));
        let mut steps_before_test = 0;
        let mut lines = case.input.split_inclusive('\n');
        let mut trial = Trial::of(String::new(), Outcome::Finished { status: 0 });
        trial.outcome = loop {
            let status = run.step(STRETCH);
            trial.take_output(&mut run, value_file);
            for result in run.take_test_results() {
                let visited = run.take_visited();
                trial.visited.extend(&visited);
                trial.tests.push(TestRun {
                    result,
                    steps: run.steps() - steps_before_test,
                    assertion: String::new(),
                    assertion_line: 0,
                    visited,
                });
                steps_before_test = run.steps();
            }
            match status {
                Status::Running | Status::Sleeping { .. } => {
                    // An endless loop ends only its own test, so a run of tests must go on.
                    if !are_tests && let place @ Some(_) = run.certain_endless_loop() {
                        trial.is_surely_endless = true;
                        break Outcome::Stopped { limit: Some(Limit::Steps), place, is_in_loop: true };
                    }
                }
                Status::Waiting { read, .. } => match lines.next() {
                    Some(line) => {
                        run.give_input(line.as_bytes());
                        trial.reads.push(read);
                        trial.typed_at.push(trial.output.len());
                        if ends_prompts {
                            trial.output.push('\n');
                        }
                        trial.answer_start = trial.output.len();
                    }
                    None => {
                        run.close_input();
                        trial.unanswered = Some(read);
                    }
                },
                Status::Ended(outcome) => break outcome,
            }
        };
        trial.take_draws(&mut run);
        trial.visited.extend(run.take_visited());
        Trial {
            answer_start: trial.answer_start.min(trial.output.len()),
            has_read_clock: run.has_read_clock(),
            has_used_hash_seed: run.has_used_hash_seed(),
            warnings: run.warnings().into(),
            steps: run.steps(),
            written: (run.written_files().into_iter())
                .map(|file| SourceFile { name: file.name, text: decode(&file.bytes).text })
                .collect(),
            ..trial
        }
    }

    /// A run of which only the output and the ending are known.
    pub fn of(output: String, outcome: Outcome) -> Self {
        Self {
            output,
            answer_start: 0,
            typed_at: Vec::new(),
            value: String::new(),
            written: Vec::new(),
            tests: Vec::new(),
            outcome,
            is_surely_endless: false,
            reads: Vec::new(),
            unanswered: None,
            draws: Vec::new(),
            first_draw: None,
            has_read_clock: false,
            has_used_hash_seed: false,
            warnings: Vec::new(),
            doubt: None,
            steps: 0,
            visited: BTreeSet::new(),
            printers: Vec::new(),
        }
    }

    /// Forgets the lines that are not the student's own.
    pub fn keep_places(&mut self, is_own: impl Fn(Place) -> bool) {
        let keep = |place: &mut Option<Place>| *place = place.filter(|&place| is_own(place));
        match &mut self.outcome {
            Outcome::Crashed(crash) => {
                let lines = crash.chain.iter_mut().flat_map(|thrown| &mut thrown.stack);
                let first_own = lines.map(|line| &mut line.place).fold(None, |first, place| {
                    keep(place);
                    first.or(*place)
                });
                crash.place = crash.place.filter(|&place| is_own(place)).or(first_own);
            }
            Outcome::Unsupported { place, .. } | Outcome::Stopped { place, .. } => keep(place),
            Outcome::Finished { .. } | Outcome::Uncompiled(_) => {}
        }
        for test in &mut self.tests {
            test.visited.retain(|&place| is_own(place));
            match &mut test.result.verdict {
                Verdict::Failed(failure) => keep(&mut failure.place),
                Verdict::Unsupported { place, .. } => keep(place),
                _ => {}
            }
        }
        keep(&mut self.first_draw);
        self.printers.iter_mut().for_each(|(_, place)| keep(place));
        self.warnings.retain(|warning| is_own(warning.span.into()));
        self.visited.retain(|&place| is_own(place));
    }

    /// Makes this text the output that is compared. No line of the program printed it.
    pub fn replace_output(&mut self, text: String) {
        (self.output, self.answer_start) = (text, 0);
        self.printers.clear();
    }

    fn take_output(&mut self, run: &mut Run, value_file: Option<usize>) {
        for piece in run.take_output() {
            if piece.stream == Stream::Err {
                if value_file.is_some() && piece.place.map(|place| usize::from(place.file.0)) == value_file {
                    self.value += &piece.text;
                }
                continue;
            }
            if piece.text.starts_with('\n') && self.output.ends_with('\r') {
                self.output.pop();
            }
            self.printers.push((self.output.len(), piece.place));
            self.output += &piece.text.replace("\r\n", "\n");
        }
    }

    fn take_draws(&mut self, run: &mut Run) {
        let draws = run.take_draws();
        self.first_draw = draws.first().and_then(|draw| draw.place);
        for draw in draws.into_iter().filter(|draw| !draw.is_seeded) {
            let call = draw.call.replace("Math.random", "nextDouble");
            if self.draws.len() < MAX_DRAWS && !self.draws.contains(&call) {
                self.draws.push(call);
            }
        }
    }

    /// Removes the codes that colour or clear a terminal from the output.
    pub fn drop_terminal_codes(&mut self) {
        let codes = terminal::codes(&self.output);
        let mut lengths_before = vec![0];
        codes
            .iter()
            .for_each(|code| lengths_before.push(lengths_before[lengths_before.len() - 1] + code.len()));
        let moved = |offset: usize| {
            let count = codes.partition_point(|code| code.end <= offset);
            codes.get(count).map_or(offset, |code| code.start.min(offset)) - lengths_before[count]
        };
        self.answer_start = moved(self.answer_start);
        self.typed_at.iter_mut().for_each(|at| *at = moved(*at));
        self.printers.iter_mut().for_each(|(start, _)| *start = moved(*start));
        self.output = terminal::without_codes(&self.output);
    }

    pub fn has_finished(&self) -> bool {
        matches!(self.outcome, Outcome::Finished { .. })
    }

    /// The simple name of the exception that nothing caught, if there was one.
    pub fn exception(&self) -> Option<&str> {
        let Outcome::Crashed(crash) = &self.outcome else { return None };
        crash.chain.first()?.class.rsplit('.').next()
    }

    /// Such as `throws IllegalArgumentException`, for a call that ended so. Running out of memory does not count.
    pub fn thrown(&self) -> Option<String> {
        let name =
            self.exception().filter(|name| !matches!(*name, "OutOfMemoryError" | "StackOverflowError"))?;
        Some(format!("throws {}", name.rsplit('$').next().unwrap_or(name)))
    }

    pub fn answer(&self) -> &str {
        &self.output[self.answer_start..]
    }

    /// The line that printed this byte of the output. Past the end, it is the last line that printed anything.
    pub fn printer(&self, byte: usize) -> Option<Place> {
        self.printers.iter().take_while(|(start, _)| *start <= byte).last()?.1
    }
}

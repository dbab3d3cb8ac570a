//! Runs a program once on a given input, and records what it did.

use std::collections::BTreeSet;

use sameseed_machine::{Clock, Limits, Outcome, Place, Program, Read, Run, Settings, Status, Stream};

/// The fixed time that programs see, so that runs are repeatable: noon on 1 September 2025, in milliseconds.
const NOW: i64 = 1_756_728_000_000;
const MAX_DRAWS: usize = 20;

#[derive(Clone, Copy)]
pub struct Conditions {
    pub seed: i32,
    pub steps: u64,
    pub output_limit: usize,
    /// Whether to add a newline to the output at each line of input, as pressing Enter does in a terminal.
    pub ends_prompts: bool,
}

pub struct Trial {
    /// What was printed to `System.out`, with `\r\n` changed to `\n`.
    pub output: String,
    /// The byte offset of the output that follows the last line of input.
    pub answer_start: usize,
    pub outcome: Outcome,
    /// The kind of value that the program asked for, for each line of input that it was given.
    pub reads: Vec<Read>,
    /// Whether the program asked for more input than there was.
    pub has_run_out: bool,
    /// The distinct calls by which the program drew unseeded random numbers, such as `nextInt(6)`.
    pub draws: Vec<String>,
    /// The line that drew the first random number, whether seeded or not.
    pub first_draw: Option<Place>,
    pub steps: u64,
    /// The lines that ran. It is empty unless the program is traced.
    pub visited: BTreeSet<Place>,
    /// The byte offset of each piece of output, with the line that printed it.
    printers: Vec<(usize, Option<Place>)>,
}

impl Trial {
    pub fn run(program: &Program, input: &str, conditions: Conditions) -> Self {
        let Conditions { seed, steps, output_limit, ends_prompts } = conditions;
        let limits = Limits { steps, output: output_limit as u64, ..Limits::default() };
        let settings = Settings { seed: seed.into(), clock: Clock::Frozen(NOW), limits, records_draws: true };
        let mut run = Run::new(program, settings);
        let mut lines = input.split_inclusive('\n');
        let (mut output, mut printers, mut reads) = (String::new(), Vec::new(), Vec::new());
        let (mut answer_start, mut has_run_out) = (0, false);
        let outcome = loop {
            let status = run.step(u32::MAX);
            for piece in run.take_output().into_iter().filter(|piece| piece.stream == Stream::Out) {
                if piece.text.starts_with('\n') && output.ends_with('\r') {
                    output.pop();
                }
                printers.push((output.len(), piece.place));
                output += &piece.text.replace("\r\n", "\n");
            }
            match status {
                Status::Running | Status::Sleeping { .. } => {}
                Status::Waiting { read, .. } => match lines.next() {
                    Some(line) => {
                        run.give_input(line.as_bytes());
                        reads.push(read);
                        if ends_prompts {
                            output.push('\n');
                        }
                        answer_start = output.len();
                    }
                    None => {
                        run.close_input();
                        has_run_out = true;
                    }
                },
                Status::Ended(outcome) => break outcome,
            }
        };
        let (all_draws, mut draws) = (run.take_draws(), Vec::new());
        let first_draw = all_draws.first().and_then(|draw| draw.place);
        for draw in all_draws.into_iter().filter(|draw| !draw.is_seeded) {
            let call = draw.call.replace("Math.random", "nextDouble");
            if draws.len() < MAX_DRAWS && !draws.contains(&call) {
                draws.push(call);
            }
        }
        let (answer_start, visited) = (answer_start.min(output.len()), run.visited().clone());
        Self {
            output,
            answer_start,
            outcome,
            reads,
            has_run_out,
            draws,
            first_draw,
            steps: run.steps(),
            visited,
            printers,
        }
    }

    pub fn answer(&self) -> &str {
        &self.output[self.answer_start..]
    }

    /// The line that printed this byte of the output. Past the end, it is the last line that printed anything.
    pub fn printer(&self, byte: usize) -> Option<Place> {
        self.printers.iter().take_while(|(start, _)| *start <= byte).last()?.1
    }
}

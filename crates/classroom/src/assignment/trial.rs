//! One run of a program on given input, to its end.

use std::collections::BTreeSet;

use sameseed_machine::{Clock, Limits, Outcome, Place, Program, Read, Run, Settings, Status, Stream};

/// Noon on 1 September 2025, in milliseconds, so that a run repeats.
const NOW: i64 = 1_756_728_000_000;
const MAX_DRAWS: usize = 20;

#[derive(Clone, Copy)]
pub struct Conditions {
    pub seed: i32,
    pub steps: u64,
    pub output_limit: usize,
    /// Each line of input ends the line of output, as Enter does in a terminal.
    pub ends_prompts: bool,
}

pub struct Trial {
    /// `System.out`, with `\n` for `\r\n`.
    pub output: String,
    /// Where the output after the last line of input starts.
    pub answer_start: usize,
    pub outcome: Outcome,
    /// What the program asked for, at each line that it was given.
    pub reads: Vec<Read>,
    /// It asked for more than the input has.
    pub has_run_out: bool,
    /// The calls by which it drew unseeded random numbers, such as `nextInt(6)`, once each.
    pub draws: Vec<String>,
    /// Seeded or not.
    pub first_draw: Option<Place>,
    pub steps: u64,
    /// Empty unless the program is traced.
    pub visited: BTreeSet<Place>,
    /// Where each stretch of the output starts, with the line that printed it.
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

    /// The line that printed this byte, or else the last that printed anything.
    pub fn printer(&self, byte: usize) -> Option<Place> {
        self.printers.iter().take_while(|(start, _)| *start <= byte).last()?.1
    }
}
